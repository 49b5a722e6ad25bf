import type { Cell } from '../map/problem';
import { TICKS_PER_SECOND } from '../math/units';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';
import { boundFrom, mayFinish } from './bound/bound';
import { whyMissed, type Cause } from './bound/cause';
import type { Flood } from './bound/flood';
import { whyNoOrderFinishes } from './bound/order';
import { whyUnfinishable } from './bound/unfinishable';
import { Budget, defaultWork } from './budget';
import { findRoute } from './find-route';
import { isProviding, nameOf, Puzzle } from './puzzle';
import { BOARD_WORK, decideBoard } from './pushes/exact';
import { runRoute, type Route } from './route';
import { furthestPoint } from './search/furthest';
import { playPushes } from './search/play';
import { terrainIn } from './search/situation';
import type { Task } from './search/task';
import type { Terrain } from './walk/terrain';

export { proofText } from './proof';
export type { Step } from './route';
export { timesToSpare } from './time/spare';
export { warnUnreachable } from './warnings';

interface SolveOptions {
  /** The state to go on from, which is left as it is. By default, the map's start. */
  readonly from?: State;
  /** Whether to find every gem and secret first. */
  readonly everything?: boolean;
  /** The work to give up after, in ticks stepped and places looked at. */
  readonly budget?: number;
}

/** Its route is empty unless it is solved. */
export interface Solution extends Route {
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  /** The cells that the reason names. */
  readonly cells: readonly Cell[];
}

/** The work of a proof that is tried before the search, and of a flood that is small enough for one. */
const QUICK_PROOF = 30_000;
const SMALL_FLOOD = 20_000;
/** The squares along a cell's side for a closer look at shapes, and the most cells that get one. */
const FINE_SQUARES = 40;
const MOST_FINE_CELLS = 400;

const OUT_OF_WORK = 'The search reached its limit before it found a route';
const NO_ROUTE: Route = { holds: [], ticks: 0, steps: [], trail: { places: [], firstGoal: 0 } };

/** Finds inputs that finish a world, or proves that none do. The result is deterministic. */
export function solve(world: World, options: SolveOptions = {}): Solution {
  if (!world.things.some((thing) => kindOf(thing).isGoal)) {
    return unsolvable({ reason: 'The map has no exit', cells: [] });
  }
  const puzzle = new Puzzle(world);
  const { from = puzzle.start, budget = defaultWork(puzzle) } = options;
  const extras = options.everything ? world.things.filter((thing) => kindOf(thing).tally) : [];
  const met: Terrain[] = [];
  const task = { puzzle, from, extras, met };
  const board = extras.length === 0 && solveBoard(puzzle, from, options.budget ?? BOARD_WORK);
  if (board) return board;
  const flood = boundFrom(puzzle, from);
  const mayProve = !flood.isCutShort && !from.finished;
  const obstacle = mayProve && whyOutOfReach(flood, task);
  if (obstacle) return unsolvable(obstacle);

  // A quick proof saves a long search. On a large map it would cost more than most searches.
  const quick = new Budget(Math.min(budget, flood.work < SMALL_FLOOD ? QUICK_PROOF : 0));
  const early = mayProve && whyNoOrderFinishes(puzzle, from, quick);
  if (early) return unsolvable(early);

  const work = new Budget(budget);
  const route = findRoute(task, work);
  if (route) return solved(route);

  const late = mayProve && whyOnCloserLook(puzzle, from, quick.isSpent, new Budget(budget));
  if (late) return unsolvable(late);
  const { reason, cells } = furthestPoint(task, met, new Budget(defaultWork(puzzle) / 8));
  return {
    verdict: 'unknown',
    reason: `${whyUnknown(flood, work)}. ${reason}`,
    cells,
    ...NO_ROUTE,
  };
}

/** The proof again, with a full budget if it had run out, and with finer squares if shapes are few. */
export function whyOnCloserLook(
  puzzle: Puzzle,
  from: State,
  hadRunOut: boolean,
  budget: Budget,
): Cause | null {
  const shaped = puzzle.layout.shapedPlaces.size;
  if (shaped > 0 && shaped <= MOST_FINE_CELLS)
    return whyUnfinishable(puzzle.with({ squares: FINE_SQUARES }), from, budget);
  return hadRunOut ? whyNoOrderFinishes(puzzle, from, budget) : null;
}

function whyUnknown(flood: Flood, work: Budget): string {
  const { undeclared } = flood;
  if (undeclared)
    return `No route was found, but there is no telling what ${nameOf(undeclared)} may do`;
  return work.isSpent || flood.isCutShort
    ? OUT_OF_WORK
    : 'No route was found, but one with exact timing or a hard jump is not ruled out';
}

function whyOutOfReach(flood: Flood, { from, extras }: Task): Cause | null {
  if (!mayFinish(flood)) return whyMissed(flood);
  const lost = extras.find(
    (thing) =>
      !isProviding(thing, from) &&
      (thing.sources.length > 0 ? flood.locks.locked.has(thing) : !flood.reaches(thing)),
  );
  return lost ? whyMissed(flood, lost) : null;
}

/** Null unless the map is a matter of pushes alone. */
function solveBoard(puzzle: Puzzle, from: State, work: number): Solution | null {
  const decision = decideBoard(puzzle, from, new Budget(work));
  if (!decision) return null;
  if (decision.cause) return unsolvable(decision.cause);
  if (!decision.moves) return { verdict: 'unknown', reason: OUT_OF_WORK, cells: [], ...NO_ROUTE };
  const playing = new Budget(Infinity);
  const outcome = playPushes(terrainIn(puzzle, from, playing), decision.moves, playing);
  const { end, ...route } = runRoute(puzzle.world, from, outcome?.holds ?? []);
  return end.finished ? solved(route) : null;
}

function solved(route: Route): Solution {
  const reason = `The route takes ${(route.ticks / TICKS_PER_SECOND).toFixed(1)} seconds`;
  return { verdict: 'solved', reason, cells: [], ...route };
}

function unsolvable(cause: Cause): Solution {
  return { verdict: 'unsolvable', ...cause, ...NO_ROUTE };
}
