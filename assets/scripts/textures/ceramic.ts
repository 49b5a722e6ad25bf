import { bell, centred, cyclic, hash, length, smooth, TAU } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { sand } from '../paint/grain';
import { bond, paving, pebbles, sitesNear, tileNumber } from '../paint/layouts';
import { mottle, noise } from '../paint/noise';
import { flower, foliage, inside, line, shoulder, star, type Leaf } from '../paint/shapes';
import { blend, TILE, type Material } from '../paint/surface';
import { chipped, pointed, tilt } from './masonry';

const TILES = paving(bond(16, 16), 1.4);
const COBALT = ramp(0x24467e, 0x305e9a, 0x4276ac, 0x6298c2);
const SLIP = rgb(0xcfe0e6);
const PETALS: readonly Leaf[] = [[2.2, 2.2, 10, 10, 2, 0]];

export const tile: Material = (x, y, cells) => {
  const square = TILES(x, y, cells);
  const depth = chipped(square, x, y, 0.25) - 0.45;
  // Glaze pools in the middle and runs thin and pale at the rim.
  const thinness = 0.2 * smooth(2.5, 0, depth) + 0.16 * mottle(x, y, 12, square.id, 2);
  const glaze = COBALT(0.2 + 0.45 * hash(square.id, 1) + thinness);

  // Every four tiles share one painted flower.
  const u = Math.abs(centred(x - 16.5, 32));
  const v = Math.abs(centred(y - 16.5, 32));
  const ring = line(length(u, v) - 12.5, 1.1) * smooth(2, 4, Math.abs(u - v));
  const motif =
    inside(foliage(u, v, PETALS)) + 0.45 * ring + inside(flower(u - 16, v - 16, 4, 4.5));
  const brushwork = 0.56 + 0.2 * noise(x, y, 18, 18, square.id) + 0.1 * noise(x, y, 70, 70, 3);
  const crazing = bell(noise(x, y, 26, 26, square.id), 0.05) * hash(square.id, 2);
  const ripple = 0.12 * noise(x, y, 14, 14, square.id) + tilt(square, 0.07);
  const height = shoulder(depth, 2) * (0.9 + ripple);
  return pointed(
    {
      color: brighten(mix(glaze, SLIP, motif * brushwork), 1 - 0.14 * crazing),
      height,
      gloss: 0.7,
    },
    depth,
    rgb(0xa8b0b0),
  );
};

const LAPIS = ramp(0x161c48, 0x202e68, 0x2a4888, 0x3c7ca8, 0x84bcc8);
const BRASS = ramp(0x9a7030, 0xd8ac50, 0xf8e09c);

/** The depth inside a sun, a moon, a ringed planet and a star, from the middle of each. */
const HEAVENLY_BODIES: readonly ((x: number, y: number) => number)[] = [
  (x, y) => Math.max(10 - length(x, y), Math.min(star(x, y, 16, 27, 12), length(x, y) - 11.5)),
  (x, y) =>
    Math.max(Math.min(22 - length(x, y), length(x - 9, y + 5) - 18), star(x - 9, y + 4, 5, 8, 3.2)),
  (x, y) => star(x, y, 8, 27, 9),
  (x, y) => {
    const below = y + 0.35 * x;
    const ring = 1.6 - 0.5 * Math.abs(length(x, 3.2 * below) - 24);
    const globe = 13 - length(x, y);
    return Math.max(
      Math.min(globe, below > 0 ? -ring - 1 : globe),
      Math.min(ring, below > 0 ? ring : -globe - 1),
    );
  },
];

/** A night sky in glass. Each cell has a brass sun, moon, planet or star in a pale halo. */
export const mosaic: Material = (x, y, cells) => {
  const tessera = pebbles(sitesNear(x, y, cells, 26, 1, 0.5), 0.3);
  const [u, v] = [centred(x - 64, TILE), centred(y - 64, TILE)];
  const halo = 0.62 * smooth(44, 8, length(u - tessera.x, v - tessera.y));
  const glass = {
    color: LAPIS(0.1 + 0.22 * hash(tessera.id, 2) + halo + 0.05 * sand(x, y, 2)),
    height: shoulder(tessera.depth - 0.2, 1) * (0.5 + tilt(tessera, 0.25)),
    gloss: 0.55,
  };
  const ground = pointed(glass, tessera.depth - 0.2, rgb(0x1c2448));

  const radius = length(u, v);
  const body = cyclic(HEAVENLY_BODIES, tileNumber(x / TILE, y / TILE, cells))(u, v);
  const beads = 1.3 - length(radius - 41, centred(Math.atan2(u, v), TAU / 32) * radius);
  const scattered = sitesNear(x, y, cells, 7, 3, 0.7).map((site) =>
    length(centred(u - site.x, TILE), centred(v - site.y, TILE)) < 49
      ? -1
      : star(site.x, site.y, 4, 2.5 + 4.5 * hash(site.id, 4) ** 2, 1.5),
  );
  const depth = Math.max(body, 0.8 - Math.abs(radius - 36), beads, ...scattered);
  const brass = {
    color: BRASS(0.5 + 0.07 * Math.min(depth, 5) + 0.2 * mottle(x, y, 12, 3, 2)),
    height: 0.6 + 0.45 * Math.min(depth, 3),
    gloss: 0.8,
    glow: 0.25,
  };
  return blend(ground, brass, inside(depth));
};
