import fc from 'fast-check';
import { expect } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { clearanceAt } from '../../../src/engine/model/body';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { restoreSnapshot } from '../../../src/engine/replay/restore';
import { step } from '../../../src/engine/sim/step';
import { randomInputs, Walker } from '../sim/walker';
import { sampledTest } from '../../support/sampled';

const wired = { name: 'x' };
const legend = {
  '@': { thing: { kind: 'lamp', ...wired } },
  ',': { ceiling: 2.25 },
  '^': { floor: 1.25, ceiling: 2.25 },
  _: { ceiling: 0.6 },
  a: { thing: { kind: 'door', axis: 'x', timer: 0.1 } },
  b: { thing: { kind: 'door', axis: 'y', ...wired } },
  L: { ceiling: 2, thing: { kind: 'lift' } },
  W: { ceiling: 2, thing: { kind: 'lift', raised: true, ...wired } },
  X: { ceiling: 2, thing: [{ kind: 'lift' }, { kind: 'door', axis: 'x', timer: 0.2 }] },
  S: { thing: { kind: 'secret' } },
  p: { thing: { kind: 'plate', targets: 'x', timer: 0.3 } },
  c: { thing: { kind: 'lamp', switchable: true, targets: 'x' } },
  u: { ceiling: 2, thing: { kind: 'prop', picture: 'urn' } },
  K: { ceiling: 2, thing: { kind: 'crate' } },
  B: { thing: { kind: 'beam', toward: 'east', ...wired } },
  R: { thing: { kind: 'receiver' } },
  '/': { thing: { kind: 'reflector', slant: '/' } },
  '&': {
    thing: [
      { kind: 'plate', targets: 'flip' },
      { kind: 'logic', name: 'flip', rule: 'toggle', targets: 'x' },
    ],
  },
  i: { thing: { kind: 'item', name: 'cog' } },
  h: { thing: { kind: 'person', says: [{ text: 'Hello.', targets: 'x' }] } },
  O: { shape: { form: 'wall', from: [-0.3, -0.2], to: [0.3, 0.3], top: 0.4 } },
};

const cells = (count: number) =>
  fc.string({
    unit: fc.constantFrom(...'.,^_abLLWXSppcuKKBR/&ihO'),
    minLength: count,
    maxLength: count,
  });

/** Nine cells of machinery, whose east side leads to its south side. The start is in the middle. */
const rooms = fc.tuple(cells(3), cells(2), cells(3)).map(([north, [west, east], south]) => ({
  legend,
  grid: [north, `${west}@${east}`, south],
  start: { at: [1, 1] },
  portals: [{ from: { at: [2, 1], side: 'east' }, to: { at: [1, 2], side: 'south' } }],
}));

sampledTest(
  'among moving things the body always fits, and left alone everything comes to rest',
  { few: 70, all: 200 },
  (cases) => {
    fc.assert(
      fc.property(rooms, fc.nat(), (room, seed) => {
        const walker = new Walker(room);
        const { world, state } = walker;
        for (const input of randomInputs(new Random(seed), 1500)) {
          step(world, state, input);
          const around = clearanceAt(world, state, 0, 0, 0);
          if (!around) expect.fail(`The body does not fit at tick ${state.tick}.`);
          if (state.player.arc === 0 && around.floor !== state.player.z) {
            expect.fail(`The feet have left the floor at tick ${state.tick}.`);
          }
        }
        const rested = walker.hold(600).state.slots.slice();
        expect(walker.hold(7).state.slots).toEqual(rested);
      }),
      { seed: 1, numRuns: cases },
    );
  },
);

sampledTest(
  'among moving things a snapshot of any tick plays on as the game does',
  { few: 8, all: 25 },
  (cases) => {
    fc.assert(
      fc.property(rooms, fc.nat(), (room, seed) => {
        const { world, state } = new Walker(room);
        for (const input of randomInputs(new Random(seed), 200)) {
          const restored = restoreSnapshot(world, takeSnapshot(world, state)).state!;
          step(world, state, input);
          step(world, restored, input);
          expect([restored.player, restored.slots.join()]).toEqual([
            state.player,
            state.slots.join(),
          ]);
        }
      }),
      { seed: 1, numRuns: cases },
    );
  },
);
