import type { Icon, Kind } from '../model/kind';
import type { Inventory } from '../model/state';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { KINDS } from './registry';

/** What the player holds, as it is shown. The icons that have a count come last. */
export function inventoryIcons(world: World, inventory: Inventory): Icon[] {
  const icons = [...KINDS.values()].flatMap((kind) =>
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
