import type { State } from '../model/state';
import { MAX_REPLAY_TICKS } from '../replay/lines';
import type { Hold } from '../replay/moves';
import { Budget } from './budget';
import { runRoute, type Route } from './route';
import type { Move } from './search/stances';
import { play } from './search/play';
import { search } from './search/search';
import { isDone, type Leg, type Task } from './search/task';
import { isFleeting, surveyOf, terrainIn } from './search/situation';
import { trimWaits } from './trim-waits';
import { addHold } from './walk/pilot';

/** Polishing a route may take this many times the work of finding it, and a little more. */
const POLISH_SHARE = 2;
const LEAST_POLISH = 100_000;
/** The ticks that may be played to shorten its waits. */
const TRIM_WORK = 100_000;

/**
 * Searches for a route, polishes it unless a rough one will do, and checks it by playing it. Null
 * does not prove there is none.
 */
export function findRoute(task: Task, work: Budget, isRough = false): Route | null {
  const { puzzle, from } = task;
  const legs = from.finished ? [] : search(task, work);
  if (!legs) {
    const grain = puzzle.lattice.finerGrain;
    if (!grain || work.isSpent) return null;
    return findRoute({ ...task, puzzle: puzzle.with({ grain }) }, work, isRough);
  }
  const spare = new Budget(LEAST_POLISH + POLISH_SHARE * work.spent);
  const holds: Hold[] = [];
  for (const leg of isRough ? legs : polish(task, legs, spare))
    for (const hold of leg.holds) addHold(holds, hold);
  const { end, ...route } = runRoute(
    puzzle.world,
    from,
    isRough ? holds : trimWaits(task, holds, new Budget(TRIM_WORK)),
  );
  return end.finished && isDone(task, end) && route.ticks <= MAX_REPLAY_TICKS ? route : null;
}

/** While the budget lasts, drops needless moves, then tries the rest without running. */
function polish(task: Task, found: readonly Leg[], budget: Budget): readonly Leg[] {
  let legs = found;
  const redo = (kept: number, resumed: number, mayHurry: boolean): void => {
    const moves = legs.slice(resumed).map(({ move }) => move);
    const rest = playAll(task, legs[kept - 1]?.state ?? task.from, moves, mayHurry, budget);
    if (rest) legs = [...legs.slice(0, kept), ...rest];
  };

  for (let i = legs.length - 2; i >= 0 && !budget.isSpent; i--) {
    const { thing } = legs[i].move;
    if (!thing || !task.extras.includes(thing)) redo(i, i + 1, true);
  }
  const hasty = legs.findIndex(({ state }) => isFleeting(terrainIn(task.puzzle, state, budget)));
  if (hasty >= 0) redo(hasty + 1, hasty + 1, false);
  return legs;
}

function playAll(
  task: Task,
  from: State,
  moves: readonly Move[],
  mayHurry: boolean,
  budget: Budget,
): Leg[] | null {
  const legs: Leg[] = [];
  let state = from;
  for (const move of moves) {
    const terrain = terrainIn(task.puzzle, state, budget);
    const survey = surveyOf(terrain, budget, move.place);
    const outcome = play(survey, move, mayHurry && isFleeting(terrain), budget);
    if (!outcome) return null;
    state = outcome.state;
    legs.push({ move, state, holds: outcome.holds });
    if (state.finished) return isDone(task, state) ? legs : null;
  }
  return null;
}
