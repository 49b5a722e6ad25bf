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

/** Marble that was shattered and healed: a net of fine veins round clouded fragments. */
export const marble: Material = (x, y, cells) => {
  const slab = SLABS(x, y, cells);
  const slant = hash(slab.id, 1) < 0.5 ? -0.7 : 0.7;
  const along = 0.25 * (slab.x + slant * slab.y) + 1.5 * mottle(slab.x, slab.y, 9, slab.id, 5);
  const across = slab.y - slant * slab.x + 3.5 * mottle(slab.x, slab.y, 7, slab.id + 9, 5);
  const [large, small] = [5, 13].map((count) =>
    pebbles(sitesNear(along, across, 1, count, slab.id + count), 0.12),
  );
  const strength = smooth(-0.5, 0.6, noise(slab.x, slab.y, 4, 4, slab.id + 60));
  const cloud =
    0.3 * hash(slab.id, 3) + 0.2 * hash(large.id, 1) + 0.3 * mottle(x, y, 6, slab.id, 4);
  let color = mix(
    rgb(0xece9e6),
    rgb(0xacb0c0),
    0.14 + cloud + 0.35 * strength * bell(large.depth, 3),
  );
  color = mix(color, rgb(0xbc9c68), 0.55 * (1 - strength) * bell(large.depth, 0.7));
  color = mix(color, rgb(0x585c6c), 0.45 * strength * bell(large.depth, 0.2 + 0.4 * strength));
  color = mix(color, rgb(0x80869a), 0.3 * strength * bell(small.depth, 0.22));
  const height = 0.25 * shoulder(slab.depth - 0.2, 0.6);
  return pointed({ color, height, gloss: 0.75 }, slab.depth - 0.2, rgb(0x98948c));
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

// Some flags lie across the edge of the tile, so that the eye does not find it.
const FLAGS = paving(
  [
    [0, 0, 28, 32],
    [28, 0, 20, 16],
    [28, 16, 20, 16],
    [48, -16, 32, 20],
    [48, 4, 32, 28],
    [80, 0, 48, 20],
    [80, 20, 20, 28],
    [100, 20, 28, 28],
    [0, 32, 32, 32],
    [32, 32, 20, 28],
    [52, 32, 28, 28],
    [32, 60, 48, 20],
    [80, 48, 32, 32],
    [112, 48, 16, 16],
    [112, 64, 28, 32],
    [12, 64, 20, 32],
    [32, 80, 20, 32],
    [52, 80, 28, 32],
    [80, 80, 32, 20],
    [80, 100, 32, 28],
    [112, 96, 48, 16],
    [112, 112, 24, 16],
    [8, 112, 24, 16],
    [32, 112, 16, 16],
  ],
  2,
);
const YORK_STONE = ramp(0x48505c, 0x666c6c, 0x807c70, 0x94785c, 0xb0a488);

export const flagstone: Material = (x, y, cells) => {
  const flag = FLAGS(x + 0.8 * noise(x, y, 6, 6, 1), y + 0.8 * noise(x, y, 6, 6, 2), cells);
  const depth = chipped(flag, x, y, 0.9) - 0.45;
  const layers = riven(mottle(x, y, 4, flag.id, 5), 4);
  const grit = mottle(x, y, 24, 3, 2);
  const color = YORK_STONE(0.05 + 0.9 * hash(flag.id, 4) + 0.3 * layers + 0.09 * grit);
  const height = shoulder(depth, 1.3) * (0.9 + 0.6 * layers) + 0.04 * grit;
  const split = crack(flag, 0.16);
  const face = {
    color: brighten(color, 1 + 0.1 * layers - 0.35 * split),
    height: height - 0.3 * split,
    gloss: 0.25,
  };
  return pointed(
    gritty(face, x, y, flag.id, 0.8),
    depth,
    mix(rgb(0x463f38), rgb(0x48602e), patches(x, y, cells, 3, 4) * 2),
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
