import { describe, expect, it } from 'vitest';
import { rgb } from '../../assets/scripts/paint/color';
import { BUILT_IN_MATERIALS } from '../../src/engine/world/built-in-materials';
import { averageColor, columnsOf, distance, readPicture, seamSharpness } from './helpers';

const materials = Object.entries(BUILT_IN_MATERIALS).map(([name, { color }]) => {
  const picture = readPicture(`textures/${name}.png`);
  return { name, picture, flat: rgb(color), average: averageColor(picture.rows.flat()) };
});

describe.each(materials)('$name', ({ picture, flat, average }) => {
  it('is a small, opaque 128 by 128 picture', () => {
    expect(picture).toMatchObject({ width: 128, height: 128, hasAlpha: false });
    expect(picture.bytes).toBeLessThanOrEqual(12_000);
  });

  // A joint on the tile's edge is one of many alike, and may be the sharpest by chance.
  it('has seams no sharper than its inside', () => {
    expect(seamSharpness(picture.rows)).toBeLessThan(1.15);
    expect(seamSharpness(columnsOf(picture))).toBeLessThan(1.15);
  });

  it('has a flat colour near its average', () => {
    expect(distance(flat, average)).toBeLessThan(20);
  });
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
