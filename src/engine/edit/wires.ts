import { KINDS } from '../things/registry';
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
  return things.flatMap((from) =>
    targetsOf(from.data).flatMap((name) => (named.get(name) ?? []).map((to) => ({ from, to }))),
  );
}

/** Names the target if it has no name. */
export function addWire(from: ThingRef, to: ThingRef): Operation {
  return operation((revision) => {
    const [source, target] = [from, to].map((ref) => existing(revision.draft, ref).data);
    if (!KINDS.get(source.kind)?.targets)
      throw new Refusal(`No wire can start at this ${source.kind}.`);
    if (!KINDS.get(target.kind)?.onSignal)
      throw new Refusal(`This ${target.kind} does not answer to a wire.`);
    const name =
      typeof target.name === 'string'
        ? target.name
        : freeName(target.kind, namesIn(revision.draft));
    revision.run(changeThing(to, { name }));
    revision.run(changeThing(from, targeting([...new Set([...targetsOf(source), name])])));
  });
}

/** Wires go by name, so this also cuts the wires to other things with the target's name. */
export function removeWire(from: ThingRef, to: ThingRef): Operation {
  return operation((revision) => {
    const [source, target] = [from, to].map((ref) => existing(revision.draft, ref).data);
    revision.run(
      changeThing(from, targeting(targetsOf(source).filter((name) => name !== target.name))),
    );
  });
}

export function targetsOf({ targets }: ThingData): string[] {
  return [targets].flat().filter((name) => typeof name === 'string');
}

export function targeting(names: string[]): { targets: unknown } {
  return { targets: names.length > 1 ? names : names[0] };
}

/** The names that things have, and the names that wires still look for. */
export function namesIn(draft: Draft): Set<unknown> {
  return new Set(thingsOf(draft).flatMap(({ data }) => [data.name, ...targetsOf(data)]));
}

export function freeName(wish: string, taken: { has(name: string): boolean }): string {
  let name = wish;
  for (let count = 2; taken.has(name); count++) name = `${wish}-${count}`;
  return name;
}

export function isWiredTo(from: ThingEntry, to: ThingEntry): boolean {
  return targetsOf(from.data).includes(to.data.name as string);
}
