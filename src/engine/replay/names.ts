/** What a NAME in a replay stands for. */
import { quote } from '../map/problem';
import { suggestion } from '../map/suggest';
import { kindOf } from '../things/registry';
import type { AreaBounds } from '../world/area';
import type { Thing } from '../world/column';
import type { World } from '../world/world';

/** One of the two lists is empty. */
export interface Named {
  readonly things: readonly Thing[];
  readonly areas: readonly AreaBounds[];
}

/** A line that makes no sense in this room. It fails whether or not it has a `not`. */
export class WrongName extends Error {}

/** By name in lower case. A thing's own name comes first, then ids, areas, labels and kinds. */
const indexes = new WeakMap<World, Map<string, Named>[]>();

function labelOf(thing: Thing): string {
  return kindOf(thing).label?.(thing.fields) ?? thing.kind;
}

function tidy(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}

function indexOf(world: World): Map<string, Named>[] {
  const group = <Item>(
    items: readonly Item[],
    nameOf: (item: Item) => string | null,
  ): Map<string, Item[]> => {
    const groups = new Map<string, Item[]>();
    for (const item of items) {
      const name = nameOf(item);
      if (name === null) continue;
      if (!groups.get(tidy(name))?.push(item)) groups.set(tidy(name), [item]);
    }
    return groups;
  };
  const things = (nameOf: (thing: Thing) => string | null): Map<string, Named> =>
    new Map(
      [...group(world.things, nameOf)].map(([name, things]) => [name, { things, areas: [] }]),
    );
  const index = indexes.get(world) ?? [
    things(({ name }) => name),
    things(({ id }) => id),
    new Map(
      [...group(world.areas, ({ name }) => name)].map(([name, areas]) => [
        name,
        { things: [], areas },
      ]),
    ),
    things(labelOf),
    things(({ kind }) => kind),
  ];
  indexes.set(world, index);
  return index;
}

export type Wanted = keyof Named | 'either';

/** Undefined if nothing is so called. A label may have a "the" before it. */
function lookUp(world: World, name: string, wanted: Wanted): Named | undefined {
  const given = tidy(name);
  const spellings = [given, given.replace(/^the /, '')];
  return spellings
    .flatMap((spelling) => indexOf(world).map((names) => names.get(spelling)))
    .find((named) => named && (wanted === 'either' || named[wanted].length > 0));
}

/** Throws a WrongName, which offers the nearest. */
export function findNamed(world: World, name: string, wanted: Wanted = 'either'): Named {
  const named = lookUp(world, name, wanted);
  if (named) return named;
  const isWanted = (one: Named): boolean => wanted === 'either' || one[wanted].length > 0;
  const [names, ids, ...others] = indexOf(world).map((index) =>
    [...index].flatMap(([known, one]) => (isWanted(one) ? known : [])),
  );
  const choices = name.includes('@') ? ids : [...new Set([...names, ...others.flat()])];
  const noun = { things: 'thing', areas: 'area', either: 'thing or area' }[wanted];
  const advice = suggestion(tidy(name), choices) || 'The map has none.';
  throw new WrongName(`There is no ${noun} ${quote(name)}. ${advice}`);
}

export function isNamed(world: World, name: string): boolean {
  return lookUp(world, name, 'either') !== undefined;
}

/** What a script should call a thing: its name, its label or its kind if no other has that, else its id. */
export function nameInScript(world: World, thing: Thing): string {
  const fits = (name: string | null): name is string =>
    name !== null &&
    isWritable(name) &&
    lookUp(world, name, 'either')?.things.every((one) => one === thing) === true &&
    lookUp(world, name, 'either')?.areas.length === 0;
  return inScript([thing.name, labelOf(thing), thing.kind].find(fits) ?? thing.id);
}

/** Whether it can stand on a line of a script, in quotes if need be. */
export function isWritable(name: string): boolean {
  return /^[^"“”\p{C}\p{Zl}\p{Zp}]+$/u.test(name) && name.trim() !== '';
}

/** In quotes, unless it reads rightly without them. */
export function inScript(name: string): string {
  return /^(\w+@[\d,#]+|\p{L}[\p{L}\p{N} '_.-]*)$/u.test(name) ? name : `"${name}"`;
}
