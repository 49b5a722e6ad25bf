import { readdirSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { LARGE_SPRITES, SPRITES } from '../../assets/scripts/sprites';
import { hasSharpPicture, isOneObject } from '../../assets/scripts/textures';
import { BUILT_IN_MATERIALS } from '../../src/engine/world/built-in-materials';
import { distance, readAsset } from './helpers';

const open = (path: string) => sharp(readAsset(path));

/** Of red, green and blue, over black. Sharp's `stats` takes far longer, as it works out much else. */
async function means(path: string) {
  const data = await open(path).flatten().toColourspace('srgb').raw().toBuffer();
  return [0, 1, 2].map((part) => {
    let sum = 0;
    for (let i = part; i < data.length; i += 3) sum += data[i];
    return (3 * sum) / data.length;
  });
}

const channel = (path: string, index: 0 | 1 | 2) =>
  open(path).extractChannel(index).raw().toBuffer();

function transposed(data: Uint8Array) {
  const turned = Buffer.alloc(data.length);
  for (let i = 0; i < data.length; i++) turned[i] = data[(i & 511) * 512 + (i >> 9)];
  return turned;
}

/** The mean difference between a row and the one that is so far to the right and down. A picture repeats both ways. */
function step(data: Uint8Array, y: number, right: number, down: number) {
  const [row, other] = [y * 512, ((y + down) & 511) * 512];
  let sum = 0;
  for (let x = 0; x < 512; x++) sum += Math.abs(data[row + x] - data[other + ((x + right) & 511)]);
  return sum / 512;
}

const ROWS = Array.from({ length: 512 }, (_, y) => y);

describe.each(Object.keys(BUILT_IN_MATERIALS))('%s', (name) => {
  const [color, relief] = ['webp', 'relief.webp'].map((end) => `textures/fine/${name}.${end}`);

  it('is 512 pixels square, with an opaque and lossless relief', async () => {
    const { hasAlpha } = await open(`textures/${name}.png`).metadata();
    expect(await open(color).metadata()).toMatchObject({ width: 512, height: 512, hasAlpha });
    expect(await open(relief).metadata()).toMatchObject({
      width: 512,
      height: 512,
      hasAlpha: false,
    });
    expect(readAsset(relief).toString('latin1', 12, 16)).toBe('VP8L');
  });

  it('has the colour of its small picture, so the change is not seen from afar', async () => {
    expect(distance(await means(`textures/${name}.png`), await means(color))).toBeLessThan(16);
  });

  it('has seams no sharper than its inside', { tags: 'proof' }, async () => {
    for (const at of [await channel(color, 1), await channel(relief, 0)]) {
      for (const way of [at, transposed(at)]) {
        const [seam, ...inside] = ROWS.map((y) => step(way, y, 0, -1));
        expect(seam).toBeLessThanOrEqual(1.3 * Math.max(...inside) + 1);
      }
    }
  });

  it(
    isOneObject(name) ? 'is the same in each cell' : 'differs from cell to cell',
    { tags: 'proof' },
    async () => {
      const at = await channel(isOneObject(name) ? relief : color, isOneObject(name) ? 0 : 1);
      const difference = ROWS.reduce((sum, y) => sum + step(at, y, 256, 0), 0) / 512;
      if (isOneObject(name)) expect(difference).toBe(0);
      else expect(difference).toBeGreaterThan(1);
    },
  );
});

it('sinks the joints of brickwork below its face', async () => {
  const height = await channel('textures/fine/brick.relief.webp', 0);
  expect(height[512 + 22]).toBeLessThan(height[9 * 512 + 22] - 25);
});

it('polishes only the floors that should reflect, and lights only what should glow', async () => {
  const of = (name: string) => means(`textures/fine/${name}.relief.webp`);
  for (const name of ['marble', 'checker', 'parquet', 'chevron', 'travertine', 'water'])
    expect((await of(name))[1] / 255, name).toBeGreaterThan(0.6);
  for (const name of ['flagstone', 'boards', 'carpet', 'rug', 'grass', 'cobble'])
    expect((await of(name))[1] / 255, name).toBeLessThan(0.5);
  expect((await of('furnace'))[2]).toBeGreaterThan(128);
  expect((await of('brick'))[2]).toBe(0);
});

it.each(Object.keys(SPRITES))('has the sprite %s at twice the size', async (name) => {
  const { width, height } = await open(`sprites/${name}.png`).metadata();
  expect(await open(`sprites/fine/${name}.webp`).metadata()).toMatchObject({
    width: 2 * width,
    height: 2 * height,
    hasAlpha: true,
  });
});

it('has a sharp picture, of 512 pixels a cell, for each detailed material and large sprite', async () => {
  const paths = [
    ...Object.keys(BUILT_IN_MATERIALS)
      .filter(hasSharpPicture)
      .map((name) => `textures/sharp/${name}${isOneObject(name) ? '' : '.2x2'}.webp`),
    ...Object.keys(LARGE_SPRITES).map((name) => `sprites/sharp/${name}.webp`),
  ];
  const files = ['textures/sharp', 'sprites/sharp'].flatMap((folder) =>
    readdirSync(`assets/${folder}`).map((file) => `${folder}/${file}`),
  );
  expect(files.sort()).toEqual(paths.sort());
  for (const path of paths) {
    const side = path.includes('2x2') ? 1024 : 512;
    expect(await open(path).metadata(), path).toMatchObject({ width: side, height: side });
  }
});

it('keeps all the assets under 25 MB', () => {
  const files = readdirSync('assets', { recursive: true, encoding: 'utf8' });
  expect(files.reduce((sum, file) => sum + statSync(`assets/${file}`).size, 0)).toBeLessThan(25e6);
});
