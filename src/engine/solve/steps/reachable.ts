/** `expect reachable`: whether any play from a state, puzzles and all, gets to a thing or an area. */
import { SIDES } from '../../math/sides';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { boundFrom } from '../bound/bound';
import { whyUnfinishable } from '../bound/unfinishable';
import { Budget, defaultWork } from '../budget';
import { isRemote, needsTouch, type Puzzle } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { search } from '../search/search';
import { whyOnCloserLook } from '../solve';
import { crateOf, type Destination } from './destination';
import { Errand } from './errand';

/** True comes from play that gets there, and false from a proof that none does. Null is neither. */
export function isReachable(puzzle: Puzzle, state: State, there: Destination): boolean | null {
  if (state.finished) return there.places.includes(puzzle.places.ofPlayer(state.player));
  const budget = new Budget(defaultWork(puzzle));
  const walksThere = (from: State): boolean =>
    from.finished
      ? there.places.includes(puzzle.places.ofPlayer(from.player))
      : new Errand(puzzle, from, false, budget).goTo(there) !== null;
  if (walksThere(state)) return true;
  if (isBeyondFlood(puzzle, state, there)) return false;

  // Timers and one-way drops are followed only to something that is entered.
  const { things } = there;
  const areGoals = things.length > 0 && things.every((thing) => isGoalLike(puzzle, thing));
  const aimed = areGoals ? puzzle.with({ goals: things }) : puzzle;
  if (areGoals && whyUnfinishable(aimed, state, budget)) return false;
  const task = {
    puzzle: aimed,
    from: state,
    extras: [],
    suffices: walksThere,
    accepts: () => false,
    isOpenEnded: true,
  };
  if (search(task, budget)) return true;
  const isProved =
    areGoals && whyOnCloserLook(aimed, state, false, new Budget(defaultWork(puzzle)));
  return isProved ? false : null;
}

/** Whether it lies outside all that the player could reach, were every trigger that they get to to stay on. */
function isBeyondFlood(puzzle: Puzzle, state: State, { things, places }: Destination): boolean {
  const flood = boundFrom(puzzle, state);
  if (flood.isCutShort) return false;
  const flooded = new Set(flood.reached.map((node) => puzzle.nodes.placeOf(node)));
  if (things.length === 0) return !places.some((place) => flooded.has(place));
  return !things.some((thing, i) => {
    if (flood.reaches(thing) && !needsCrate(thing) && !isRemote(thing)) return true;
    const isUsable = kindOf(thing).prompt?.(thing, state, puzzle.world) && !crateOf(puzzle, thing);
    if ((isUsable || needsTouch(thing)) && !isRemote(thing)) return false;
    const beside = kindOf(thing).onEnter
      ? []
      : SIDES.flatMap((side) => puzzle.layout.beside(places[i], side));
    return flooded.has(places[i]) || beside.some(({ place }) => flooded.has(place));
  });
}

/** The proof takes a goal to be reached only once it is unlocked and worked, which is not what is asked here. */
function isGoalLike(puzzle: Puzzle, thing: Thing): boolean {
  const isPlain = !puzzle.needOf.has(thing) && !needsCrate(thing) && !isRemote(thing);
  return isPlain && kindOf(thing).onEnter !== undefined;
}
