/** Decides a map that is a board and nothing more, such as a Sokoban level. */
import type { State } from '../../model/state';
import { causeFrom, type Cause } from '../bound/cause';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import type { Move } from '../search/stances';
import { forecast } from '../walk/forecast';
import { searchBoard } from './board-search';
import { levelIn, movesFor } from './level';
import { whyNoPushes } from './stuck';

/** The default budget for such a map. */
export const BOARD_WORK = 8_000_000;

/** Neither is given if the budget ran out. */
interface Decision {
  readonly moves?: readonly Move[];
  readonly cause?: Cause;
}

/** Null for any other map. */
export function decideBoard(puzzle: Puzzle, state: State, budget: Budget): Decision | null {
  if (puzzle.world.boxes.length === 0) return null;
  const { end } = forecast(puzzle, state, budget);
  const level = end.finished ? null : levelIn(puzzle, end);
  if (!level?.isExact) return null;
  const isShort = level.wanted > Math.min(level.crates.length, level.plates.length);
  const pushes = isShort ? 'none' : searchBoard(level.board, budget);
  if (pushes === 'none') return { cause: causeFrom(whyNoPushes(puzzle, level)) };
  return pushes ? { moves: movesFor(level, pushes) } : {};
}
