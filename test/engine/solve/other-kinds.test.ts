// The proof must hold for kinds that it has never heard of.
import { expect, test, vi } from 'vitest';
import { corridor, solved, verdictOf } from './support';

vi.mock('../../../src/engine/things/kinds', async (original) => {
  const z = await import('zod/mini');
  const { setHeld } = await import('../../../src/engine/model/state');
  const { targetsField } = await import('../../../src/engine/things/parts/fields');
  const { targetNames } = await import('../../../src/engine/things/parts/wiring');
  const plain = { summary: '', fields: z.strictObject({}), state: { count: '' } };
  const clock = {
    ...plain,
    name: 'clock',
    fields: z.strictObject({ targets: targetsField }),
    begin: (play, thing) => play.wake(thing),
    onTick(play, thing) {
      if (play.state.tick < 300) return true;
      play.state.slots[thing.slot] = 1;
      play.signal(thing);
      return false;
    },
    targets: targetNames,
    isOn: ({ slot }, { slots }) => slots[slot] === 1,
  };
  const chest = {
    ...plain,
    name: 'chest',
    prompt: ({ slot }, { slots }) => (slots[slot] ? null : 'Open'),
    onUse({ state }, { slot }) {
      state.slots[slot] = 1;
      setHeld(state, 'red', 1);
    },
  };
  const sundial = { ...clock, name: 'sundial', behaviour: () => ({ live: 'anytime' }) };
  return { ...(await original<object>()), clock, chest, sundial };
});

const legend = {
  c: { thing: { kind: 'clock', targets: 'gate' } },
  u: { thing: { kind: 'sundial', targets: 'gate' } },
  h: { thing: { kind: 'chest' } },
  T: { thing: { kind: 'door', name: 'gate' } },
};

test.each(['..TE#c', '..TE#u'])('a kind that fires by itself is waited for: %s', (row) => {
  expect(solved(corridor(row, legend)).ticks).toBeGreaterThan(300);
});

test('a kind that gives a key without saying so is tried', () => {
  solved(corridor('.h.RE', legend));
});

test('nothing is proved where a kind that declares nothing can act', () => {
  expect(verdictOf(corridor('..T#Ec', legend))).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringContaining('there is no telling what the clock at 6,1 may do'),
  });
});

test('it is still proved if the kind declares itself, or cannot act', () => {
  expect(verdictOf(corridor('..T#Eu', legend)).verdict).toBe('unsolvable');
  expect(verdictOf(corridor('..RE#h', legend)).verdict).toBe('unsolvable');
});
