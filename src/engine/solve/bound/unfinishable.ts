import type { State } from '../../model/state';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { decideBoard } from '../pushes/exact';
import { boundFrom, mayFinish } from './bound';
import { whyMissed, type Cause } from './cause';
import { whyNoOrderFinishes } from './order';

/** Why no play from a state can finish the map. Null unless that is proved within the budget. */
export function whyUnfinishable(puzzle: Puzzle, state: State, budget: Budget): Cause | null {
  if (state.finished || budget.isSpent) return null;
  const board = decideBoard(puzzle, state, budget);
  if (board?.cause) return board.cause;
  const flood = boundFrom(puzzle, state);
  budget.spend(flood.work);
  if (flood.isCutShort) return null;
  return mayFinish(flood) ? whyNoOrderFinishes(puzzle, state, budget) : whyMissed(flood);
}
