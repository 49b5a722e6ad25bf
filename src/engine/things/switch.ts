import * as z from 'zod/mini';
import { defineKind, FLAG, type Kind, type Play } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import { sideField, targetsField, timerField, wiresField } from './parts/fields';
import {
  countDown,
  describeHold,
  HELD,
  HOLD_RANGE,
  onceWithTimer,
  setHold,
  ticksIn,
} from './parts/hold';
import { look } from './parts/looks';
import {
  itemsNeeded,
  lacks,
  needsFields,
  nothingToConsume,
  PAID,
  pay,
  whyLacking,
} from './parts/needs';
import { POWERED, powerChanged, targetNames, tooFewWires } from './parts/wiring';

const HOLD = 0;
const POWER = 1;
const HAS_PAID = 2;

const SOUNDS = { on: 'switch-on', off: 'switch-off' };

export const wallSwitch: Kind = defineKind({
  name: 'switch',
  sounds: ['switch-on', 'switch-off', 'door-tick', 'door-locked'],
  fields: z.strictObject({
    targets: targetsField,
    side: sideField,
    on: z._default(z.boolean(), false),
    timer: z.optional(timerField),
    once: z._default(z.boolean(), false),
    wires: wiresField,
    ...needsFields,
  }),
  gameplay: ['side', 'on', 'timer', 'once', 'wires', 'needs', 'consume'],
  state: { hold: describeHold('on'), powered: POWERED, paid: PAID },
  ranges: () => [HOLD_RANGE, FLAG, FLAG],
  itemsNeeded,

  fault: (thing) => onceWithTimer(thing) ?? nothingToConsume(thing.fields) ?? tooFewWires(thing),
  fixture: ({ fields: { side } }) => ({ hangs: { side } }),
  looks: () => [
    look('switch-off', 0x9a7b3c, 0.3, 0.5, { pose: 'wall' }),
    look('switch-on', 0xe8c460, 0.3, 0.5, { pose: 'wall' }),
  ],
  currentLook: (thing, state) => Number(isOn(thing, state)),

  begin(play, thing) {
    if (thing.fields.on) hold(play, thing, ticksIn(thing.fields.timer) || HELD);
  },
  prompt(thing, state, world) {
    const { once, timer } = thing.fields;
    if (once && isOn(thing, state)) return null;
    const action = !isOn(thing, state) ? 'Switch on' : timer ? 'Wind it up again' : 'Switch off';
    return whyLacking(thing.fields, state, thing.slot + HAS_PAID, world) ?? action;
  },
  refuses: ({ fields, slot }, state) => lacks(fields, state, slot + HAS_PAID) !== null,
  onUse(play, thing) {
    const reason = whyLacking(thing.fields, play.state, thing.slot + HAS_PAID, play.world);
    if (reason) return play.emit(thing, 'door-locked', reason);
    pay(thing.fields, play.state, thing.slot + HAS_PAID);
    hold(play, thing, ticksIn(thing.fields.timer) || (isOn(thing, play.state) ? 0 : HELD));
  },
  onTick(play, thing) {
    const { slots } = play.state;
    if (slots[thing.slot + HOLD] === 1) hold(play, thing, 0);
    if (slots[thing.slot + HOLD] <= 0) return false;
    countDown(play, thing, thing.slot + HOLD);
    return true;
  },

  behaviour: ({ once, timer }) => ({ live: once ? Infinity : ticksIn(timer) || 'toggle' }),
  itemsToPower: ({ fields: { needs, on }, sources }) =>
    needs === undefined || on || sources.length > 0 ? [] : [needs],
  targets: targetNames,
  isOn,
  onSignal(play, thing, liveWires) {
    const { slots } = play.state;
    if (!powerChanged(play, thing, thing.slot + POWER, liveWires)) return;
    const { once, timer } = thing.fields;
    if (slots[thing.slot + POWER]) hold(play, thing, ticksIn(timer) || HELD);
    else if (!once && !timer) hold(play, thing, 0);
  },
});

function isOn({ slot }: Thing, { slots }: State): boolean {
  return slots[slot + HOLD] !== 0;
}

function hold(play: Play, thing: Thing, ticks: number): void {
  setHold(play, thing, thing.slot + HOLD, ticks, SOUNDS);
}
