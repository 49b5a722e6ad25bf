import { EAST, NORTH, opposite, type Side } from '../../math/sides';
import { beyond, cellCount, NEVER, WALL, type Board } from './board';

/** A long row of crates is not followed further than this. */
const MOST_LOOKS = 200;

/** Spots the positions that are lost for good, on a board where every crate needs a goal. */
export class Deadlocks {
  /** By cell: whether no crate can get from it to any goal. */
  readonly isDead: Uint8Array;
  private readonly isGoal: Uint8Array;
  /** The crates that count as walls while their neighbours are judged. */
  private readonly frozen: number[] = [];
  private looks = 0;

  /** `distances` has, for each goal, the pushes to it from every cell. */
  constructor(
    private readonly board: Board,
    distances: readonly Int32Array[],
  ) {
    this.isGoal = new Uint8Array(cellCount(board));
    for (const goal of board.goals) this.isGoal[goal] = 1;
    this.isDead = this.isGoal.map((_, cell) => Number(distances.every((to) => to[cell] === NEVER)));
  }

  /** Whether the crate in a cell can never usefully move, and it or one that holds it is off its goal. */
  isFrozenAstray(cell: number, hasCrate: Uint8Array): boolean {
    this.frozen.length = this.looks = 0;
    return this.isFrozen(cell, hasCrate) && this.frozen.some((one) => !this.isGoal[one]);
  }

  private isFrozen(cell: number, hasCrate: Uint8Array): boolean {
    if (++this.looks > MOST_LOOKS) return false;
    const before = this.frozen.length;
    this.frozen.push(cell);
    if (this.isHeld(cell, NORTH, hasCrate) && this.isHeld(cell, EAST, hasCrate)) return true;
    this.frozen.length = before;
    return false;
  }

  /** Whether a crate can go neither towards a side nor away from it. */
  private isHeld(cell: number, side: Side, hasCrate: Uint8Array): boolean {
    const { board, isDead, frozen } = this;
    const one = beyond(board, cell, side);
    const other = beyond(board, cell, opposite(side));
    if (one === WALL || other === WALL || (isDead[one] && isDead[other])) return true;
    if (frozen.includes(one) || frozen.includes(other)) return true;
    return (
      (hasCrate[one] === 1 && this.isFrozen(one, hasCrate)) ||
      (hasCrate[other] === 1 && this.isFrozen(other, hasCrate))
    );
  }
}
