import type { State } from '../../engine/model/state';
import { kindOf } from '../../engine/things/registry';
import type { World } from '../../engine/world/world';

export type Tally = [found: number, all: number];

export function tallyOf(name: 'gems' | 'secrets', world: World, state: State): Tally {
  const counted = world.things.filter((thing) => kindOf(thing).tally?.name === name);
  const found = counted.filter((thing) => kindOf(thing).tally?.isFound(thing, state));
  return [found.length, counted.length];
}
