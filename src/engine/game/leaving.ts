/** What follows when a room of a game is finished. */
import { isEmbedded } from '../map/named-files';
import { countHeld, isPlayerAt, type State } from '../model/state';
import { KINDS, kindOf } from '../things/registry';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { roomNamed, type GameDoc } from './read';
import type { CarriedItem, Items } from './room-text';
import { ENDING } from './schema';

/** Carried items are stored with a player's progress, so a longer embedded picture stays behind. */
const LONGEST_EMBEDDED = 20_000;

export function exitsOf({ things }: World): Thing[] {
  return things.filter((thing) => kindOf(thing).isGoal);
}

/** The exit that finished a room: an open one where the player is, or else one that needs no player. */
export function exitTaken(world: World, state: State): Thing | undefined {
  const open = exitsOf(world).filter((exit) => kindOf(exit).isOpen?.(exit, state));
  const isRemote = (exit: Thing): boolean =>
    kindOf(exit).behaviour?.(exit.fields).isRemote ?? false;
  return open.find((exit) => isRemote(exit) || isPlayerAt(exit, state));
}

/** The file of the room that an exit leads to. Null for the ending, and undefined if `to` names no room. */
export function destinationOf(
  { rooms }: Pick<GameDoc, 'rooms'>,
  file: string,
  exit: Pick<Thing, 'kind' | 'fields'> | undefined,
): string | null | undefined {
  const to = exit && KINDS.get(exit.kind)?.leadsTo?.(exit.fields);
  if (to === undefined) return rooms[rooms.indexOf(file) + 1] ?? null;
  const beside = file.slice(0, file.lastIndexOf('/') + 1) + to;
  const room = roomNamed(rooms, to) ?? roomNamed(rooms, beside);
  return room ?? (to.toLowerCase() === ENDING ? null : undefined);
}

/** The items that go along to the next room. Keys and gems stay. */
export function itemsCarried({ items, scenery }: World, state: State): Items {
  const pictureOf = (sprite: string | undefined): CarriedItem['picture'] => {
    const own = sprite === undefined ? undefined : scenery.textures.get(sprite);
    if (own) {
      const isHeavy = isEmbedded(own.image) && own.image.length > LONGEST_EMBEDDED;
      return isHeavy ? undefined : { image: own.image, frames: own.frames, smooth: own.smooth };
    }
    const builtIn = Object.entries(KINDS.get('item')?.pictures ?? {});
    return builtIn.find(([, name]) => name === sprite)?.[0];
  };
  const held = [...items].filter(([name]) => countHeld(state, name) > 0);
  return Object.fromEntries(
    held.map(([name, { label, picture }]) => [
      name,
      { count: countHeld(state, name), label, picture: pictureOf(picture) },
    ]),
  );
}
