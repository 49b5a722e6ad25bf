import { STEP_X, STEP_Y, type Side } from '../../../engine/math/sides';
import { clamp } from '../../../engine/math/units';
import type { PlanPen } from '../../../engine/automap/plan-cell';
import {
  seenFloor,
  type PlanCell,
  type PlanPoint,
  type ShapeSort,
  type Stretch,
} from '../../../engine/automap/plan-shapes';
import type { Seen } from '../../../engine/automap/seen';
import type { Look } from '../../../engine/world/look';
import { cssColor } from '../../platform/css-color';
import { outlineLeaves, outlineMarker, outlinePolygon } from './symbols';

export const PAPER = '#f6eedb';
const GRAPHITE = '#3a3631';
const WALL_INK = '#57524b';
/** With fewer pixels to a cell than this, hatching and the grid would only be a smudge. */
const FINE_PIXELS = 9;
const HATCHES = 5;
/** In cells: how far a ruled line runs on past its wall. */
const OVERSHOOT = 0.16;

/** Draws a plan as a surveyor would: ruled walls that overshoot, hatched masonry, crayon for colour. */
export class Pencil implements PlanPen {
  private readonly isFine: boolean;
  /** One CSS pixel, in cells. */
  private readonly pixel: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    cellPixels: number,
  ) {
    this.isFine = cellPixels >= FINE_PIXELS;
    this.pixel = 1 / cellPixels;
    pen.strokeStyle = GRAPHITE;
    pen.lineCap = pen.lineJoin = 'round';
  }

  /** A floor of the storey that is shown, or the ghost of one on another. */
  floor(cell: PlanCell, seen: Seen, isShown: boolean): void {
    const { pen, pixel } = this;
    pen.globalAlpha = isShown ? 0.15 : 0.05;
    pen.fillStyle = isShown ? cssColor(cell.span.floorMaterial.color) : GRAPHITE;
    const edge = 0.5 - (this.isFine && isShown ? pixel / 2 : 0);
    pen.beginPath();
    for (const box of seenFloor(seen, cell)) {
      const [west, north, east, south] = box.map((offset) => clamp(offset, -edge, edge));
      pen.rect(cell.east + west, cell.south + north, east - west, south - north);
    }
    pen.fill();
  }

  wall(cell: PlanCell, side: Side, _color: number, [from, to]: Stretch): void {
    this.pen.beginPath();
    this.rule(cell, side, 0, from, 0, to);
    this.press(this.isFine ? 2 : 1, 0.75 + 0.2 * tremor(cell, side, 0));
    if (!this.isFine) return;

    this.pen.beginPath();
    const drift = (take: number): number => (tremor(cell, side, take) - 0.5) * 0.06;
    this.rule(cell, side, drift(1), from - OVERSHOOT, drift(2), to + OVERSHOOT);
    for (let i = 0; i < HATCHES; i++) {
      const along = (i + 0.5) / HATCHES - 0.5;
      if (along < from || along > to) continue;
      const length = 0.24 + drift(3 + i) * 2;
      // Every hatch leans the same way on the page, whichever way its wall runs.
      this.rule(cell, side, 0, along, length, along + (side & 1 ? -length : length));
    }
    this.press(0.8, 0.5);
  }

  step(cell: PlanCell, side: Side, [from, to]: Stretch): void {
    this.pen.beginPath();
    this.rule(cell, side, 0, from, 0, to);
    this.press(0.9, 0.5);
  }

  shape(outline: readonly PlanPoint[], sort: ShapeSort, color: number): void {
    const { pen } = this;
    outlinePolygon(pen, outline);
    // Each piece is opaque and edged in its own colour, so that the cuts between cells do not show.
    const ink = {
      wall: WALL_INK,
      door: cssColor(color),
      low: `color-mix(in srgb, ${cssColor(color)} 55%, ${PAPER})`,
    }[sort];
    pen.fillStyle = pen.strokeStyle = ink;
    pen.globalAlpha = 1;
    pen.fill();
    this.press(sort === 'door' ? 4 : 1, 1);
    pen.strokeStyle = GRAPHITE;
  }

  barrier(cell: PlanCell, runsEastWest: boolean, gap: number, color: number): void {
    outlineLeaves(this.pen, cell, runsEastWest, gap, 0.22);
    this.crayon(color);
  }

  marker(at: PlanPoint, look: Look, side: Side | null): void {
    outlineMarker(this.pen, at, look, side, 0.2);
    this.crayon(look.color);
  }

  /** A line between two points, each given as how far out from a side and how far along it. */
  private rule(
    { east, south }: PlanCell,
    side: Side,
    fromOut: number,
    fromAlong: number,
    toOut: number,
    toAlong: number,
  ): void {
    const x = STEP_X[side];
    const y = STEP_Y[side];
    const from = 0.5 + fromOut;
    const to = 0.5 + toOut;
    this.pen.moveTo(east + x * from - y * fromAlong, south + y * from + x * fromAlong);
    this.pen.lineTo(east + x * to - y * toAlong, south + y * to + x * toAlong);
  }

  private crayon(color: number): void {
    this.pen.globalAlpha = 0.85;
    this.pen.fillStyle = cssColor(color);
    this.pen.fill();
    this.press(this.isFine ? 1 : 0.5, 0.85);
  }

  private press(pixels: number, darkness: number): void {
    this.pen.lineWidth = pixels * this.pixel;
    this.pen.globalAlpha = darkness;
    this.pen.stroke();
  }
}

/** From 0 to 1, and always the same for one stroke, so the drawing holds still when repainted. */
function tremor({ x, y }: PlanCell, side: Side, take: number): number {
  return Math.abs(Math.sin(x * 12.99 + y * 78.23 + side * 37.72 + take * 4.58) * 43758.5) % 1;
}
