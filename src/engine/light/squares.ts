import { clamp } from '../math/units';
import { SQUARES_ACROSS, TILE_SIDE } from './tiling';

/** Some of the squares between a tile's texels. */
export class Squares {
  /** A bit for each square of each row. */
  private readonly rows = new Int32Array(SQUARES_ACROSS);

  /** They are added in blocks of so many each way. */
  constructor(private readonly block: number) {}

  /** Adds those under the rectangle between two points, which are given in texels. */
  add(fromU: number, fromV: number, toU: number, toV: number): void {
    const first = this.blockAt(Math.min(fromU, toU));
    const end = this.blockAt(Math.max(fromU, toU)) + this.block;
    const firstRow = this.blockAt(Math.min(fromV, toV));
    const endRow = this.blockAt(Math.max(fromV, toV)) + this.block;
    for (let row = firstRow; row < endRow; row++) this.rows[row] |= bitsOf(first, end - first);
  }

  /** Whether any lies in a rectangle of squares. */
  hasAnyIn(left: number, top: number, width: number, height: number): boolean {
    for (let row = top; row < top + height; row++)
      if (this.rows[row] & bitsOf(left, width)) return true;
    return false;
  }

  /** Whether a texel is at a corner of any. */
  hasCorner(texel: number): boolean {
    const row = (texel / TILE_SIDE) | 0;
    const column = texel - row * TILE_SIDE;
    const beside = this.rows[Math.max(row - 1, 0)] | this.rows[Math.min(row, SQUARES_ACROSS - 1)];
    return (beside & (column === 0 ? 1 : 3 << (column - 1))) !== 0;
  }

  equals(other: Squares | null): boolean {
    return this.rows.every((bits, row) => bits === other?.rows[row]);
  }

  /** The first square of the block that holds a place. */
  private blockAt(texel: number): number {
    const square = clamp(texel, 0, SQUARES_ACROSS - 1) | 0;
    return square - (square % this.block);
  }
}

function bitsOf(first: number, count: number): number {
  return (-1 >>> (SQUARES_ACROSS - count)) << first;
}
