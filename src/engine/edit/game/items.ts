/** The items that rooms give and need, read from their texts whether or not they load. */
import type { CarriedItem, Items } from '../../game/room-text';
import { isObject } from '../../map/json';
import { isKeyColor } from '../../model/state';
import { KINDS } from '../../things/registry';
import { fieldsIn } from './files';

export interface RoomItems {
  /** What can be found in it. */
  readonly given: ReadonlyMap<string, CarriedItem>;
  /** What its own `inventory` starts the player with. */
  readonly held: ReadonlyMap<string, CarriedItem>;
  readonly needed: ReadonlySet<string>;
}

export function itemsIn(room: string): RoomItems {
  const [given, held] = [new Map<string, CarriedItem>(), new Map<string, CarriedItem>()];
  const needed = new Set<string>();
  const give = (name: unknown, fields: unknown): void => {
    if (typeof name !== 'string' || isKeyColor(name)) return;
    const [old, item] = [given.get(name), itemOf(fields)];
    given.set(name, { ...item, ...old, count: item.count + (old?.count ?? 0) });
  };
  const walk = (json: unknown): void => {
    if (Array.isArray(json)) return json.forEach(walk);
    if (!isObject(json)) return;
    if (json.kind === 'item') give(json.name, json);
    give(json.gives, {});
    for (const name of [json.needs].flat()) if (typeof name === 'string') needed.add(name);
    for (const [key, inner] of Object.entries(json)) if (key !== 'grid') walk(inner);
  };
  const fields = /"(item|gives|needs|inventory)"/.test(room) ? fieldsIn(room) : {};
  walk(fields);
  for (const [name, entry] of Object.entries(isObject(fields.inventory) ? fields.inventory : {})) {
    const item = itemOf(entry);
    if (!isKeyColor(name) && item.count > 0) held.set(name, item);
  }
  return { given, held, needed };
}

/** A picture of the room's own is left out, as no other room has it. */
function itemOf(fields: unknown): CarriedItem {
  const { count, label, picture } = isObject(fields) ? fields : {};
  const builtIn = Object.keys(KINDS.get('item')?.pictures ?? {}).find((name) => name === picture);
  return {
    count: typeof count === 'number' ? count : 1,
    ...(typeof label === 'string' && { label }),
    ...(builtIn && { picture: builtIn }),
  };
}

/** Every item that a player could bring to a room from the others. */
export function itemsOnOffer(own: RoomItems, others: readonly RoomItems[]): Items {
  const tables = [...others.map(({ held }) => held), ...others.map(({ given }) => given), own.held];
  return Object.fromEntries(tables.flatMap((table) => [...table]));
}

/** What a player is taken to bring: the room's own `inventory`, and what it needs and does not give. */
export function itemsExpected({ given, held, needed }: RoomItems, onOffer: Items): string[] {
  const isExpected = (name: string): boolean =>
    held.has(name) || (needed.has(name) && !given.has(name));
  return Object.keys(onOffer).filter(isExpected);
}
