import { isInArea, type AreaBounds } from '../world/area';
import type { World } from '../world/world';
import { playerSpan } from './body';
import type { State } from './state';

/** The named areas that the player is in, in the map's order. */
export function areasAround(world: World, { player }: State): AreaBounds[] {
  const { storey } = playerSpan(world, player);
  return world.areas.filter((area) => isInArea(area, player.cellX, player.cellY, storey));
}
