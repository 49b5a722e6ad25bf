import * as z from 'zod/mini';
import { defineKind, FLAG, type Fault, type Kind, type Play } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import { targetsField, wiresField } from './parts/fields';
import { isPowered, POWERED, powerChanged, targetNames, tooFewWires } from './parts/wiring';

const [LIVE, POWER, DONE, HEARD] = [0, 1, 2, 3];

/** A sequence remembers its wires as the bits of one slot. */
const MOST_WIRES = 30;

const fields = z.strictObject({
  rule: z.enum(['not', 'toggle', 'count', 'sequence']),
  targets: targetsField,
  count: z.optional(z.int().check(z.minimum(1), z.maximum(1000))),
  order: z.optional(z.array(z.string()).check(z.minLength(1), z.maxLength(100))),
  wires: wiresField,
});

type Logic = Thing<z.output<typeof fields>>;

export const logic: Kind = defineKind({
  name: 'logic',
  most: 1000,
  fields,
  gameplay: ['rule', 'count', 'order', 'wires'],
  state: {
    live: '1 while its wires are live.',
    powered: POWERED,
    done: 'How far its count or its sequence has come.',
    heard: 'For a sequence: a bit for each of its wires that was live when it last heard them.',
  },
  ranges: (thing) => [FLAG, FLAG, [0, lengthOf(thing)], [0, (1 << MOST_WIRES) - 1]],
  label: ({ rule }) => `${rule} gate`,
  behaviour: ({ rule }) => (rule === 'not' ? { live: 'anytime' } : {}),

  fault: (thing) => misfit(thing) ?? tooFewWires(thing),
  targets: targetNames,
  sources: ({ order = [] }) => order,
  isOn: ({ slot }, { slots }) => slots[slot + LIVE] === 1,

  // A chain of these must not flicker as play begins, or doors would open and toggles flip.
  settle(play, thing) {
    const liveWires = thing.sources.filter((source) => play.isLive(source, thing)).length;
    return thing.fields.rule === 'not' && setLive(play, thing, !isPowered(thing, liveWires));
  },
  onSignal(play, thing, liveWires) {
    const { slots } = play.state;
    const { slot } = thing;
    const { rule } = thing.fields;
    if (rule === 'not') return void setLive(play, thing, !isPowered(thing, liveWires));
    if (rule === 'sequence') return followSequence(play, thing);
    if (!powerChanged(play, thing, slot + POWER, liveWires) || !slots[slot + POWER]) return;
    if (rule === 'toggle') setLive(play, thing, !slots[slot + LIVE]);
    else if (!isComplete(thing, play.state)) advanceTo(play, thing, slots[slot + DONE] + 1);
  },
});

function lengthOf({ fields: { rule, count = 2, order = [] } }: Logic): number {
  return rule === 'count' ? count : order.length;
}

function isComplete(thing: Logic, { slots }: State): boolean {
  return slots[thing.slot + DONE] === lengthOf(thing);
}

/** True if that changes it. */
function setLive(play: Play, thing: Logic, isLive: boolean): boolean {
  const { slots } = play.state;
  if (slots[thing.slot + LIVE] === Number(isLive)) return false;
  slots[thing.slot + LIVE] = Number(isLive);
  play.signal(thing);
  return true;
}

function advanceTo(play: Play, thing: Logic, done: number): void {
  play.state.slots[thing.slot + DONE] = done;
  setLive(play, thing, isComplete(thing, play.state));
}

function followSequence(play: Play, thing: Logic): void {
  const { slots } = play.state;
  const { slot, sources } = thing;
  const order = thing.fields.order ?? [];
  sources.forEach((source, i) => {
    const isLive = play.isLive(source, thing);
    const hasChanged = isLive !== Boolean(slots[slot + HEARD] & (1 << i));
    if (hasChanged) slots[slot + HEARD] ^= 1 << i;
    if (!hasChanged || !isLive || isComplete(thing, play.state)) return;
    // A wrong one may be the first of a new try.
    const done = slots[slot + DONE];
    advanceTo(
      play,
      thing,
      source.name === order[done] ? done + 1 : Number(source.name === order[0]),
    );
  });
}

function misfit(thing: Logic): Fault | null {
  const { rule, count, order } = thing.fields;
  const error = (field: string, message: string): Fault => ({ severity: 'error', field, message });
  for (const [field, value, owner] of [
    ['count', count, 'count'],
    ['order', order, 'sequence'],
  ] as const) {
    if (rule !== owner && value !== undefined) {
      return error(
        field,
        `takes "${field}" only with the rule "${owner}". Remove it, or change "rule".`,
      );
    }
  }
  if (rule === 'sequence' && !order) {
    const message =
      'is a sequence with no "order", so it never goes live. List the names of some things there.';
    return { severity: 'warning', field: 'rule', message };
  }
  if (rule === 'sequence' && thing.sources.length > MOST_WIRES) {
    return error(
      'order',
      `is over the limit of ${MOST_WIRES} things wired to a sequence. Use fewer.`,
    );
  }
  if (rule !== 'not' || !isInLoop(thing)) return null;
  return error(
    'targets',
    'is a "not" whose wires lead back to it, so it would never settle. Break the loop.',
  );
}

function isInLoop(thing: Thing): boolean {
  const reached = new Set(thing.targets);
  for (const { targets } of reached) for (const target of targets) reached.add(target);
  return reached.has(thing);
}
