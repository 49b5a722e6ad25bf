import type { Pixel } from '../../../../engine/math/perspective';
import { SIDES, STEP_X, STEP_Y } from '../../../../engine/math/sides';
import { clamp, toCells, toUnits } from '../../../../engine/math/units';
import type { State } from '../../../../engine/model/state';
import { floorOf, solidsOf, type Layer, type Span } from '../../../../engine/world/column';
import { columnAt, type World } from '../../../../engine/world/world';
import { INK, mix } from '../kit/inks';
import type { Pen } from '../kit/pen';

export const PLAN = { width: 400, height: 400 };
export const MIRROR_COLOR = 0xcfefff;
export const PORTAL_COLOR = 0xff7ad9;

const MOST_CELLS = 21;

export function layerAt(world: World, x: number, y: number, height: number): Layer {
  return columnAt(world, x, y).layers.find(({ top }) => toUnits(height) < top)!;
}

/** A map from above: all of a small one, or the part of a large one round a place. */
export class PlanFigure {
  readonly cellSize: number;
  private readonly cells: number;
  /** The place in the map that is at the figure's top left. */
  private readonly left: number;
  private readonly top: number;

  constructor(
    private readonly world: World,
    focus: Pixel,
  ) {
    const cells = Math.min(MOST_CELLS, Math.max(world.width, world.height));
    const edge = (middle: number, length: number): number =>
      length <= cells
        ? (length - cells - 1) / 2
        : clamp(Math.round(middle) - cells / 2, -0.5, length - cells - 0.5);
    this.cells = cells;
    this.cellSize = PLAN.width / cells;
    this.left = edge(focus.x, world.width);
    this.top = edge(focus.y, world.height);
  }

  toFigure({ x, y }: Pixel): Pixel {
    return { x: (x - this.left) * this.cellSize, y: (y - this.top) * this.cellSize };
  }

  /** To the nearest hundredth of a cell. */
  fromFigure({ x, y }: Pixel): Pixel {
    const along = (pixels: number, edge: number): number =>
      Number((pixels / this.cellSize + edge).toFixed(2));
    return { x: along(x, this.left), y: along(y, this.top) };
  }

  fill(pen: Pen, cell: Pixel, color: number, alpha = 1): void {
    const { x, y } = this.toFigure({ x: cell.x - 0.5, y: cell.y - 0.5 });
    pen.rectangle(x + 0.75, y + 0.75, this.cellSize - 1.5, this.cellSize - 1.5, color, alpha);
  }

  /** Shows the map as it is cut at a height, in cells. Higher floors are paler. */
  draw(pen: Pen, state: State, height: number): void {
    const { world, left, top, cells } = this;
    const open: [Pixel, Span][] = [];
    for (let y = Math.max(0, Math.ceil(top)); y < Math.min(world.height, top + cells); y++) {
      for (let x = Math.max(0, Math.ceil(left)); x < Math.min(world.width, left + cells); x++) {
        const { span, mirror, material } = layerAt(world, x, y, height);
        const air =
          span ??
          columnAt(world, x, y).spans.find(
            ({ floor }) => floor < toUnits(height + 1) && floor > toUnits(height),
          );
        const isOpen = air && floorOf(air, state.slots) < air.ceiling;
        if (isOpen) {
          const rise = toCells(floorOf(air, state.slots)) - height;
          this.fill(pen, { x, y }, mix(INK.board, INK.plain, clamp(0.17 + rise / 5, 0.04, 0.4)));
          open.push([{ x, y }, air]);
        } else {
          this.fill(pen, { x, y }, mirror ? MIRROR_COLOR : mix(material.color, INK.board, 0.25));
        }
      }
    }
    for (const [cell, span] of open) this.drawPortalsAndSolids(pen, state, cell, span);
  }

  private drawPortalsAndSolids(pen: Pen, state: State, cell: Pixel, span: Span): void {
    const at = (dx: number, dy: number): Pixel => this.toFigure({ x: cell.x + dx, y: cell.y + dy });
    for (const side of SIDES.filter((each) => span.portals?.[each])) {
      const [x, y] = [STEP_X[side] / 2, STEP_Y[side] / 2];
      pen.line(at(x - y, y - x), at(x + y, y + x), PORTAL_COLOR, 5);
    }
    for (const { corners, material } of solidsOf(span, state.slots)) {
      const [from, to] = corners.map(([x, y]) => at(toCells(x), toCells(y)));
      if (material) pen.line(from, to, material.color, 5);
    }
  }
}
