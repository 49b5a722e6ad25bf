/** A race is run against a timer: from thing to thing by the shortest way, working each as late as can be. */
import { shortestTurn, wrap } from '../../math/angles';
import { CELL, DEGREE, FULL_TURN, TICKS_PER_SECOND } from '../../math/units';
import { playerSpan } from '../../model/body';
import { FULL_INPUT } from '../../model/input';
import { REACH } from '../../model/rules';
import { isPlayerAt, type State } from '../../model/state';
import { thingInReach } from '../../sim/reach';
import { kindOf } from '../../things/registry';
import { floorOf, type Thing } from '../../world/column';
import { overlaps } from '../../world/solid';
import type { Budget } from '../budget';
import type { Puzzle } from '../puzzle';
import { bearingOf, type Pilot } from '../walk/pilot';
import { courseOf, sprint } from '../walk/sprint';

export interface Race {
  /** The things to work, and last the door to stand in, the lift to stand on or the thing to reach. */
  readonly course: readonly Thing[];
  /** Whether to let all that the first thing works come to rest before setting off. */
  readonly rests: boolean;
}

/** An arm reaches furthest when it only grazes a thing's cell. In degrees from straight at it. */
const GLANCES = [0, 10, -10, 17, -17, 23, -23];
/** The pushes with which the player edges up to the limit of a thing's reach. */
const EDGING = [FULL_INPUT, 50, 25];
const MOST_EDGING = 40;
const LONGEST_REST = 20 * TICKS_PER_SECOND;

/** Runs a race with a pilot. False if it is lost. */
export function runRace(
  pilot: Pilot,
  puzzle: Puzzle,
  { course, rests }: Race,
  budget: Budget,
): boolean {
  return course.every((thing, i) => {
    const field = puzzle.distances.fieldTowards(thing);
    const isLast = i === course.length - 1;
    const isThere = (state: State): boolean => isAt(puzzle, thing, state);
    if (!sprint(pilot, field, isThere, budget)) return false;
    if (pilot.state.finished || isWiredMover(puzzle, thing)) return true;

    const isUsed = kindOf(thing).onUse !== undefined;
    if (!isLast && (isUsed || (rests && i === 0))) edgeAway(pilot, puzzle, thing, course[i + 1]);
    if (rests && i === 0) rest(pilot, thing);
    const turn = isUsed ? turnToUse(puzzle, thing, pilot.state) : null;
    if (turn !== null) pilot.press({ turn, use: 1 });
    return !isUsed || turn !== null;
  });
}

function isWiredMover({ gapSlots, floorMovers }: Puzzle, thing: Thing): boolean {
  return thing.sources.length > 0 && (gapSlots.has(thing) || floorMovers.get(thing.span) === thing);
}

/** Whether the player is between a door's leaves, on a lift, or where they can work any other thing. */
function isAt(puzzle: Puzzle, thing: Thing, state: State): boolean {
  const { world, gapSlots } = puzzle;
  const { player, slots } = state;
  if (!isWiredMover(puzzle, thing)) {
    if (kindOf(thing).onUse) return turnToUse(puzzle, thing, state) !== null;
    return isPlayerAt(thing, state) && player.arc === 0;
  }
  if (!gapSlots.has(thing))
    return isPlayerAt(thing, state) && player.z === floorOf(thing.span, slots);
  const [x, y] = [player.x - player.cellX * CELL, player.y - player.cellY * CELL];
  return playerSpan(world, player).solids.some(
    (leaf) => leaf.slide?.slot === gapSlots.get(thing) && overlaps(leaf, x, y, world.bodyHalfWidth),
  );
}

/** The turn after which `use` would work a thing, or null if it is out of reach. */
function turnToUse({ world }: Puzzle, thing: Thing, state: State): number | null {
  const { player } = state;
  const [x, y] = [thing.x * CELL - player.x, thing.y * CELL - player.y];
  if (player.arc > 0 || player.crouched || Math.max(Math.abs(x), Math.abs(y)) > REACH + CELL)
    return null;
  const straight = Math.round(shortestTurn(player.heading, bearingOf({ x, y })) / DEGREE);
  for (const glance of GLANCES) {
    const turn = (straight + glance) * DEGREE;
    const heading = wrap(player.heading + turn, FULL_TURN);
    if (thingInReach(world, { ...state, player: { ...player, heading } }) === thing) return turn;
  }
  return null;
}

/** Goes as far towards the next thing as the player can, and still work this one. */
function edgeAway(pilot: Pilot, puzzle: Puzzle, thing: Thing, next: Thing): void {
  const field = puzzle.distances.fieldTowards(next);
  const edges = (forward: number): boolean => {
    const { turn, ticks } = courseOf(field, pilot.state);
    pilot.press({ forward, turn, run: 1 });
    const gain = ticks - courseOf(field, pilot.state).ticks;
    return gain > forward / FULL_INPUT / 4 && isAt(puzzle, thing, pilot.state);
  };
  for (const forward of EDGING) {
    for (let i = 0; i < MOST_EDGING && pilot.attempt(() => edges(forward));) i++;
  }
}

/** Waits until a source and its targets are at rest. One that is stood on is left for that long. */
function rest(pilot: Pilot, source: Thing): void {
  const wired = [source, ...source.targets].map(({ index }) => index);
  const isStill = (): boolean =>
    pilot.state.signalled.length === 0 && !pilot.state.awake.some((one) => wired.includes(one));
  const isStoodOn = !kindOf(source).onUse;
  if (isStoodOn) pilot.press({ forward: FULL_INPUT, run: 1 });
  pilot.waitUntil(isStill, LONGEST_REST);
  if (isStoodOn) pilot.press({ forward: -FULL_INPUT, run: 1 });
}
