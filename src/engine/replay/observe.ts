import { headingInDegrees } from '../math/angles';
import { toCells } from '../math/units';
import type { State } from '../model/state';
import { gemsHeld } from '../things/gem';
import { namesHeld } from '../things/key';
import { kindOf } from '../things/registry';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { affectsPlay } from './fingerprint';

/** What a checkpoint says of the player, by name, in the words and units that it is written in. */
export const PLAYER_FIELDS: Readonly<Record<string, (state: State) => string>> = {
  tick: ({ tick }) => String(tick),
  x: ({ player }) => String(toCells(player.x)),
  y: ({ player }) => String(toCells(player.y)),
  z: ({ player }) => String(toCells(player.z)),
  heading: ({ player }) => String(headingInDegrees(player.heading)),
  crouched: ({ player }) => (player.crouched ? '1' : '0'),
  keys: (state) => namesHeld(state).join(',').toLowerCase() || 'none',
  gems: (state) => String(gemsHeld(state)),
  finished: ({ finished }) => (finished ? '1' : '0'),
};

export interface NamedSlot {
  readonly name: string;
  /** The index in `State.slots`, which no file ever holds. */
  readonly slot: number;
}

export function slotsOf(thing: Thing): NamedSlot[] {
  return Object.keys(kindOf(thing).state ?? {}).map((name, i) => ({ name, slot: thing.slot + i }));
}

/** The slots that checkpoints watch, with names such as `door@8,2,0.gap`. */
export function watchedSlots(world: World): NamedSlot[] {
  return world.things
    .filter(affectsPlay)
    .flatMap((thing) =>
      slotsOf(thing).map(({ name, slot }) => ({ name: `${thing.id}.${name}`, slot })),
    );
}

/** The same slots by name in lower case, which is how the parser gives a checkpoint's names. */
export function watchedByName(world: World): ReadonlyMap<string, NamedSlot> {
  return new Map(watchedSlots(world).map((named) => [named.name.toLowerCase(), named]));
}

export function isThingField(name: string): boolean {
  return name.includes('@');
}
