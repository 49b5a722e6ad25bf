import { MAX_REPLAY_TICKS } from '../replay/format';
import type { Hold } from '../replay/moves';
import { Budget } from './budget';
import type { Puzzle } from './puzzle';
import { runRoute, type Route } from './route';
import { polish } from './search/polish';
import { isDone, search, type Task } from './search/search';
import { addHold } from './walk/pilot';

/** The default budget: so much for any map, and more for each of its places. */
const BASE_WORK = 4_000_000;
const WORK_A_PLACE = 60;
/** Tidying a route may take this many times the work of finding it, and a little more. */
const POLISH_SHARE = 2;
const LEAST_POLISH = 100_000;

export function defaultWork({ places }: Puzzle): number {
  return BASE_WORK + WORK_A_PLACE * places.count;
}

/** Searches for a route, tidies it, and plays it through. Null proves nothing. */
export function findRoute(task: Task, work: Budget): Route | null {
  const { puzzle, from } = task;
  const legs = from.finished ? [] : search(task, work);
  if (!legs) return null;
  const spare = new Budget(LEAST_POLISH + POLISH_SHARE * work.spent);
  const holds: Hold[] = [];
  for (const leg of polish(task, legs, spare)) for (const hold of leg.holds) addHold(holds, hold);
  const { end, ...route } = runRoute(puzzle.world, from, holds);
  return end.finished && isDone(task, end) && route.ticks <= MAX_REPLAY_TICKS ? route : null;
}
