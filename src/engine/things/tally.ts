import type { State } from '../model/state';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { kindOf } from './registry';

interface Tally {
  readonly found: number;
  readonly total: number;
}

/** It looks at every thing, so ask after an event and not on every frame. */
export function tally(world: World, state: State, name: 'gems' | 'secrets'): Tally {
  const counted = world.things.filter((thing) => kindOf(thing).tally?.name === name);
  const found = counted.filter((thing) => isFound(thing, state));
  return { found: found.length, total: counted.length };
}

export type FoundOfAll = [found: number, all: number];

export function tallyOf(name: 'gems' | 'secrets', world: World, state: State): FoundOfAll {
  const { found, total } = tally(world, state, name);
  return [found, total];
}

/** False for a thing that no tally counts. */
export function isFound(thing: Thing, { slots }: State): boolean {
  const { tally } = kindOf(thing);
  return tally !== undefined && slots[thing.slot + tally.slot] === 1;
}
