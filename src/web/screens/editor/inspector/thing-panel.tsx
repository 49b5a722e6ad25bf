import type { JSX } from 'preact';
import {
  changeThing,
  moveThing,
  removeWire,
  sequence,
  thingsOf,
  type Operation,
  type ThingEntry,
} from '../../../../engine/edit';
import { atOf, cellOf } from '../../../../engine/edit/draft';
import { isWiredTo, orderOf, reordered, rewired, targetsOf } from '../../../../engine/edit/wires';
import { helpForKind } from './fields';
import { Form, type PanelProps } from './form';
import { thingFields } from './map-fields';
import { Section } from './section';
import { MOST_LISTED, ThingLink } from './thing-list';
import { asKind } from './variants';

export function ThingPanel({
  session,
  draft,
  thing,
}: PanelProps & { readonly thing: ThingEntry }): JSX.Element {
  const { ref, point, data } = thing;
  const things = thingsOf(draft);
  const targets = things.filter((other) => isWiredTo(thing, other));
  const sources = things.filter((other) => isWiredTo(other, thing));
  const edit = (name: string, value: unknown): Operation => {
    if (name === 'at') return moveThing(ref, cellOf(value as number[]));
    if (name === 'kind') return changeThing(ref, asKind(data, value as string));
    const hasNamesakes = things.filter((other) => other.data.name === data.name).length > 1;
    // Wires follow a new name, and go if the name is cleared.
    const renamed = (old: string): string[] =>
      old !== data.name ? [old] : typeof value === 'string' ? [value] : [];
    const namers = name === 'name' && !hasNamesakes ? things : [];
    const rewire = namers.flatMap((other) => [
      ...(targetsOf(other.data).includes(data.name as string)
        ? [changeThing(other.ref, rewired(other.data, renamed))]
        : []),
      ...(orderOf(other.data).includes(data.name as string)
        ? [changeThing(other.ref, reordered(other.data, renamed))]
        : []),
    ]);
    return sequence(...rewire, changeThing(ref, { [name]: value }));
  };
  const change = (name: string, value: unknown): void => {
    const apply = name === 'at' || name === 'kind' ? 'apply' : 'applyAsTyped';
    const changed = session[apply](edit(name, value)).thing;
    if (changed) session.selection.value = { type: 'thing', ref: changed };
  };
  const wires = (
    title: string,
    others: ThingEntry[],
    cut: (other: ThingEntry) => Operation,
  ): JSX.Element | false =>
    others.length > 0 && (
      <Section title={title} startsOpen>
        {others.slice(0, MOST_LISTED).map((other) => (
          <div class="buttons field-control" key={JSON.stringify(other.ref)}>
            <ThingLink session={session} thing={other} />
            <button type="button" onClick={() => session.apply(cut(other))}>
              Cut
            </button>
          </div>
        ))}
      </Section>
    );
  return (
    <>
      <p class="aside">{helpForKind(data.kind)}</p>
      <Form
        session={session}
        fields={
          'door' in ref ? thingFields(data.kind, false).slice(1) : thingFields(data.kind, true)
        }
        values={{ ...data, at: atOf(point) }}
        onChange={change}
      />
      {wires('Wires to', targets, (other) => removeWire(ref, other.ref))}
      {wires('Wires from', sources, (other) => removeWire(other.ref, ref))}
    </>
  );
}
