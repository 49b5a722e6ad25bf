import { KINDS } from '../things/registry';
import { isObject, type JsonObject } from '../map/json';
import type { ThingData } from '../map/write';
import type { Draft } from './draft';
import { operation, Refusal, type Operation, type ThingRef, type ThingEntry } from './operation';
import { changeThing, existing, thingsOf } from './things';

export interface Wire {
  readonly from: ThingEntry;
  readonly to: ThingEntry;
}

export function wiresOf(draft: Draft): Wire[] {
  const things = thingsOf(draft);
  const named = new Map<unknown, ThingEntry[]>();
  for (const thing of things) {
    if (!named.get(thing.data.name)?.push(thing)) named.set(thing.data.name, [thing]);
  }
  const bearing = (names: string[]): ThingEntry[] =>
    [...new Set(names)].flatMap((name) => named.get(name) ?? []);
  return things.flatMap((thing) => [
    ...bearing(targetsOf(thing.data)).map((to) => ({ from: thing, to })),
    ...bearing(orderOf(thing.data)).map((from) => ({ from, to: thing })),
  ]);
}

/** Names the target if it has no name, or for a sequence, the source. */
export function addWire(from: ThingRef, to: ThingRef): Operation {
  return operation((revision) => {
    const [source, target] = [from, to].map((ref) => existing(revision.draft, ref).data);
    if (!KINDS.get(source.kind)?.targets)
      throw new Refusal(`No wire can start at this ${source.kind}.`);
    if (!KINDS.get(target.kind)?.onSignal)
      throw new Refusal(`This ${target.kind} does not answer to a wire.`);
    const [named, data] = isSequence(target) ? [from, source] : [to, target];
    const name =
      typeof data.name === 'string' ? data.name : freeName(data.kind, namesIn(revision.draft));
    revision.run(changeThing(named, { name }));
    if (named === from)
      revision.run(
        changeThing(
          to,
          reordered(target, (old) => [old], [name]),
        ),
      );
    else
      revision.run(
        changeThing(
          from,
          rewired(source, (old) => [old], [name]),
        ),
      );
  });
}

/** Wires go by name, so this also cuts the wires to other things with the target's name. */
export function removeWire(from: ThingRef, to: ThingRef): Operation {
  return operation((revision) => {
    const [source, target] = [from, to].map((ref) => existing(revision.draft, ref).data);
    const without =
      (gone: unknown) =>
      (name: string): string[] =>
        name === gone ? [] : [name];
    if (isSequence(target)) revision.run(changeThing(to, reordered(target, without(source.name))));
    revision.run(changeThing(from, rewired(source, without(target.name))));
  });
}

/** Those of a person are in the lines that they say. */
export function targetsOf(data: ThingData): string[] {
  return [data, ...linesOf(data)].flatMap(({ targets }) => namesAmong(targets));
}

/**
 * The fields to set, so that each name that a thing's wires look for becomes the names that `change`
 * gives for it. A new wire of a person goes in their last line.
 */
export function rewired(
  data: ThingData,
  change: (name: string) => string[],
  added: string[] = [],
): Record<string, unknown> {
  const changed = (targets: unknown, more: string[]): unknown => {
    const names = [...new Set([...namesAmong(targets).flatMap(change), ...more])];
    return names.length > 1 ? names : names[0];
  };
  const lines = linesOf(data);
  if (lines.length === 0) return { targets: changed(data.targets, added) };
  const says = lines.map(({ targets, ...line }, i) => {
    const names = changed(targets, i === lines.length - 1 ? added : []);
    return names === undefined ? line : { ...line, targets: names };
  });
  return { says };
}

/** The same for the things that a sequence names. */
export function reordered(
  data: ThingData,
  change: (name: string) => string[],
  added: string[] = [],
): Record<string, unknown> {
  const order = [...orderOf(data).flatMap(change), ...added];
  return { order: order.length > 0 ? order : undefined };
}

export function orderOf({ order }: ThingData): string[] {
  return namesAmong(order);
}

function linesOf({ says }: ThingData): JsonObject[] {
  return Array.isArray(says) ? says.filter(isObject) : [];
}

function namesAmong(value: unknown): string[] {
  return [value].flat().filter((name) => typeof name === 'string');
}

/** Whether a new wire to a thing adds a step to its `order`, even if the source is there already. */
export function isSequence({ rule }: ThingData): boolean {
  return rule === 'sequence';
}

/** The names that things have, and the names that wires still look for. */
export function namesIn(draft: Draft): Set<unknown> {
  return new Set(
    thingsOf(draft).flatMap(({ data }) => [data.name, ...targetsOf(data), ...orderOf(data)]),
  );
}

export function freeName(wish: string, taken: { has(name: string): boolean }): string {
  let name = wish;
  for (let count = 2; taken.has(name); count++) name = `${wish}-${count}`;
  return name;
}

export function isWiredTo(from: ThingEntry, to: ThingEntry): boolean {
  return (
    targetsOf(from.data).includes(to.data.name as string) ||
    orderOf(to.data).includes(from.data.name as string)
  );
}
