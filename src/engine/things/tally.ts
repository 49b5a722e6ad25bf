import type { Icon, Kind } from '../model/kind';
import type { Inventory, State } from '../model/state';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { kindOf, kindsAtHand } from './registry';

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

/** What the player holds, as it is shown. The icons that have a count come last. */
export function inventoryIcons(world: World, inventory: Inventory): Icon[] {
  const icons = kindsAtHand().flatMap((kind) =>
    (kind.icons?.(inventory, world) ?? []).map((icon) => ({
      ...icon,
      picture: replacementOf(icon.picture, kind, world) ?? icon.picture,
    })),
  );
  return [...icons.filter(({ count }) => !count), ...icons.filter(({ count }) => count)];
}

/** The author's picture that a thing of some kind shows in place of a built-in sprite, if any does. */
function replacementOf(sprite: string, kind: Kind, { things }: World): string | undefined {
  const replaces = ({ kind: name, looks, fields }: Thing): boolean =>
    name === kind.name &&
    looks.at(0)?.isStill === true &&
    kind.looks?.({ ...(fields as object), picture: undefined }).at(0)?.picture === sprite;
  return things.find(replaces)?.looks[0].picture;
}
