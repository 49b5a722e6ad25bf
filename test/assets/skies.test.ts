import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { SKIES } from '../../src/engine/world/built-in-materials';
import { distance, mean, readAsset, seamSharpness } from './helpers';

async function columnsOf(path: string) {
  const { data, info } = await sharp(readAsset(path)).raw().toBuffer({ resolveWithObject: true });
  return Array.from({ length: info.width }, (_, x) =>
    Array.from({ length: info.height }, (_, y) => {
      const at = 3 * (y * info.width + x);
      return [data[at], data[at + 1], data[at + 2]];
    }),
  );
}

describe.each(SKIES)('the %s sky', (name) => {
  const path = `skies/${name}.webp`;

  it('is a small, opaque 1024 by 320 panorama, with a copy of twice the size', async () => {
    const sizeOf = (file: string) => sharp(readAsset(file)).metadata();
    expect(await sizeOf(path)).toMatchObject({ width: 1024, height: 320, hasAlpha: false });
    expect(await sizeOf(`skies/sharp/${name}.webp`)).toMatchObject({ width: 2048, height: 640 });
    expect(readAsset(path).length).toBeLessThanOrEqual(150_000);
  });

  it('joins left to right, and has land below the horizon that ends in one colour', async () => {
    const columns = await columnsOf(path);
    expect(seamSharpness(columns)).toBeLessThan(1);
    const brightness = (y: number) => mean(columns.flatMap((column) => column[y]));
    expect(brightness(290)).toBeLessThan(0.7 * brightness(220));
    const feet = columns.map((column) => distance(column[319], columns[0][319]));
    expect(Math.max(...feet)).toBeLessThan(20);
  });
});
