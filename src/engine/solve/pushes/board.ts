/** A crate puzzle as Sokoban has it: level cells, crates that nobody climbs, and goals. */
import { opposite, SIDES, type Side } from '../../math/sides';

export const WALL = -1;
/** The distance to a cell that no pushes lead to. */
export const NEVER = 1 << 20;

/** Cells are numbered from 0. It is solved when every goal has a crate, or every crate a goal. */
export interface Board {
  /** At `4 * cell + side`: the cell beyond that side, or WALL. */
  readonly neighbours: Int32Array;
  readonly crates: readonly number[];
  readonly goals: readonly number[];
  readonly player: number;
}

/** The crate in a cell goes one cell towards a side. */
export interface BoardPush {
  readonly cell: number;
  readonly side: Side;
}

export function cellCount({ neighbours }: Board): number {
  return neighbours.length / SIDES.length;
}

export function beyond({ neighbours }: Board, cell: number, side: Side): number {
  return cell === WALL ? WALL : neighbours[4 * cell + side];
}

/** For each cell, the fewest pushes that take a lone crate from `origin` to it, or from it to `origin`. */
export function pushDistances(board: Board, origin: number, way: 'from' | 'to'): Int32Array {
  const distances = new Int32Array(cellCount(board)).fill(NEVER);
  const queue = [origin];
  distances[origin] = 0;
  for (const cell of queue) {
    for (const side of SIDES) {
      const next = beyond(board, cell, side);
      const stance = way === 'to' ? beyond(board, next, side) : beyond(board, cell, opposite(side));
      if (next === WALL || stance === WALL || distances[next] < NEVER) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
}
