import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../math/sides';
import { CELL } from '../math/units';
import { boxesIn, hasBox } from './boxes';
import { floorOf, solidsOf, type Span } from './column';
import { airBeside, cross, Crossing, type Face } from './cross';
import { firstHit, soonerHit, type Hit, type Segment, type SolidFilter } from './hits';
import type { World } from './world';

/**
 * A straight line followed cell by cell, through portals, for reach, light and sound. It is always
 * the segment in its present cell. It uses only arithmetic, so it is the same in every engine.
 */
export class Line implements Segment {
  cellX = 0;
  cellY = 0;
  span!: Span;
  /** Beyond a portal, the start is where it would be if the line had never turned. */
  startX = 0;
  startY = 0;
  startZ = 0;
  deltaX = 0;
  deltaY = 0;
  deltaZ = 0;
  entry = 0;
  exit = 0;
  /** The side by which it will leave. */
  exitSide: Side = NORTH;
  /** The quarter turns that portals have given it so far. */
  turns = 0;
  /** What stopped it, after `advance` has said false. Null for a floor or a ceiling. */
  obstacle: Face | null = null;
  private readonly crossing = new Crossing();

  /** Sets the start, in cells. x and y are measured from the centre of the given cell. */
  from(cellX: number, cellY: number, span: Span, x: number, y: number, z: number): this {
    // Once a field has held a float, V8 keeps it as one, and every step is slower.
    this.cellX = cellX | 0;
    this.cellY = cellY | 0;
    this.span = span;
    this.startX = x;
    this.startY = y;
    this.startZ = z;
    return this;
  }

  /** Sets out from the start. */
  along(deltaX: number, deltaY: number, deltaZ: number): this {
    this.deltaX = deltaX;
    this.deltaY = deltaY;
    this.deltaZ = deltaZ;
    this.entry = this.turns = 0;
    this.findExit();
    return this;
  }

  /** Steps into the next cell, unless a wall, a floor or a ceiling is in the way. */
  advance(world: World, slots: Int32Array): boolean {
    if (this.stepNextDoor(world, slots)) return true;
    const { cellX, cellY, span, exitSide } = this;
    const z = (this.startZ + this.deltaZ * this.exit) * CELL;
    const face = cross(world, slots, cellX, cellY, span, exitSide, this.crossing).faceAt(z);
    this.obstacle = face;
    if (!face?.span || face.mirror) return false;
    this.passThrough(face, face.span);
    this.entry = this.exit;
    this.findExit();
    return true;
  }

  /** Advances only if the next cell is plainly open to it, as most are. */
  stepNextDoor(world: World, slots: Int32Array): boolean {
    const { span, exitSide: side } = this;
    const z = (this.startZ + this.deltaZ * this.exit) * CELL;
    const next = airBeside(world, slots, this.cellX, this.cellY, span, side, z);
    if (!next) return false;
    this.span = next;
    this.startX -= STEP_X[side];
    this.startY -= STEP_Y[side];
    this.cellX += STEP_X[side];
    this.cellY += STEP_Y[side];
    this.entry = this.exit;
    this.findExit();
    return true;
  }

  /** Where it first meets a solid of its present cell that matters to the caller, past `after`. */
  firstHit(world: World, slots: Int32Array, matters: SolidFilter, after = -Infinity): Hit | null {
    const { span, cellX, cellY } = this;
    if (span.solids.length + world.boxes.length === 0) return null;
    const floor = floorOf(span, slots);
    let first = firstHit(this, solidsOf(span, slots), floor, matters, after);
    if (!hasBox(world, slots, cellX, cellY, span)) return first;
    for (const { solid } of boxesIn(world, slots, cellX, cellY, span)) {
      if (matters(solid)) first = soonerHit(first, this, solid, floor, after);
    }
    return first;
  }

  private passThrough({ x, y, passage }: Face, span: Span): void {
    const { startX, startY, deltaX, deltaY } = this;
    const z = this.startZ + passage.rise / CELL;
    this.from(x, y, span, passage.x(startX, startY), passage.y(startX, startY), z);
    this.deltaX = passage.directionX(deltaX, deltaY);
    this.deltaY = passage.directionY(deltaX, deltaY);
    this.turns += passage.turns;
  }

  private findExit(): void {
    const { deltaX, deltaY } = this;
    const exitX = deltaX === 0 ? Infinity : ((deltaX > 0 ? 0.5 : -0.5) - this.startX) / deltaX;
    const exitY = deltaY === 0 ? Infinity : ((deltaY > 0 ? 0.5 : -0.5) - this.startY) / deltaY;
    // A tie is broken in a way that a quarter turn does not change.
    const eastWest = exitX === exitY ? deltaX * deltaY > 0 : exitX < exitY;
    this.exit = eastWest ? exitX : exitY;
    this.exitSide = eastWest ? (deltaX > 0 ? EAST : WEST) : deltaY > 0 ? SOUTH : NORTH;
  }
}
