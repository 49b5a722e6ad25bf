import * as z from 'zod/mini';
import { defineKind, FLAG, HIDDEN, type Fault, type Kind, type Play } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { gem, gemsHeld, gemsIn, isGemLeft } from './gem';
import { wiresField } from './parts/fields';
import { look, shining } from './parts/looks';
import {
  itemLock,
  itemsNeeded,
  lacks,
  needsFields,
  nothingToConsume,
  PAID,
  pay,
  whyLacking,
} from './parts/needs';
import { isWired, POWERED, powerChanged, tooFewWires, wireLock } from './parts/wiring';

const [PRICE, POWER, HAS_PAID] = [0, 1, 2];

const SIZE = 0.9;
const LIGHT = 0xffe9b8;

const fields = z.strictObject({
  gems: z._default(z.boolean(), false),
  ...needsFields,
  wires: wiresField,
  instant: z._default(z.boolean(), false),
  to: z.optional(z.string()),
});

type Exit = Thing<z.output<typeof fields>>;

export const exit: Kind = defineKind({
  name: 'exit',
  sounds: ['exit', 'exit-shut'],
  canEmit: (thing, what) =>
    what === 'exit' || isWired(thing) || thing.fields.gems || thing.fields.needs !== undefined,
  fields,
  gameplay: ['gems', 'needs', 'consume', 'wires', 'instant'],
  state: { price: 'How many gems it asks for.', powered: POWERED, paid: PAID },
  ranges: (thing, world) => [[gemsNeeded(thing, world), gemsNeeded(thing, world)], FLAG, FLAG],
  isGoal: true,
  leadsTo: ({ to }) => to,
  itemsNeeded,
  behaviour: ({ instant }) => ({ isRemote: instant }),
  dependsOn: ({ fields }, { things }) =>
    fields.gems ? things.filter(({ kind }) => kind === gem.name) : [],
  lock: (thing) =>
    wireLock(thing) ?? itemLock(thing.fields) ?? (thing.fields.gems ? { all: 'gems' } : null),

  fault: (thing) => nothingToConsume(thing.fields) ?? instantFault(thing) ?? tooFewWires(thing),
  looks: ({ instant }) =>
    instant
      ? []
      : [
          shining(look('exit', LIGHT, SIZE, SIZE / 2), LIGHT, 1),
          look('exit-shut', 0x6a665e, SIZE, SIZE / 2),
        ],
  currentLook: (thing, state) => (thing.fields.instant ? HIDDEN : Number(!isOpen(thing, state))),
  glow: ({ instant }) =>
    instant ? null : { color: LIGHT, strength: 0.7, radius: 3, height: SIZE / 2, accent: true },
  isActive: isOpen,
  isOpen,

  begin({ world, state }, thing) {
    state.slots[thing.slot + PRICE] = gemsNeeded(thing, world);
  },
  refit(thing, { slots }, world) {
    slots[thing.slot + PRICE] = gemsNeeded(thing, world);
  },
  onEnter(play, thing) {
    if (thing.fields.instant) return;
    const reason = whyShut(play, thing);
    if (reason) play.emit(thing, 'exit-shut', reason);
    else finish(play, thing);
  },
  onSignal(play, thing, liveWires) {
    if (!powerChanged(play, thing, thing.slot + POWER, liveWires) || !isOpen(thing, play.state))
      return;
    if (thing.fields.instant || play.isTouching(thing)) finish(play, thing);
  },
});

function finish(play: Play, thing: Exit): void {
  pay(thing.fields, play.state, thing.slot + HAS_PAID);
  play.state.finished = true;
  play.emit(thing, 'exit');
}

function isOpen(thing: Exit, state: State): boolean {
  return (
    !awaitsWires(thing, state) &&
    lacks(thing.fields, state, thing.slot + HAS_PAID) === null &&
    gemsMissing(thing, state) <= 0
  );
}

function whyShut({ world, state }: Play, thing: Exit): string | null {
  if (awaitsWires(thing, state)) return 'It opens from somewhere else';
  // Gems in its own cell are picked up in this same step.
  const missing =
    gemsMissing(thing, state) - thing.span.things.filter((other) => isGemLeft(other, state)).length;
  if (missing > 0) return missing === 1 ? '1 gem is missing' : `${missing} gems are missing`;
  return whyLacking(thing.fields, state, thing.slot + HAS_PAID, world);
}

function awaitsWires(thing: Exit, { slots }: State): boolean {
  return isWired(thing) && slots[thing.slot + POWER] === 0;
}

function gemsNeeded({ fields }: Exit, world: World): number {
  return fields.gems ? gemsIn(world) : 0;
}

function gemsMissing({ slot }: Thing, state: State): number {
  return state.slots[slot + PRICE] - gemsHeld(state);
}

function instantFault(thing: Exit): Fault | null {
  const { instant, gems, needs } = thing.fields;
  if (!instant || (isWired(thing) && !gems && needs === undefined)) return null;
  const message = isWired(thing)
    ? 'is instant, so only its wires open it. Remove "gems" and "needs".'
    : 'is instant, but nothing is wired to it. Give it a "name", and put that in the "targets" of something.';
  return { severity: 'error', field: 'instant', message };
}
