/** Finds where along some play the point of no return lies. */
import { TICKS_PER_SECOND } from '../../math/units';
import { cloneState, type State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { step } from '../../sim/step';
import type { Cause } from '../bound/cause';
import { whyUnfinishable } from '../bound/unfinishable';
import { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { search } from '../search/search';
import { forecast } from '../walk/forecast';

const NO_EXIT: Cause = { reason: 'The map has no exit', cells: [] };
/** The most work for a proof about one state, and for a search from it: so much, and more for each place. */
const PROOF_WORK = 100_000;
const SEARCH_WORK = 1_000_000;
const WORK_A_PLACE = 4;
/** Play is looked at once in so many ticks. */
const GRAIN = 6;
/** A player who is sent back gets at least so many ticks in which to choose otherwise. */
const TIME_TO_REACT = TICKS_PER_SECOND / 2;

/** The proof that a state is a trap, if one is found. It is charged to `budget`, but not cut short by it. */
export function whyTrapped(puzzle: Puzzle, state: State, budget?: Budget): Cause | null {
  if (puzzle.goals.length === 0) return NO_EXIT;
  const share = new Budget(PROOF_WORK + WORK_A_PLACE * puzzle.places.count);
  const cause = whyUnfinishable(puzzle, state, share);
  budget?.spend(share.spent);
  return cause;
}

/** States along some play, from its start to the first that is provably a trap, or else to its end. */
export function momentsUntilTrapped(
  puzzle: Puzzle,
  from: State,
  holds: readonly Hold[],
  budget?: Budget,
): State[] {
  const moments = [from];
  const state = cloneState(from);
  for (const { ticks, input } of holds) {
    for (let i = 0; i < ticks; i++) {
      step(puzzle.world, state, input);
      if ((state.tick - from.tick) % GRAIN === 0) moments.push(cloneState(state));
    }
  }
  moments.push(state);

  // No play leads out of a trap, so a binary search finds the first.
  let [low, high] = [0, moments.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (whyTrapped(puzzle, moments[middle], budget)) high = middle;
    else low = middle + 1;
  }
  return moments.slice(0, low + 1);
}

/**
 * The tick to go back to, in play that ends in a trap: a late one at which the player has a floor
 * underfoot, and can stand still and yet finish. Null if the play begins in the trap.
 */
export function lastSafeTick(puzzle: Puzzle, from: State, holds: readonly Hold[]): number | null {
  const moments = momentsUntilTrapped(puzzle, from, holds);
  if (moments.length === 1) return null;
  const grounded = moments.filter(({ player }) => player.arc === 0).reverse();
  const momentBy = (latest: number): State => grounded.find(({ tick }) => tick <= latest) ?? from;
  const isSafe = (tick: number): boolean => {
    const budget = new Budget(SEARCH_WORK + WORK_A_PLACE * puzzle.places.count);
    const { end } = forecast(puzzle, momentBy(tick), budget);
    return search({ puzzle, from: end, extras: [] }, budget) !== null;
  };

  // The trap may have closed long before that could be proved. So go back in ever longer strides,
  // and then halve the last of them.
  let late = moments[moments.length - 1].tick;
  let early = late - TIME_TO_REACT;
  while (early > from.tick && !isSafe(early)) [late, early] = [early, early - 2 * (late - early)];
  while (late - early > TIME_TO_REACT) {
    const middle = Math.floor((early + late) / 2);
    if (middle <= from.tick || isSafe(middle)) early = middle;
    else late = middle;
  }
  return momentBy(early).tick;
}
