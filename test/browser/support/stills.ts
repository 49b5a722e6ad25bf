import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { drawSheets } from '../../../assets/scripts/frames';
import { openStudio } from '../../../src/cli/studio';
import { loadMap } from '../../../src/engine/map/load';
import { startState } from '../../../src/engine/sim/start';
import { PROJECT } from './site';

const SIZE = { width: 192, height: 108 };
/** The two filter textures differently, so the means of squares of pixels are compared. */
const SQUARE = 6;

/** For each example's opening view, how far Node's picture is from the GPU's: on average and at worst, out of 255. */
export async function compareStills() {
  const examples = readdirSync(join(PROJECT, 'maps/examples')).map((name) => {
    const file = join(PROJECT, 'maps/examples', name);
    return { name, file, mapText: readFileSync(file, 'utf8') };
  });
  const oneFrame = { replay: 'wait 0', frames: 1, columns: 1, scale: 1, jpegQuality: 1, ...SIZE };
  const frames = await drawSheets(
    examples.map(({ mapText }) => ({ ...oneFrame, mapText, quality: 'medium' })),
  );
  const results = [];
  for (const [i, { name, file, mapText }] of examples.entries()) {
    const world = loadMap(mapText).world!;
    const still = (await openStudio(world, { file })).drawView(startState(world), SIZE);
    const drawn = await sharp(frames[i]).ensureAlpha().raw().toBuffer();
    results.push({ name, ...distance(still.data, drawn) });
  }
  return results;
}

function distance(a: ArrayLike<number>, b: ArrayLike<number>) {
  const across = SIZE.width / SQUARE;
  const sums = new Float64Array((3 * across * SIZE.height) / SQUARE);
  for (let pixel = 0; pixel < SIZE.width * SIZE.height; pixel++) {
    const [x, y] = [pixel % SIZE.width, pixel / SIZE.width].map((at) => Math.floor(at / SQUARE));
    for (const part of [0, 1, 2]) {
      sums[3 * (y * across + x) + part] += a[4 * pixel + part] - b[4 * pixel + part];
    }
  }
  const gaps = sums.map((sum) => Math.abs(sum) / (SQUARE * SQUARE));
  return { mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length, worst: Math.max(...gaps) };
}
