import { bell, hash, smooth } from '../numbers';
import { brighten, mix, ramp, rgb, type Color } from '../paint/color';
import { crack, sand } from '../paint/grain';
import { bond, paving, pebbles, sitesNear, type Piece } from '../paint/layouts';
import { fractal, mottle, noise, patches } from '../paint/noise';
import { shoulder } from '../paint/shapes';
import type { Material } from '../paint/surface';
import { chipped, gritty, pointed, riven, tilt } from './masonry';

/** Marble whose veins run at a different slant on each slab. */
function veined(slab: Piece, ground: Color, vein: Color): Color {
  const slant = (hash(slab.id, 1) < 0.5 ? -1 : 1) * (0.5 + 0.5 * hash(slab.id, 2));
  const along = slab.x * Math.cos(slant) + slab.y * Math.sin(slant);
  const across = slab.y * Math.cos(slant) - slab.x * Math.sin(slant);
  const warped = across + 4.5 * mottle(slab.x, slab.y, 6, slab.id, 5);
  const broad = noise(along, warped, 1, 5, slab.id + 20);
  const fine = noise(along, warped, 4, 9, slab.id + 40);
  const strength = 0.7 + 0.5 * noise(along, across, 5, 5, slab.id + 60);
  const veins =
    0.5 * bell(broad, 0.055) +
    0.24 * bell(broad, 0.32) +
    0.24 * bell(fine, 0.05) +
    0.12 * bell(noise(along, warped, 11, 19, slab.id), 0.06);
  return mix(ground, vein, veins * strength);
}

const SLABS = paving(bond(64, 64));

export const marble: Material = (x, y, cells) => {
  const slab = SLABS(x, y, cells);
  const ground = mix(rgb(0xe8e6e4), rgb(0xd6d9e2), 0.5 + 0.8 * mottle(x, y, 4, slab.id));
  const height = 0.4 * shoulder(slab.depth - 0.3, 0.9);
  const face = { color: veined(slab, ground, rgb(0x6f7690)), height, gloss: 0.75 };
  return pointed(face, slab.depth - 0.35, rgb(0xa9a59e));
};

const SQUARES = paving(bond(32, 32), 0.8);

export const checker: Material = (x, y, cells) => {
  const square = SQUARES(x, y, cells);
  const isWhite = (square.id + Math.floor(square.id / 4)) % 2 === 0;
  const color = isWhite
    ? veined(square, rgb(0xddd6c6), rgb(0x968f88))
    : veined(square, rgb(0x33373f), rgb(0x6e767e));
  const wear = 0.95 + 0.08 * hash(square.id, 3) + 0.04 * patches(x, y, cells, 5, 2);
  const depth = chipped(square, x, y, 0.3) - 0.35;
  const face = { color: brighten(color, wear), height: 0.35 * shoulder(depth, 0.9), gloss: 0.75 };
  return pointed(face, depth, rgb(0x625d56));
};

// No joint runs right across, so the eye finds no tile edge.
const FLAGS = paving(
  [
    [0, 0, 48, 32],
    [48, -16, 32, 48],
    [80, 0, 48, 48],
    [0, 32, 32, 32],
    [32, 32, 48, 48],
    [80, 48, 32, 32],
    [112, 48, 16, 16],
    [112, 64, 48, 32],
    [32, 80, 48, 32],
    [80, 80, 32, 48],
    [112, 96, 48, 32],
    [32, 112, 16, 16],
  ],
  2.5,
);
const YORK_STONE = ramp(0x666866, 0x77766e, 0x868072, 0x968c78);

export const flagstone: Material = (x, y, cells) => {
  const flag = FLAGS(x + 0.8 * noise(x, y, 6, 6, 1), y + 0.8 * noise(x, y, 6, 6, 2), cells);
  const depth = chipped(flag, x, y, 1.1) - 0.6;
  const layers = riven(mottle(x, y, 4, flag.id, 5), 4);
  const grit = mottle(x, y, 24, 3, 2);
  const color = YORK_STONE(0.15 + 0.7 * hash(flag.id, 4) + 0.3 * layers + 0.09 * grit);
  const height = shoulder(depth, 2) * (1.3 + 0.6 * layers) + 0.04 * grit;
  const split = crack(flag, 0.16);
  const face = {
    color: brighten(color, 1 + 0.1 * layers - 0.35 * split),
    height: height - 0.3 * split,
    gloss: 0.25,
  };
  return pointed(
    gritty(face, x, y, flag.id, 0.8),
    depth,
    mix(rgb(0x514a40), rgb(0x4e5c38), patches(x, y, cells, 3, 4) * 2),
  );
};

const RIVER_STONE = ramp(0x565c68, 0x686e76, 0x787a7c, 0x847c72, 0x948f88);

export const cobble: Material = (x, y, cells) => {
  const pebble = pebbles(sitesNear(x, y, cells, 10, 3, 0.8), 1.1);
  const depth = pebble.depth - 0.25 + 0.25 * noise(x, y, 24, 24, 1);
  const grit = fractal(x, y, 22, 22, pebble.id, 2);
  const face = {
    color: brighten(RIVER_STONE(hash(pebble.id, 5) + 0.14 * grit), 1 + 0.08 * sand(x, y, 2)),
    height: shoulder(depth, 4.5) * (2.3 + tilt(pebble, 0.2)) + 0.08 * grit,
    gloss: 0.35,
  };
  const weeds = smooth(0, 0.6, patches(x, y, cells, 3, 6));
  return pointed(
    face,
    depth,
    brighten(mix(rgb(0x554e44), rgb(0x4f6238), weeds), 1 + 0.25 * sand(x, y, 3)),
  );
};
