import { describe, expect, it } from 'vitest';
import { rgb } from '../../assets/scripts/paint/color';
import { KEY_MARKS } from '../../assets/scripts/paint/key-marks';
import { KEY_COLORS } from '../../src/engine/model/state';
import { BUILT_IN_MATERIALS } from '../../src/engine/world/built-in-materials';
import { averageColor, columnsOf, distance, mean, readPicture, seamSharpness } from './helpers';

const SEE_THROUGH = ['glass', 'grate'];

const materials = Object.entries(BUILT_IN_MATERIALS).map(([name, { color }]) => {
  const picture = readPicture(`textures/${name}.png`);
  return { name, picture, flat: rgb(color), average: averageColor(picture.rows.flat()) };
});

describe.each(materials)('$name', ({ name, picture }) => {
  it('is a small 128 by 128 picture', () => {
    expect(picture).toMatchObject({
      width: 128,
      height: 128,
      hasAlpha: SEE_THROUGH.includes(name),
    });
    expect(picture.bytes).toBeLessThanOrEqual(12_000);
  });

  // A joint on the tile's edge is one of many alike, and may be the sharpest by chance.
  it('has seams no sharper than its inside', () => {
    expect(seamSharpness(picture.rows)).toBeLessThan(1.15);
    expect(seamSharpness(columnsOf(picture))).toBeLessThan(1.15);
  });
});

const plain = materials.filter(
  ({ name }) => !name.startsWith('door-') && !SEE_THROUGH.includes(name),
);

it.each(plain)('gives $name a flat colour near its average', ({ flat, average }) => {
  expect(distance(flat, average)).toBeLessThan(20);
});

describe.each(KEY_COLORS)('the %s door', (color) => {
  const { picture, flat } = materials.find(({ name }) => name === `door-${color}`)!;
  const key = rgb(KEY_MARKS[color].hex);

  it('shows its key’s colour over a fifth of its face', () => {
    const matches = picture.rows.flat().map((pixel) => Number(distance(pixel, key) < 80));
    expect(mean(matches)).toBeGreaterThan(0.2);
  });

  it('has its key’s colour as its flat colour', () => expect(distance(flat, key)).toBeLessThan(70));
});

it.each(materials.filter(({ name }) => /^(door|gate)/.test(name)))(
  'parts $name down the middle',
  ({ picture }) => {
    const brightness = columnsOf(picture).map((column) => mean(column.flat()));
    expect(Math.max(brightness[63], brightness[64])).toBeLessThan(
      0.7 * Math.min(brightness[61], brightness[66]),
    );
  },
);

it('makes glass about a fifth opaque, in a solid frame', () => {
  const { alphas } = readPicture('textures/glass.png');
  expect(mean(alphas.slice(16, -16).flatMap((row) => row.slice(16, -16))) / 255).toBeCloseTo(
    0.2,
    1,
  );
  expect(Math.min(...alphas[0], ...alphas.map((row) => row[0]))).toBe(255);
});

it('leaves a grate clear between solid bars', () => {
  const row = readPicture('textures/grate.png').alphas[32];
  expect([row[0], row[8], row[16], row[24]]).toEqual([0, 255, 0, 255]);
});

describe('the sixteen numbered walls', () => {
  const walls = materials.slice(0, 16);
  const pairs = walls.flatMap((a, index) => walls.slice(index + 1).map((b) => ({ a, b })));
  const lookalikes = (key: 'flat' | 'average', limit: number): string[] =>
    pairs
      .filter(({ a, b }) => distance(a[key], b[key]) < limit)
      .map(({ a, b }) => `${a.name} and ${b.name}`);

  it('differ as pictures, even from afar', () => expect(lookalikes('average', 18)).toEqual([]));
  it('differ as flat colours', () => expect(lookalikes('flat', 30)).toEqual([]));
});

it('leaves paint neutral and near white, for tinting', () => {
  const paint = averageColor(readPicture('textures/paint.png').rows.flat());
  expect(Math.min(...paint)).toBeGreaterThan(230);
  expect(Math.max(...paint) - Math.min(...paint)).toBeLessThan(3);
});
