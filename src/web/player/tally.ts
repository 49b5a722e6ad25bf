import type { State } from '../../engine/model/state';
import { tally } from '../../engine/things/tally';
import type { World } from '../../engine/world/world';

export type Tally = [found: number, all: number];

export function tallyOf(name: 'gems' | 'secrets', world: World, state: State): Tally {
  const { found, total } = tally(world, state, name);
  return [found, total];
}
