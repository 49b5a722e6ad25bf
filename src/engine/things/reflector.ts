import * as z from 'zod/mini';
import { defineKind, FLAG, type Kind } from '../model/kind';

const SLANTS = ['/', '\\'] as const;

export const reflector: Kind = defineKind({
  name: 'reflector',
  most: 2000,
  sounds: ['reflector'],
  fields: z.strictObject({
    slant: z._default(z.enum(SLANTS), '/'),
    turnable: z._default(z.boolean(), true),
  }),
  gameplay: ['slant', 'turnable'],
  state: { slant: '0 while it lies from south-west to north-east, and 1 the other way.' },
  ranges: () => [FLAG],
  behaviour: () => ({}),

  fixture: () => ({ mirror: { slot: 'slant' }, blockHeight: Infinity }),

  begin({ state }, { slot, fields }) {
    state.slots[slot] = SLANTS.indexOf(fields.slant);
  },
  fillsCell: true,
  prompt: ({ fields }) => (fields.turnable ? 'Turn the reflector' : null),
  onUse(play, thing) {
    play.state.slots[thing.slot] ^= 1;
    play.emit(thing, 'reflector');
    play.reshape(thing);
  },
});
