import * as z from 'zod/mini';
import {
  described,
  fieldWithDefault,
  numberBetween,
  optionalField,
  soundField,
} from '../model/fields';
import { defineKind, FLAG, type Kind } from '../model/kind';
import { wiresField } from './parts/fields';
import { isWired, POWERED, powerChanged, tooFewWires } from './parts/wiring';

const ON = 0;
const POWER = 1;

export const sound: Kind = defineKind({
  name: 'sound',
  summary:
    'An unseen source of a sound that goes on and on. If anything targets it, it starts when its ' +
    'wires go live, and stops when they go dead.',
  fields: z.strictObject({
    sound: described(
      soundField('sound'),
      'What is heard: a built-in loop, or one of the map\'s "sounds".',
    ),
    volume: fieldWithDefault(numberBetween(0, 1), 0.8, 'How loud it is from close by.'),
    radius: fieldWithDefault(numberBetween(0.5, 32), 10, 'How far it carries, round corners too.'),
    on: optionalField(
      z.boolean(),
      'Whether it starts on. Default true, unless anything targets it.',
    ),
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
