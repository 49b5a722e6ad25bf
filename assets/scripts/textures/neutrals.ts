// Quiet, pale materials with little hue of their own, which styles tint.
import { bell, centred, hash, smooth } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { crack, flecks, sand, weave } from '../paint/grain';
import { bond, paving, tileNumber } from '../paint/layouts';
import { fractal, mottle, noise, patches, runs } from '../paint/noise';
import { inside, line, shoulder, star } from '../paint/shapes';
import { blend, type Material } from '../paint/surface';
import { chipped, gritty, pointed, riven, tilt } from './masonry';
import { timber } from './wood';

export const PALE = ramp(0xbcb8b0, 0xd6d3cc, 0xe6e4df, 0xf4f3f0);

const COURSES = paving(bond(32, 16, 16), 1);

export const ashlar: Material = (x, y, cells) => {
  const block = COURSES(x, y, cells);
  const depth = chipped(block, x, y, 0.5) - 0.2;
  const tone = 0.1 + 0.75 * hash(block.id, 3) + 0.25 * mottle(x, y, 8, block.id, 4);
  const face = 0.16 * riven(mottle(x, y, 8, block.id, 4), 3);
  const height = shoulder(depth, 1.2) * (0.55 + face + tilt(block, 0.02));
  const split = crack(block, 0.05);
  // Some blocks come from a warmer bed of the quarry, and some from a cooler one.
  const bed = rgb(hash(block.id, 4) < 0.5 ? 0xc8ac88 : 0xa4a8b0);
  const quarried = mix(PALE(tone + 0.16 * runs(x, y, cells, 2)), bed, 0.4 * hash(block.id, 5) ** 3);
  const color = brighten(quarried, 1 - 0.2 * split + 0.035 * fractal(x, y, 5, 40, block.id));
  const stone = gritty({ color, height: height - 0.2 * split, gloss: 0.12 }, x, y, block.id, 0.55);
  return pointed(stone, depth, rgb(0xb0aba2));
};

export const limestone: Material = (x, y, cells) => {
  const shells = flecks(x, y, 30, 0.2, 4);
  const color = PALE(
    0.6 + 0.2 * patches(x, y, cells, 5, 3) + 0.08 * mottle(x, y, 28, 5, 2) + 0.2 * shells,
  );
  return gritty({ color, height: 0.1 * riven(mottle(x, y, 9, 4), 3), gloss: 0.18 }, x, y, 1, 0.45);
};

const SQUARES = paving(bond(64, 64), 0.5);

export const veins = (x: number, y: number, seed: number): number =>
  0.6 * smooth(0.12, 0, Math.abs(mottle(x, y, 3, seed, 4))) + bell(mottle(x, y, 3, seed, 6), 0.025);

export const slabs: Material = (x, y, cells) => {
  const { id, depth } = SQUARES(x, y, cells);
  const tone = 0.45 + 0.3 * hash(id, 8) + 0.2 * mottle(x, y, 5, id, 4) - 0.14 * veins(x, y, id);
  const face = {
    color: PALE(tone + 0.04 * sand(x, y, 1)),
    height: 0.25 * shoulder(depth, 1),
    gloss: 0.7,
  };
  return pointed(face, depth - 0.3, rgb(0xa5a199));
};

/** Pale octagons, with a small dark square wherever four meet. */
export const cabochon: Material = (x, y, cells) => {
  const [across, down] = [Math.abs(centred(x - 16, 32)), Math.abs(centred(y - 16, 32))];
  const id = tileNumber((x + 16) / 32, (y + 16) / 32, 4 * cells);
  const stone = PALE(
    0.5 + 0.24 * hash(id, 2) + 0.16 * mottle(x, y, 5, id, 4) - 0.14 * veins(x, y, id),
  );
  const joint = Math.max(
    line(Math.min(across, down), 0.5) * inside(across + down - 5),
    line(across + down - 5.2, 0.5),
  );
  const inset = brighten(rgb(0x56585e), 1 + 0.2 * patches(x, y, cells, 9, 1));
  const color = mix(mix(stone, inset, inside(5 - across - down)), rgb(0xaaa69e), 0.8 * joint);
  return { color, height: -0.15 * joint, gloss: 0.7 - 0.5 * joint };
};

