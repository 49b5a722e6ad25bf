import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SPRITES } from '../../assets/scripts/sprites';
import { KEY_COLORS } from '../../src/engine/model/state';
import { mean, readPicture } from './helpers';

const NAMES = Object.keys(SPRITES);
const HANGING = /^lamp-(lantern|chandelier)/;
const FLOATING_OR_FLAT = /^(dot|halo|gem|key-|item-|switch-|plate-|picture-|lamp-sconce)/;
const ANIMATED = /^(key-.*|gem|exit|lamp-candles|lamp-brazier|clock|orrery|fountain)$/;

const pictures = Object.fromEntries(
  NAMES.map((name) => [name, readPicture(`sprites/${name}.png`)]),
);

const firstFrame = (name: string) => pictures[name].alphas.map((row) => row.slice(0, 128));

/** The box round what is solid in the first frame. */
function extentOf(name: string) {
  const rows = firstFrame(name);
  const ys = rows.flatMap((row, y) => (row.some((alpha) => alpha > 100) ? [y] : []));
  const xs = rows[0].flatMap((_, x) => (rows.some((row) => row[x] > 100) ? [x] : []));
  return { left: xs[0], right: xs.at(-1)!, top: ys[0], bottom: ys.at(-1)! };
}

it('has a file for each sprite, and no others', () => {
  const files = readdirSync(new URL('../../assets/sprites', import.meta.url)).filter(
    (name) => name !== 'fine' && name !== 'sharp',
  );
  expect(files.sort()).toEqual(NAMES.map((name) => `${name}.png`).sort());
});

describe.each(NAMES)('%s', (name) => {
  const { width, height, bytes, alphas, rows } = pictures[name];
  const frames = width / 128;

  it('is a small row of up to 12 square frames', () => {
    expect([height, width % 128]).toEqual([128, 0]);
    expect(frames).toBeLessThanOrEqual(12);
    expect(bytes / frames).toBeLessThanOrEqual(9_000);
  });

  it('moves only if it should', () => {
    const moves = rows.some((row) =>
      row.slice(width - 128).some((last, x) => last.some((part, i) => part !== row[x][i])),
    );
    expect(moves).toBe(ANIMATED.test(name));
  });

  it('has smooth edges', () => {
    expect(alphas.flat().filter((alpha) => alpha > 20 && alpha < 235).length).toBeGreaterThan(20);
  });
});

it.each(NAMES.filter((name) => name !== 'dot'))('leaves a clear margin round %s', (name) => {
  const isEdge = (at: number) => at % 128 === 0 || at % 128 === 127;
  const margin = pictures[name].alphas.flatMap((row, y) =>
    row.filter((_, x) => isEdge(x) || isEdge(y)),
  );
  expect(Math.max(...margin)).toBe(0);
});

it.each(NAMES.filter((name) => !HANGING.test(name) && !FLOATING_OR_FLAT.test(name)))(
  'stands %s on the middle of the bottom edge, with nothing cut off',
  (name) => {
    const { left, right, bottom } = extentOf(name);
    const feet = firstFrame(name)
      .slice(-14)
      .flatMap((row) => row.flatMap((alpha, x) => (alpha > 100 ? [x] : [])));
    expect(bottom).toBeGreaterThanOrEqual(125);
    expect(Math.abs((Math.min(...feet) + Math.max(...feet)) / 2 - 63.5)).toBeLessThan(5);
    expect(Math.min(left, 127 - right)).toBeGreaterThan(1);
    expect(firstFrame(name)[1].filter((alpha) => alpha === 255).length).toBeLessThan(4);
  },
);

it.each(NAMES.filter((name) => HANGING.test(name)))('hangs %s from the top edge', (name) => {
  expect(extentOf(name).top).toBe(1);
});

it('fills the frame with the dot', () => {
  expect(extentOf('dot')).toEqual({ left: 0, right: 127, top: 0, bottom: 127 });
  expect(mean(firstFrame('dot').flat()) / 255).toBeCloseTo(Math.PI / 4, 2);
});

it('tells every two keys apart by outline alone', () => {
  const bows = KEY_COLORS.map((color) => firstFrame(`key-${color}`).slice(0, 64).flat());
  const differences = bows.flatMap((a, index) =>
    bows.slice(index + 1).map((b) => a.filter((alpha, at) => Math.abs(alpha - b[at]) > 128).length),
  );
  expect(Math.min(...differences)).toBeGreaterThan(400);
});
