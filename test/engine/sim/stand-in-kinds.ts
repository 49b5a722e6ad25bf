// The least that exercises each hook. Tests put these in place of things/kinds.ts.
import * as z from 'zod/mini';
import { CELL } from '../../../src/engine/math/units';
import { defineKind } from '../../../src/engine/model/kind';
import { keyBit } from '../../../src/engine/model/state';

export { dot } from '../../../src/engine/things/dot';

export const goal = defineKind({
  name: 'goal',
  summary: 'Finishes.',
  fields: z.strictObject({}),
  onEnter: ({ state }) => void (state.finished = true),
});

export const token = defineKind({
  name: 'token',
  summary: 'Gives the red key.',
  fields: z.strictObject({}),
  onEnter: ({ state }) => void (state.keys |= keyBit('red')),
});

export const button = defineKind({
  name: 'button',
  summary: 'Counts its uses, and is on after an odd number.',
  fields: z.strictObject({ opens: z._default(z.array(z.string()), []) }),
  state: { timesUsed: 'How often it was used.' },
  prompt: () => 'Press',
  onUse(play, thing) {
    play.state.slots[thing.slot]++;
    play.signal(thing);
  },
  targets: ({ opens }) => opens,
  isOn: (thing, state) => state.slots[thing.slot] % 2 === 1,
});

export const gate = defineKind({
  name: 'gate',
  summary: 'Opens while a wire is live, and shuts again.',
  fields: z.strictObject({
    ticks: z._default(z.number(), 20),
    paint: z._default(z.string(), 'iron'),
  }),
  gameplay: ['ticks'],
  state: { gap: 'How far it is open.', goal: 'How far it should be.' },
  shape: ({ paint }) => ({ panel: { axis: 'y', material: paint, gapSlot: 'gap' } }),
  onSignal(play, thing, liveWires) {
    play.state.slots[thing.slot + 1] = liveWires > 0 ? CELL : 0;
    play.wake(thing);
  },
  onTick(play, { slot, fields }) {
    const left = play.state.slots[slot + 1] - play.state.slots[slot];
    if (left !== 0)
      play.move(slot, play.state.slots[slot] + (Math.sign(left) * CELL) / fields.ticks);
    return left !== 0;
  },
});
