import { JUMP_HEIGHT, JUMP_TICKS } from '../../model/rules';
import { NO_SLOT, type Thing } from '../../world/column';
import type { Puzzle } from '../puzzle';
import type { Seed } from './flood';
import { withinReach } from './nodes';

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
  const { places, nodes, distances } = puzzle;
  let footing = -Infinity;
  for (const { node, passage } of withinReach(puzzle, thing, () => true)) {
    const place = nodes.placeOf(node);
    const { floor, solids, liftSlot } = places.span(place);
    const tops = [0, ...solids.flatMap(({ stops, top }) => (stops.bodies ? top : []))];
    for (const height of tops.map((top) => floor + top - passage.rise)) {
      // From further off, a jump has gained some height by the time that it gets there.
      const isTooHigh =
        height > highest || (height === highest && distances.fewestTicks(place, thing) > 0);
      if (!isTooHigh) footing = Math.max(footing, liftSlot === NO_SLOT ? height : highest);
    }
  }
  return seeds.flatMap((seed) => {
    if (seed.height <= footing) return seed;
    const height = Math.min(seed.height, highest - JUMP_HEIGHT);
    return [
      { ...seed, height: footing },
      { node: seed.node, height, flown: JUMP_TICKS / 2 + 1 },
    ];
  });
}
