import { Supplied } from '../../model/supplied';
import type { World } from '../../world/world';
import type { Dressing } from './dressing';

export const dresser = new Supplied<(world: World) => Dressing>('styles');

const dressings = new WeakMap<World, Dressing>();

/** The one that a world's trim and its light share. Null if it has no style. */
export function dressingOf(world: World): Dressing | null {
  if (world.scenery.styles.length === 0) return null;
  if (!dressings.has(world)) dressings.set(world, dresser.get()(world));
  return dressings.get(world) as Dressing;
}
