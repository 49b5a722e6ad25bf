/** `expect reachable`: whether any play from a state, puzzles and all, gets to a thing or an area. */
import { SIDES } from '../../math/sides';
import type { State } from '../../model/state';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import { boundFrom } from '../bound/bound';
import { whyUnfinishable } from '../bound/unfinishable';
import { Budget, defaultWork } from '../budget';
import type { Puzzle } from '../puzzle';
import { search } from '../search/search';
import { whyOnCloserLook } from '../solve';
import type { Destination } from './destination';
import { Errand } from './errand';

/** True and false are both proved. Null is neither. */
export function isReachable(
  puzzle: Puzzle,
  state: State,
  destination: Destination,
): boolean | null {
  const budget = new Budget(defaultWork(puzzle));
  const walksThere = (from: State): boolean =>
    !from.finished && new Errand(puzzle, from, false, budget).goTo(destination) !== null;
  if (state.finished) return false;
  if (walksThere(state)) return true;

  const flood = boundFrom(puzzle, state);
  const { things, places } = destination;
  const flooded = new Set(flood.reached.map((node) => puzzle.nodes.placeOf(node)));
  const mayReach =
    things.length > 0
      ? things.some((thing) => mayComeTo(thing))
      : places.some((place) => flooded.has(place));
  if (!flood.isCutShort && !mayReach) return false;

  // Timers and one-way drops are followed only to something that is entered or used.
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
  return areGoals && whyOnCloserLook(aimed, state, false, new Budget(defaultWork(puzzle)))
    ? false
    : null;

  function mayComeTo(thing: Thing): boolean {
    const { onEnter } = kindOf(thing);
    const at = destination.places[things.indexOf(thing)];
    const beside = onEnter ? [] : SIDES.flatMap((side) => puzzle.layout.beside(at, side));
    return flood.reaches(thing) || beside.some(({ place }) => flooded.has(place));
  }
}

/** The proof takes a goal to be reached only once it is unlocked, which is not what is asked here. */
function isGoalLike(puzzle: Puzzle, thing: Thing): boolean {
  return (
    kindOf(thing).onEnter !== undefined &&
    !puzzle.needOf.has(thing) &&
    thing.span.things.includes(thing)
  );
}
