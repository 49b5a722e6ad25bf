import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildMap } from '../../../src/engine/generate/build';
import { generateMap } from '../../../src/engine/generate/generate';
import { loadMap } from '../../../src/engine/map/load';
import { writeMap } from '../../../src/engine/map/write';
import { STYLE_NAMES } from '../../../src/engine/map/styles';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { Random } from '../../../src/engine/math/random';
import { solve } from '../../../src/engine/solve/solve';
import { sampledTest } from '../../support/sampled';

const worldOf = (map: object) => loadMap(JSON.stringify(map)).world!;
const firstTry = (seed: number, width: number, height: number) =>
  buildMap({ x: 0, y: 0, width, height }, new Random(seed), new Random(~seed));

test.each([
  [1, 5, 5, '99360ce08b4f'],
  [-2.5, 24, 17, '3cfa80db60b5'],
  [20270101, 64, 64, '040ce0fc0c7e'],
])('seed %d at %dx%d never changes by accident', (seed, width, height, sum) => {
  const text = generateMap({ seed, width, height });
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(sum);
});

// A saved Room of the day goes on only if its date still gives the same fingerprint.
test.each([
  [20261231, '7a0cf6a656a8ebad'],
  [20270101, '10dfbe6e79e283a6'],
  [20270214, '058415492a840164'],
])('the room of %d is styled, and plays as it did in version 1', (seed, print) => {
  const text = generateMap({ seed, width: 24, height: 24 });
  expect(STYLE_NAMES).toContain(JSON.parse(text).style);
  expect(fingerprint(loadMap(text).world!)).toBe(print);
});

sampledTest(
  'any seed and size gives plain ASCII JSON of that size, with every gem in reach',
  { few: 8, all: 25 },
  (cases) => {
    const side = fc.integer({ min: 5, max: 36 });
    const seed = fc.double({ noNaN: true, noDefaultInfinity: true });
    const property = fc.property(fc.record({ seed, width: side, height: side }), (options) => {
      const text = generateMap(options);
      expect(text).toMatch(/^[\n -~]+$/);
      const world = worldOf(JSON.parse(text));
      expect([world.width, world.height]).toEqual([options.width, options.height]);
      expect(solve(world, { everything: true }).verdict).toBe('solved');
    });
    // Two props and the exit could hem a gem in here.
    const tight = { seed: -7.973798413626799e39, width: 23, height: 14 };
    fc.assert(property, { seed: 1, numRuns: cases, examples: [[tight]] });
  },
);

// Trying again would hide a builder that is often wrong, so these look at first tries.
sampledTest('a small size is built without a problem', { few: 30, all: 18 * 18 }, (cases) => {
  for (let i = 0; i < cases; i++) {
    // With this stride, the cases are every size from 5x5 to 22x22, and the first few are spread.
    const size = (i * 37) % (18 * 18);
    const [width, height] = [5 + Math.floor(size / 18), 5 + (size % 18)];
    const { world, problems } = loadMap(writeMap(firstTry(width * 99 + height, width, height)!));
    expect(problems).toEqual([]);
    expect(solve(world!).verdict).toBe('solved');
  }
});

for (const [width, height, tags] of [
  [5, 1024, []],
  [1024, 5, []],
  [1024, 1024, ['proof']],
] satisfies [number, number, string[]][]) {
  test(`${width}x${height} keeps within the limits of a map`, { tags }, () => {
    expect(loadMap(writeMap(firstTry(1, width, height)!)).problems).toEqual([]);
  });
}

describe.each([1, 2, 3, 4, 5])('a house of 64x64 from seed %d', (seed) => {
  const map = JSON.parse(generateMap({ seed, width: 64, height: 64 }));
  const { things } = worldOf(map);

  test('pillars, props and the exit cut no floor off', () => {
    const props = things.filter(({ kind }) => ['prop', 'pane', 'exit'].includes(kind));
    const open = new Set<string>();
    map.grid.forEach((row: string, y: number) =>
      [...row].forEach((glyph, x) => {
        const { wall, mirror } = map.legend[glyph];
        if (!wall && !mirror) open.add(`${x},${y}`);
      }),
    );
    for (const { x, y } of props) open.delete(`${x},${y}`);
    const reached = new Set([map.start.at.join()]);
    for (const cell of reached) {
      const [x, y] = cell.split(',').map(Number);
      const around = [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`];
      for (const next of around) if (open.has(next)) reached.add(next);
    }
    expect(reached.size).toBe(open.size);
  });

  test('each of its four keys is needed', () => {
    const keys = Object.keys(map.legend).filter((glyph) => map.legend[glyph].thing?.kind === 'key');
    expect(keys).toHaveLength(4);
    for (const glyph of keys) {
      expect(glyph).toBe(map.legend[glyph].thing.color[0]);
      const legend = { ...map.legend, [glyph]: { ...map.legend[glyph], thing: undefined } };
      expect(solve(worldOf({ ...map, legend })).verdict).toBe('unsolvable');
    }
  });

  test('it has portals, several heights and lamps of more than one colour', () => {
    const lamps = things.filter(({ kind }) => kind === 'lamp');
    expect(map.portals.length).toBeGreaterThan(0);
    expect(new Set(things.map(({ span }) => span.floor)).size).toBeGreaterThan(4);
    expect(new Set(lamps.map(({ fields }) => fields.color)).size).toBeGreaterThan(1);
  });
});

test.each([
  { seed: 1, width: 4, height: 9 },
  { seed: 1, width: 9, height: 1025 },
  { seed: 1, width: 9.5, height: 9 },
  { seed: NaN, width: 9, height: 9 },
])('%o is refused', (options) => {
  expect(() => generateMap(options)).toThrow(RangeError);
});
