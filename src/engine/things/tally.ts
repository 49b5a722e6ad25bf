import type { TallyName } from '../model/kind';
import type { State } from '../model/state';
import type { World } from '../world/world';
import { kindOf } from './registry';

interface Tally {
  readonly found: number;
  readonly total: number;
}

/** It looks at every thing, so ask after an event and not on every frame. */
export function tally(world: World, state: State, name: TallyName): Tally {
  const counted = world.things.filter((thing) => kindOf(thing).tally?.name === name);
  const found = counted.filter((thing) => kindOf(thing).tally?.isFound(thing, state));
  return { found: found.length, total: counted.length };
}
