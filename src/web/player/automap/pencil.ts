import { STEP_X, STEP_Y, type Side } from '../../../engine/math/sides';
import type { PlanCell, PlanPen } from '../../../engine/automap/plan-cell';
import type { Look } from '../../../engine/world/thing';
import { cssColor } from '../../platform/css-color';
import { outlineLeaves, outlineMarker } from './symbols';

const GRAPHITE = '#3a3631';
/** With fewer pixels to a cell than this, hatching and the grid would only be a smudge. */
const FINE_PIXELS = 9;
const HATCHES = 5;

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
  floor({ east, south, span }: PlanCell, isShown: boolean): void {
    const { pen, pixel } = this;
    pen.globalAlpha = isShown ? 0.15 : 0.05;
    pen.fillStyle = isShown ? cssColor(span.floorMaterial.color) : GRAPHITE;
    const inset = this.isFine && isShown ? pixel / 2 : 0;
    pen.fillRect(east - 0.5 + inset, south - 0.5 + inset, 1 - 2 * inset, 1 - 2 * inset);
  }

  wall(cell: PlanCell, side: Side): void {
    this.pen.beginPath();
    this.rule(cell, side, 0, -0.5, 0, 0.5);
    this.press(this.isFine ? 2 : 1, 0.75 + 0.2 * tremor(cell, side, 0));
    if (!this.isFine) return;

    this.pen.beginPath();
    const drift = (take: number): number => (tremor(cell, side, take) - 0.5) * 0.06;
    this.rule(cell, side, drift(1), -0.66, drift(2), 0.66);
    for (let i = 0; i < HATCHES; i++) {
      const along = (i + 0.5) / HATCHES - 0.5;
      const length = 0.24 + drift(3 + i) * 2;
      // Every hatch leans the same way on the page, whichever way its wall runs.
      this.rule(cell, side, 0, along, length, along + (side & 1 ? -length : length));
    }
    this.press(0.8, 0.5);
  }

  step(cell: PlanCell, side: Side): void {
    this.pen.beginPath();
    this.rule(cell, side, 0, -0.5, 0, 0.5);
    this.press(0.9, 0.5);
  }

  barrier(cell: PlanCell, runsEastWest: boolean, gap: number, color: number): void {
    outlineLeaves(this.pen, cell, runsEastWest, gap, 0.22);
    this.crayon(color);
  }

  marker(cell: PlanCell, look: Look, side: Side | null): void {
    outlineMarker(this.pen, cell, look, side, 0.2);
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
