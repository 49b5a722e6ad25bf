/** A race is run against a timer: from thing to thing by the shortest way, working each as late as can be. */
import { shortestTurn, wrap } from '../../math/angles';
import { CELL, DEGREE, FULL_TURN, TICKS_PER_SECOND, toUnits } from '../../math/units';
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
import type { Pilot } from '../walk/pilot';
import { bearingOf } from '../walk/point';
import { courseOf, sprint } from '../walk/sprint';

export interface Race {
  /** The things to work, and last the door to stand in, the lift to stand on or the thing to reach. */
  readonly course: readonly Thing[];
  /** Where the player will make for afterwards. */
  readonly next?: Thing;
  /** Whether to take time over the best start: with what the first thing works at rest, or a door reopening. */
  readonly rests: boolean;
}

/** Where to aim in a thing's cell. An arm reaches furthest when it only grazes a corner. */
const CORNER = toUnits(0.49);
const AIMS = [[0, 0], ...[-CORNER, CORNER].flatMap((x) => [-CORNER, CORNER].map((y) => [x, y]))];
/** The steps by which the player edges up to the limit of a thing's reach, and then along that limit. */
const EDGINGS = [FULL_INPUT, 30].flatMap((forward) =>
  [0, 40, -40, 75, -75].map((veer) => ({ forward, veer: veer * DEGREE })),
);
const MOST_EDGINGS = 60;
/** The least that such a step must gain, as a share of its length. */
const LEAST_GAIN = 0.1;
const LONGEST_REST = 20 * TICKS_PER_SECOND;

/** Runs a race with a pilot. False if it is lost. */
export function runRace(
  pilot: Pilot,
  puzzle: Puzzle,
  { course, next, rests }: Race,
  budget: Budget,
): boolean {
  return course.every((thing, i) => {
    const field = puzzle.distances.fieldTowards(thing);
    const onward = course.at(i + 1) ?? next;
    const isThere = (state: State): boolean => isAt(puzzle, thing, state);
    if (!sprint(pilot, field, isThere, budget)) return false;
    if (pilot.state.finished) return true;
    if (isWiredMover(puzzle, thing))
      return !onward || !rests || i > 0 || bounce(pilot, puzzle, thing, onward);

    const isUsed = kindOf(thing).onUse !== undefined;
    const isAtLeisure = rests && i === 0;
    if (onward && (isUsed || isAtLeisure)) edgeAway(pilot, puzzle, thing, onward, isAtLeisure);
    if (onward && isAtLeisure)
      rest(pilot, thing, courseOf(puzzle.distances.fieldTowards(onward), pilot.state).turn);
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
  for (const [east, south] of AIMS) {
    const turn = Math.round(shortestTurn(player.heading, bearingOf({ x: x + east, y: y + south })));
    const heading = wrap(player.heading + turn, FULL_TURN);
    if (thingInReach(world, { ...state, player: { ...player, heading } }) === thing) return turn;
  }
  return null;
}

/** Goes as far towards the next thing as the player can, and still work this one. */
function edgeAway(pilot: Pilot, puzzle: Puzzle, thing: Thing, next: Thing, isExact: boolean): void {
  const field = puzzle.distances.fieldTowards(next);
  const edges = ({ forward, veer }: (typeof EDGINGS)[number]): boolean =>
    pilot.attempt(() => {
      const { turn, ticks } = courseOf(field, pilot.state);
      pilot.press({ forward, turn: turn + veer, run: 1 });
      const gain = ticks - courseOf(field, pilot.state).ticks;
      return gain > (LEAST_GAIN * forward) / FULL_INPUT && isAt(puzzle, thing, pilot.state);
    });
  // While a timer runs, a step that gains less than its length is time lost.
  const steps = isExact ? EDGINGS : EDGINGS.slice(0, 1);
  for (let i = 0; i < MOST_EDGINGS && steps.some(edges);) i++;
}

/** From between a door's leaves: lets them close on the player, after which they stay open a while. */
function bounce(pilot: Pilot, puzzle: Puzzle, door: Thing, next: Thing): boolean {
  const gap = (): number => pilot.state.slots[puzzle.gapSlots.get(door) as number];
  const runUntil = (thing: Thing, isThere: () => boolean): void => {
    for (let i = 0; i < MOST_EDGINGS && !isThere(); i++) {
      const { turn } = courseOf(puzzle.distances.fieldTowards(thing), pilot.state);
      pilot.press({ forward: FULL_INPUT, turn, run: 1 });
    }
  };
  runUntil(next, () => !isPlayerAt(door, pilot.state));
  pilot.waitUntil(() => gap() === CELL, LONGEST_REST);
  if (!pilot.waitUntil(() => gap() < CELL, LONGEST_REST)) return false;
  runUntil(door, () => isAt(puzzle, door, pilot.state));
  for (let before = Infinity; gap() < before;) {
    before = gap();
    pilot.press({});
  }
  return gap() > 0;
}

/** Waits until a source and its targets are at rest. One that is stood on is left for that long. */
function rest(pilot: Pilot, source: Thing, turn: number): void {
  const wired = [source, ...source.targets].map(({ index }) => index);
  const isStill = (): boolean =>
    pilot.state.signalled.length === 0 && !pilot.state.awake.some((one) => wired.includes(one));
  const isStoodOn = !kindOf(source).onUse;
  if (isStoodOn) pilot.press({ forward: FULL_INPUT, turn, run: 1 });
  pilot.waitUntil(isStill, LONGEST_REST);
  if (isStoodOn) pilot.press({ forward: -FULL_INPUT, run: 1 });
}
