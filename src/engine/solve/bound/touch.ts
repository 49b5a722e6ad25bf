import { JUMP_HEIGHT } from '../../model/rules';
import { NO_SLOT, type Thing } from '../../world/column';
import { riseAfter, TICKS_TO_TOP } from '../arc';
import type { Puzzle } from '../puzzle';
import { withinReach, type Seed } from './nodes';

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
