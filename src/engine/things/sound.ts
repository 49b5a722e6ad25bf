import * as z from 'zod/mini';
import { numberBetween, soundField } from '../model/fields';
import { defineKind, FLAG, type Kind } from '../model/kind';
import { wiresField } from './parts/fields';
import { isWired, POWERED, powerChanged, tooFewWires } from './parts/wiring';

const ON = 0;
const POWER = 1;

export const sound: Kind = defineKind({
  name: 'sound',
  fields: z.strictObject({
    sound: soundField('sound'),
    volume: z._default(numberBetween(0, 1), 0.8),
    radius: z._default(numberBetween(0.5, 32), 10),
    on: z.optional(z.boolean()),
    wires: wiresField,
  }),
  isScenery: () => true,
  state: { on: '1 while it sounds.', powered: POWERED },
  ranges: () => [FLAG, FLAG],

  fault: tooFewWires,
  hum: ({ sound, volume, radius }) => ({ sound: `loop-${sound}`, volume, radius }),
  isActive: ({ slot }, { slots }) => slots[slot + ON] === 1,

  begin({ state }, thing) {
    state.slots[thing.slot + ON] = Number(thing.fields.on ?? !isWired(thing));
  },
  onSignal(play, thing, liveWires) {
    const { slots } = play.state;
    if (!powerChanged(play, thing, thing.slot + POWER, liveWires)) return;
    slots[thing.slot + ON] = slots[thing.slot + POWER];
  },
});