export const GRAIN = ramp(0x9c948a, 0xc4bdb4, 0xe0dbd4, 0xf4f1ec);

export const wood: Material = (x, y, cells) => ({
  color: brighten(timber(GRAIN, x, y, 5, 0.68), 1 + 0.03 * patches(x, y, cells, 2, 3)),
  height: 0.03 * fractal(x, y, 3, 40, 2, 2),
  gloss: 0.4,
});

const GREYS = ramp(0xa8a8a8, 0xd4d4d4, 0xfafafa);

export const cloth: Material = (x, y, cells) => ({
  color: GREYS(0.68 + 0.16 * weave(x, y) + 0.08 * patches(x, y, cells, 6, 6)),
  height: 0.4 * mottle(x, y, 7, 7, 2),
});

/** Wallpaper: satin stripes, with a small sprig in every other one. */
export const stripes: Material = (x, y, cells) => {
  const across = centred(x, 16);
  const satin = smooth(4.4, 3.6, Math.abs(across));
  const sprig = smooth(-0.4, 0.4, star(across, centred(y - 8, 16), 4, 3, 1.1));
  const pin = line(Math.abs(across) - 5.5, 0.7);
  const gain = 0.86 + 0.06 * satin + 0.1 * Math.max(sprig, pin) + 0.02 * patches(x, y, cells, 3, 1);
  const color = brighten(rgb(0xf0eeea), gain + 0.015 * noise(x, y, 110, 20, 2));
  return { color, height: 0.08 * Math.max(sprig, pin), gloss: 0.1 + 0.25 * satin };
};

const SMALL_TILES = paving(bond(16, 8, 8), 1);

export const glazed: Material = (x, y, cells) => {
  const tile = SMALL_TILES(x, y, cells);
  const color = PALE(0.45 + 0.5 * hash(tile.id, 4) + 0.1 * mottle(x, y, 12, tile.id));
  const height =
    0.35 * shoulder(tile.depth, 1.4) + tilt(tile, 0.04) + 0.04 * noise(x, y, 16, 16, tile.id);
  return pointed({ color, height, gloss: 0.75 }, tile.depth - 0.2, rgb(0xb8b6b0));
};

const KEY = [
  '########',
  '........',
  '#######.',
  '#.....#.',
  '#.###.#.',
  '#.#...#.',
  '#.#####.',
  '#.......',
];

/** A Greek key, in rows an eighth of a cell tall. */
export const fret: Material = (x, y) => {
  const isRaised = KEY[Math.floor((y + 1) / 2) % 8][Math.floor((x + 1) / 2) % 8] === '#';
  return {
    color: brighten(isRaised ? PALE(0.9) : rgb(0x8e887e), 1 + 0.03 * sand(x, y, 1)),
    height: isRaised ? 0.3 : 0,
    gloss: 0.3,
  };
};

/** A whole window of diamond panes in lead, with a mullion and a transom. */
export const leaded: Material = (x, y) => {
  const [rising, falling] = [x / 32 + y / 32 / (2 / 3), x / 32 - y / 32 / (2 / 3)];
  const pane = hash(Math.floor(rising), Math.floor(falling), 3);
  const glass = ramp(0xb4c4d8, 0xe0e8ec, 0xfffaf0)(0.75 - y / 300 + 0.45 * (pane - 0.4));
  const lead = line(
    32 * Math.min(Math.abs(centred(rising, 1)), Math.abs(centred(falling, 1))),
    2.6,
  );
  const bars = Math.max(line(centred(x, 64), 6), line(y - 48, 3.5), line(centred(y, 128), 4));
  const metal = { color: rgb(0x34363c), height: 0.6, gloss: 0.3 };
  return blend(
    { color: brighten(glass, 1 + 0.03 * noise(x, y, 40, 14, 2)), height: 0, gloss: 0.9, glow: 0.8 },
    metal,
    Math.max(0.75 * lead, bars),
  );
};
