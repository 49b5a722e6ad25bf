import fc from 'fast-check';
import { expect, it } from 'vitest';
import { summarize } from '../../../src/engine/map/summary';
import { SIDE_NAMES } from '../../../src/engine/math/sides';
import { toUnits } from '../../../src/engine/math/units';
import { startAt } from '../../../src/engine/sim/start';
import { EVERY_FEATURE } from '../../support/every-feature';
import { withOddValues } from '../../support/odd-values';
import { sampledTest } from '../../support/sampled';
import { load } from './support';

const SETTINGS = { seed: 1, numRuns: 800 };

const legend = {
  a: { floor: 0.25 },
  b: { floor: 0.3, ceiling: 2 },
  c: { ceiling: 0.6 },
  d: { ceiling: 0.4 },
  M: { mirror: true },
  G: { thing: { kind: 'door', axis: 'x' } },
  O: { thing: { kind: 'pane', axis: 'y' } },
  C: {
    thing: [
      { kind: 'prop', picture: 'urn' },
      { kind: 'dot', size: 3 },
    ],
  },
  L: { thing: { kind: 'lift', rise: 0.2, raised: true } },
};

sampledTest(
  'accepts a start exactly where the simulation does',
  { few: 250, all: 800 },
  (cases) => {
    const row = fc.string({
      unit: fc.constantFrom(...'....#abcdMGOCL'),
      minLength: 3,
      maxLength: 3,
    });
    const coordinate = fc.integer({ min: -9, max: 49 }).map((n) => n / 20);
    const outer = fc.tuple(fc.nat(2), fc.nat(3)).map(([i, side]) => ({
      at: [
        [i, 0],
        [2, i],
        [i, 2],
        [0, i],
      ][side],
      side: SIDE_NAMES[side],
    }));
    const portals = fc.array(fc.record({ from: outer, to: outer }), { maxLength: 2 });
    const rooms = fc.record({ grid: fc.array(row, { minLength: 3, maxLength: 3 }), portals });
    fc.assert(
      fc.property(rooms, coordinate, coordinate, (room, x, y) => {
        const { world } = load({ ...room, legend });
        fc.pre(world !== null);
        expect(startAt(world, world.start)).not.toBeNull();
        const tile = legend[room.grid[Math.round(y)][Math.round(x)]];
        const z = toUnits(tile?.floor ?? tile?.thing?.rise ?? 0);
        const state = startAt(world, { x: toUnits(x), y: toUnits(y), z, heading: 0 });
        expect(load({ ...room, legend, start: { at: [x, y] } }).world !== null).toBe(
          state !== null,
        );
      }),
      { ...SETTINGS, numRuns: cases },
    );
  },
);

const SAMPLE = {
  version: 1,
  name: 'Sample',
  start: { at: [0, 0, 0], heading: 90 },
  fog: { color: 'red', distance: 9 },
  wall: 'own',
  textures: { own: { image: 'a.png', color: 'tan' } },
  legend,
  storeys: [{ z: 0, grid: ['.aG', [0, 1, 0]] }, { grid: ['C#.', 'M..'] }],
  portals: [{ from: { at: [0, 0], side: 'north' }, to: { at: [2, 0, 1], side: 'east' }, width: 1 }],
  things: [
    { kind: 'switch', at: [0, 1], targets: ['g'] },
    { kind: 'door', at: [2, 1], name: 'g', axis: 'x' },
  ],
};

function expectSoundAnswer(text) {
  const loaded = load(text);
  expect(loaded.world === null).toBe(loaded.problems.some(({ severity }) => severity === 'error'));
  if (loaded.world) expect(startAt(loaded.world, loaded.world.start)).not.toBeNull();
  expect(summarize(loaded).start === null).toBe(loaded.world === null);
  for (const { line, column, message } of loaded.problems) {
    expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
    expect(message).not.toMatch(/undefined|NaN|\[object/);
  }
}

const SAMPLES = [
  ['a plain map', SAMPLE],
  ['a map with every feature', { ...EVERY_FEATURE, sounds: { hum: 'a.wav' }, music: 'hum' }],
] as const;

it.each(SAMPLES)(
  'answers soundly when any one value of %s is replaced or removed',
  { tags: 'proof' },
  (_, sample) => {
    expect(load(sample).problems).toEqual([]);
    for (const text of withOddValues(sample)) expectSoundAnswer(text);
  },
);

it.each(SAMPLES)('answers soundly when the text of %s is damaged', (_, sample) => {
  const text = JSON.stringify(sample, null, 1);
  const typed = fc.string({ unit: fc.constantFrom(...'[]{}",:\\/*-.e01a \n'), maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(12), typed, (at, cut, added) =>
      expectSoundAnswer(text.slice(0, at) + added + text.slice(at + cut)),
    ),
    SETTINGS,
  );
});
