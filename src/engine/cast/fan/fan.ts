import { isEastWest, STEP_X, STEP_Y, type Side } from '../../math/sides';
import type { Span } from '../../world/column';
import type { Face } from '../../world/cross';
import { columnAt, type World } from '../../world/world';
import type { Camera, Lens } from '../camera';
import { Trapezium, type Slice } from '../slice';
import type { Viewpoint } from '../viewpoint';

/**
 * Neighbouring rays that are about to enter a row of cells across one grid line, and the part of the
 * screen that they have still to fill.
 *
 *       | cell | cell | cell |
 *       +---.--+------+--.---+   the line
 *            \  rays   /
 *               eye
 */
export class Fan {
  readonly window = new Trapezium();
  viewpoint!: Viewpoint;
  /** The air that the first ray enters. The others enter the span of the same index in their cells. */
  cellX = 0;
  cellY = 0;
  span!: Span;
  /** How many more cells of the row the rays may enter. */
  breadth = 0;
  /** Whether the rays cross the line going east or west, and its x or y. */
  eastWest = false;
  line = 0;
  /** The rays start inside one cell, at the eye or on a floor that reflects, and so cross no line. */
  isAtEye = false;
  /** If they start on a mirror inside their cell: the half of the cell that they are in, as in `Slice`. */
  half = 0;
  /** Of the first ray, at the line. */
  depth = 0;

  /** For the queue: other fans that are as deep, that start at the same column, or that end there. */
  nextAsDeep: Fan | null = null;
  nextStarting: Fan | null = null;
  nextEnding: Fan | null = null;

  leaveEye(camera: Camera, eye: Viewpoint, firstColumn: number, lastColumn: number): void {
    const { window } = this;
    window.firstColumn = firstColumn;
    window.lastColumn = lastColumn;
    window.top = window.topSlope = window.bottomSlope = this.depth = 0;
    window.bottom = camera.lens.height;
    this.viewpoint = eye;
    this.cellX = camera.cellX;
    this.cellY = camera.cellY;
    this.span = camera.span;
    this.isAtEye = true;
    this.half = 0;
  }

  /** Takes up a slice's rays, which must all pass through its cell. */
  leaveCell(start: Slice): void {
    this.window.copy(start);
    this.viewpoint = start.viewpoint;
    this.cellX = start.cellX;
    this.cellY = start.cellY;
    this.span = start.span;
    this.depth = 0;
    // With no line to share, it is never joined to another.
    this.line = NaN;
    this.half = 0;
    this.isAtEye = true;
  }

  /** Stands at the far side of an opening, a portal or a mirror. */
  enter(face: Face, side: Side): void {
    const heading = face.passage.side(side);
    this.cellX = face.x;
    this.cellY = face.y;
    this.span = face.span as Span;
    this.eastWest = isEastWest(heading);
    this.line = this.eastWest ? face.x - STEP_X[heading] / 2 : face.y - STEP_Y[heading] / 2;
    this.isAtEye = false;
    this.half = 0;
  }

  /** Stands on a mirror inside a cell. */
  leaveMirror(face: Face, half: number): void {
    this.cellX = face.x;
    this.cellY = face.y;
    this.span = face.span as Span;
    this.line = NaN;
    this.isAtEye = true;
    this.half = half;
  }

  /** Whether the fan that starts at the next column enters the same air, between the same lines. */
  continuesAs(next: Fan): boolean {
    return (
      this.viewpoint === next.viewpoint &&
      this.line === next.line &&
      this.eastWest === next.eastWest &&
      this.span.index === next.span.index &&
      this.cellsTo(next) <= this.breadth + 1 &&
      this.window.linesUpWith(next.window)
    );
  }

  extendOver(next: Fan): void {
    this.breadth = Math.max(this.breadth, this.cellsTo(next) + next.breadth);
    this.window.lastColumn = next.window.lastColumn;
  }

  /** Drops the rays before a column. */
  skipTo(column: number, world: World, lens: Lens): void {
    const { window } = this;
    window.top += window.topSlope * (column - window.firstColumn);
    window.bottom += window.bottomSlope * (column - window.firstColumn);
    window.firstColumn = column;
    if (this.isAtEye) return;

    const { viewpoint: eye, eastWest, breadth } = this;
    const directionX = eye.forwardX + eye.rightX * lens.sideways[column];
    const directionY = eye.forwardY + eye.rightY * lens.sideways[column];
    this.depth = eastWest ? (this.line - eye.x) / directionX : (this.line - eye.y) / directionY;
    if (breadth === 0) return;
    const along = eastWest
      ? eye.y + directionY * this.depth - this.cellY
      : eye.x + directionX * this.depth - this.cellX;
    const cells = Math.max(-breadth, Math.min(breadth, Math.round(along))) | 0;
    if (eastWest) this.cellY += cells;
    else this.cellX += cells;
    this.breadth -= Math.abs(cells);
    this.span = columnAt(world, this.cellX, this.cellY).spans[this.span.index];
  }

  private cellsTo(other: Fan): number {
    return Math.abs(other.cellX - this.cellX) + Math.abs(other.cellY - this.cellY);
  }
}
