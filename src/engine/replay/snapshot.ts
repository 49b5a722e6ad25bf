import { RULES_VERSION } from '../model/rules';
import { isKeyColor, type State } from '../model/state';
import { GEMS, gemsHeld } from '../things/gem';
import { keysHeld } from '../things/key';
import type { World } from '../world/world';
import { fingerprint } from './fingerprint';
import { slotsOf } from './observe';

export const SNAPSHOT_VERSION = 1;

/** A whole State as plain JSON, by names and not by layout. docs/replays.md lists the fields. */
export interface Snapshot {
  version: typeof SNAPSHOT_VERSION;
  rules: number;
  fingerprint: string;
  tick: number;
  player: State['player'];
  keys: ReturnType<typeof keysHeld>;
  gems: number;
  items?: Record<string, number>;
  finished: boolean;
  things: Record<string, Record<string, number>>;
}

export function takeSnapshot(world: World, state: State): Snapshot {
  const things: Snapshot['things'] = {};
  for (const thing of world.things) {
    const values = slotsOf(thing).map(({ name, slot }) => [name, state.slots[slot]]);
    if (values.length > 0) things[thing.id] = Object.fromEntries(values);
  }
  const items = [...state.inventory].filter(
    ([name, held]) => name !== GEMS && (held > 1 || !isKeyColor(name)),
  );
  return {
    version: SNAPSHOT_VERSION,
    rules: RULES_VERSION,
    fingerprint: fingerprint(world),
    tick: state.tick,
    player: { ...state.player },
    keys: keysHeld(state),
    gems: gemsHeld(state),
    ...(items.length > 0 && { items: Object.fromEntries(items) }),
    finished: state.finished,
    things,
  };
}
