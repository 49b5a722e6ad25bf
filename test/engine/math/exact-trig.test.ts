import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { exactCosine, exactSine } from '../../../src/engine/math/exact-trig';

const HEADINGS = Array.from({ length: 36000 }, (_, heading) => heading);

test('the sine table is pinned, bit for bit, as every recording depends on it', () => {
  const bytes = Buffer.alloc(HEADINGS.length * 8);
  for (const heading of HEADINGS) bytes.writeDoubleLE(exactSine(heading), heading * 8);
  expect(createHash('sha256').update(bytes).digest('hex')).toMatchInlineSnapshot(
    `"92f134f2ea5a78f7f6aa4396ae2ad65a6f66871e4c96292f4ed023569658f326"`,
  );
});

test('it agrees with Math.sin and Math.cos', () => {
  const errors = HEADINGS.map((heading) => {
    const radians = (heading * Math.PI) / 18000;
    return Math.hypot(
      exactSine(heading) - Math.sin(radians),
      exactCosine(heading) - Math.cos(radians),
    );
  });
  expect(Math.max(...errors)).toBeLessThan(1e-14);
});

test('the compass points are exact', () => {
  expect([0, 9000, 18000, 27000].map(exactSine)).toEqual([0, 1, 0, -1]);
  expect([0, 9000, 18000, 27000].map(exactCosine)).toEqual([1, 0, -1, 0]);
  expect(exactSine(4500)).toBe(exactCosine(4500));
});
