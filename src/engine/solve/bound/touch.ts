/** Bounds on where the player can be while they touch or use a thing. */
import { CROUCHED_EYE, HANDLE_HEIGHT, JUMP_HEIGHT, STANDING_EYE } from '../../model/rules';
import { kindOf } from '../../things/registry';
import { NO_SLOT, type Thing } from '../../world/column';
import { riseAfter, TICKS_TO_TOP } from '../arc';
import { needsTouch, type Puzzle } from '../puzzle';
import { isScreened, type Region } from './division';
import type { Locks } from './locks';
import { isSolidToHand, withinReach, type Offset, type Seed } from './nodes';

/** The nodes from which an arm may get to a thing. */
export function stancesToUse(puzzle: Puzzle, locks: Locks, thing: Thing): Offset[] {
  // From two cells off both ways, an arm gets to the corner of a cell but not to its centre.
  const isNear = ({ passage: { east, south } }: Offset): boolean =>
    Math.abs(east * south) < 4 || isSolidToHand(thing);
  return withinReach(puzzle, thing, (span) => locks.mayOpen(span))
    .filter(isNear)
    .flatMap(({ node: half, passage }) =>
      puzzle.nodes.covering(half).map((node) => ({ node, passage })),
    );
}

/** Whether shapes keep a hand in a region of a thing's place off that thing. */
export function isScreenedAt(locks: Locks, { span }: Thing, region: Region): boolean {
  const shapes = span.solids.filter(
    ({ isShape, stops, slide }) =>
      isShape && stops.hands && (!slide || locks.isLockedShut(slide.slot)),
  );
  const highestEye = Math.min(
    locks.rules.touchHeight + STANDING_EYE,
    span.ceiling - span.floor - 1,
  );
  return isScreened(region, shapes, highestEye);
}

/** The highest that the player's feet can be while they touch or use a thing. */
export function highestFeetAt(locks: Locks, thing: Thing): number {
  const { touchHeight, useHeight } = locks.rules;
  const { onUse, fillsCell, behaviour } = kindOf(thing);
  // An arm gets to a thing before the body does, when time has yet to limit the floor under it.
  const isOnLift = onUse && thing.span.liftSlot !== NO_SLOT;
  const floor = (isOnLift ? locks.copy() : locks).highestFloor(thing.span);
  if (onUse) return fillsCell ? Infinity : floor + HANDLE_HEIGHT + useHeight - CROUCHED_EYE;
  return floor + (needsTouch(thing) ? touchHeight : (behaviour?.(thing.fields).height ?? Infinity));
}

/**
 * Narrows the seeds of a player who touches a thing with their feet no higher than `highest`. Either
 * they are falling by then, or they stand on, or have just jumped from, something no higher than that.
 * So a key in a pit cannot be snatched in a jump that comes back to the rim.
 */
export function seedsOnTouching(
  puzzle: Puzzle,
  thing: Thing,
  seeds: readonly Seed[],
  highest: number,
): Seed[] {
  if (seeds.every(({ height }) => height <= highest - JUMP_HEIGHT)) return [...seeds];
  const starts = [
    { height: highest - JUMP_HEIGHT, flown: TICKS_TO_TOP + 1 },
    ...jumpsTo(puzzle, thing, highest),
  ];
  const best = starts.filter(
    (one, i) =>
      !starts.some((other, j) => {
        const isSame = other.height === one.height && other.flown === one.flown;
        return isSame ? j < i : other.height >= one.height && other.flown <= one.flown;
      }),
  );
  return [...new Set(seeds.map(({ node }) => node))].flatMap((node) => {
    const most = Math.max(...seeds.map((seed) => (seed.node === node ? seed.height : -Infinity)));
    return best.map(({ height, flown }) => ({ node, height: Math.min(height, most), flown }));
  });
}

/** The jumps from nearby that are still rising when they get to a thing, and have not passed `highest`. */
function jumpsTo(
  puzzle: Puzzle,
  thing: Thing,
  highest: number,
): { height: number; flown: number }[] {
  const { places, nodes, distances } = puzzle;
  return withinReach(puzzle, thing, () => true).flatMap(({ node, passage }) => {
    const place = nodes.placeOf(node);
    const { floor, solids, liftSlot } = places.span(place);
    const flown = distances.fewestTicks(place, thing);
    const limit = highest - Math.floor(riseAfter(flown));
    const tops = [0, ...solids.flatMap(({ stops, top }) => (stops.bodies ? top : []))];
    return tops
      .map((top) => floor + top - passage.rise)
      .filter((height) => flown <= TICKS_TO_TOP && height <= limit)
      .map((height) => ({ height: liftSlot === NO_SLOT ? height : limit, flown }));
  });
}
