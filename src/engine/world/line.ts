import {
  EAST,
  NORTH,
  SOUTH,
  isEastWest,
  turnedX,
  turnedY,
  WEST,
  STEP_X,
  STEP_Y,
} from '../math/sides';
import { CELL } from '../math/units';
import { gapOf, type Span } from './column';
import { cross, Crossing, type Face } from './cross';
import { columnAt, type World } from './world';

/**
 * A straight line followed cell by cell, through portals, for reach and for light. Its points are
 * `start + t * delta`, in cells. It uses only arithmetic, so it is the same in every engine.
 */
export class Line {
  cellX = 0;
  cellY = 0;
  span!: Span;
  /** The start, from the present cell's centre, as if the line had never turned. */
  startX = 0;
  startY = 0;
  startZ = 0;
  deltaX = 0;
  deltaY = 0;
  deltaZ = 0;
  /** The `t` at which the line entered the present cell, and at which it will leave. */
  entry = 0;
  exit = 0;
  /** The `t` of the last panel met. */
  panelAt = 0;
  /** The quarter turns that portals have given it so far. */
  turns = 0;
  /** What stopped it, after `advance` has said false. Null for a floor or a ceiling. */
  obstacle: Face | null = null;
  private exitsEastWest = false;
  private readonly crossing = new Crossing();

  /** Call once the start and the delta are set. */
  begin(cellX: number, cellY: number, span: Span): void {
    this.cellX = cellX;
    this.cellY = cellY;
    this.span = span;
    this.entry = 0;
    this.turns = 0;
    this.findExit();
  }

  /** Steps into the next cell, unless something solid is in the way. */
  advance(world: World, slots: Int32Array): boolean {
    const side = this.exitsEastWest
      ? this.deltaX > 0
        ? EAST
        : WEST
      : this.deltaY > 0
        ? SOUTH
        : NORTH;
    const { crossing, span } = this;
    const z = (this.startZ + this.deltaZ * this.exit) * CELL;
    const nextX = this.cellX + STEP_X[side];
    const nextY = this.cellY + STEP_Y[side];
    const { spans } = columnAt(world, nextX, nextY);
    const goesOn = span.index < spans.length && spans[span.index] === span && !span.portals;
    if (goesOn && z >= span.floor && z < span.ceiling) {
      // Most steps are into more of the same air.
      this.startX -= STEP_X[side];
      this.startY -= STEP_Y[side];
      this.cellX = nextX;
      this.cellY = nextY;
      this.entry = this.exit;
      this.findExit();
      return true;
    }

    cross(world, slots, this.cellX, this.cellY, span, side, crossing);
    this.obstacle = null;
    for (let i = 0; i < crossing.count; i++) {
      const face = crossing.faces[i];
      if (z >= face.bottom && z < face.top) this.obstacle = face;
    }
    const face = this.obstacle;
    if (!face?.span || face.mirror) return false;

    const x = this.startX - STEP_X[side];
    const y = this.startY - STEP_Y[side];
    const { deltaX, deltaY } = this;
    this.startX = turnedX(x, y, face.turns);
    this.startY = turnedY(x, y, face.turns);
    this.startZ += face.rise / CELL;
    this.deltaX = turnedX(deltaX, deltaY, face.turns);
    this.deltaY = turnedY(deltaX, deltaY, face.turns);
    this.cellX = face.x;
    this.cellY = face.y;
    this.span = face.span;
    this.turns += face.turns;
    this.entry = this.exit;
    this.findExit();
    return true;
  }

  /** Whether the line meets the shut part of this cell's panel. If so, `panelAt` says where. */
  meetsPanel(slots: Int32Array): boolean {
    const { panel } = this.span;
    if (!panel) return false;
    const eastWest = isEastWest(panel.facing);
    const t = eastWest ? -this.startX / this.deltaX : -this.startY / this.deltaY;
    if (!(t >= this.entry && t <= this.exit)) return false;
    const along = eastWest ? this.startY + this.deltaY * t : this.startX + this.deltaX * t;
    const gap = gapOf(panel, slots);
    this.panelAt = t;
    return gap < CELL && Math.abs(along) * 2 * CELL >= gap;
  }

  private findExit(): void {
    const { deltaX, deltaY } = this;
    const exitX = deltaX === 0 ? Infinity : ((deltaX > 0 ? 0.5 : -0.5) - this.startX) / deltaX;
    const exitY = deltaY === 0 ? Infinity : ((deltaY > 0 ? 0.5 : -0.5) - this.startY) / deltaY;
    // A tie is broken in a way that a quarter turn does not change.
    this.exitsEastWest = exitX === exitY ? deltaX * deltaY > 0 : exitX < exitY;
    this.exit = this.exitsEastWest ? exitX : exitY;
  }
}
