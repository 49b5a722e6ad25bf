import { SIDES, STEP_X, STEP_Y, turnedX, turnedY, type Side } from '../math/sides';

/**
 * The change of coordinates from one cell to another: a step next door, a portal, a mirror, or a
 * whole route of them. It takes a point that is measured from the centre of the first cell, and
 * gives the same point measured from the centre of the last.
 *
 * It only swaps, negates and subtracts, so it is exact, and it always maps the grid onto itself.
 */
export class Passage {
  private constructor(
    /** Where the last cell seems to lie from the first, in whole cells. */
    readonly east: number,
    readonly south: number,
    /** What is added to a height, in units. */
    readonly rise: number,
    /** The quarter turns clockwise that its portals add to a heading, from 0 to 3. */
    readonly turns: number,
    /** The matrix that turns or reflects: `xy` is how much y adds to the new x. */
    private readonly xx: number,
    private readonly xy: number,
    private readonly yx: number,
    private readonly yy: number,
  ) {}

  /** Into a cell that seems to lie at (east, south), turning whatever passes clockwise. */
  static to(east: number, south: number, turns = 0, rise = 0): Passage {
    const [xx, xy] = [turnedX(1, 0, turns), turnedX(0, 1, turns)];
    const [yx, yy] = [turnedY(1, 0, turns), turnedY(0, 1, turns)];
    return new Passage(east | 0, south | 0, rise, turns & 3, xx, xy, yx, yy);
  }

  /** Through a mirror on one side of a cell, and so back into that cell. */
  static mirror(side: Side): Passage {
    const flipX = STEP_X[side] === 0 ? 1 : -1;
    return new Passage(STEP_X[side], STEP_Y[side], 0, 0, flipX, 0, 0, -flipX);
  }

  /** Through a mirror across a cell's diagonal. With 1 it lies like "\", north up, and with -1 like "/". */
  static diagonal(slant: 1 | -1): Passage {
    return new Passage(0, 0, 0, 0, 0, slant, slant, 0);
  }

  /** Where a point lies on the far side. `cell` is the length of a cell in the point's units. */
  x(x: number, y: number, cell = 1): number {
    return this.directionX(x - this.east * cell, y - this.south * cell);
  }

  y(x: number, y: number, cell = 1): number {
    return this.directionY(x - this.east * cell, y - this.south * cell);
  }

  /** Which way a direction points on the far side. Adding 0 turns -0 into 0. */
  directionX(x: number, y: number): number {
    return this.xx * x + this.xy * y + 0;
  }

  directionY(x: number, y: number): number {
    return this.yx * x + this.yy * y + 0;
  }

  side(side: Side): Side {
    const x = this.xx * STEP_X[side] + this.xy * STEP_Y[side];
    const y = this.yx * STEP_X[side] + this.yy * STEP_Y[side];
    return (x === 0 ? 1 + y : 2 - x) as Side;
  }

  /** This passage, followed by another. */
  followedBy(next: Passage): Passage {
    const { xx, xy, yx, yy } = this;
    return new Passage(
      (this.east + xx * next.east + yx * next.south) | 0,
      (this.south + xy * next.east + yy * next.south) | 0,
      this.rise + next.rise,
      (this.turns + next.turns) & 3,
      (next.xx * xx + next.xy * yx) | 0,
      (next.xx * xy + next.xy * yy) | 0,
      (next.yx * xx + next.yy * yx) | 0,
      (next.yx * xy + next.yy * yy) | 0,
    );
  }

  /** The way back. */
  inverse(): Passage {
    const { xx, xy, yx, yy } = this;
    const [east, south] = [this.x(0, 0) | 0, this.y(0, 0) | 0];
    return new Passage(east, south, 0 - this.rise, -this.turns & 3, xx, yx, xy, yy);
  }

  /** The same passage for points in the map's own coordinates, given the cells at its two ends. */
  onMap(fromX: number, fromY: number, toX: number, toY: number): Passage {
    const { xx, xy, yx, yy } = this;
    const east = (fromX + this.east - xx * toX - yx * toY) | 0;
    const south = (fromY + this.south - xy * toX - yy * toY) | 0;
    return new Passage(east, south, this.rise, this.turns, xx, xy, yx, yy);
  }

  equals(other: Passage): boolean {
    return (
      this.east === other.east &&
      this.south === other.south &&
      this.rise === other.rise &&
      this.xx === other.xx &&
      this.xy === other.xy &&
      this.yx === other.yx &&
      this.yy === other.yy
    );
  }
}

/** From a cell to itself. */
export const STAY = Passage.to(0, 0);

/** By side: into the cell next door, and through a mirror. */
export const NEXT_DOOR = SIDES.map((side) => Passage.to(STEP_X[side], STEP_Y[side]));
export const THROUGH_MIRROR = SIDES.map((side) => Passage.mirror(side));
