import { bell, centred, hash, length, smooth, TAU } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { sand } from '../paint/grain';
import { bond, paving, pebbles, sitesNear } from '../paint/layouts';
import { mottle, noise } from '../paint/noise';
import { flower, foliage, inside, line, shoulder, star, type Leaf } from '../paint/shapes';
import { blend, type Material } from '../paint/surface';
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

const LAPIS = ramp(0x1a2250, 0x25346e, 0x2f4888, 0x40649e);
const BRASS = ramp(0x9a7030, 0xd0a44c, 0xf0d484);
const STARS = [
  { shift: 32, points: 8, radius: 14 },
  { shift: 0, points: 4, radius: 8 },
];

export const mosaic: Material = (x, y, cells) => {
  const tessera = pebbles(sitesNear(x, y, cells, 26, 1, 0.5), 0.3);
  const [middleX, middleY] = [x - tessera.x, y - tessera.y];
  const toStar = length(centred(middleX - 32, 64), centred(middleY - 32, 64));
  const halo = 0.3 * smooth(26, 8, toStar) + 0.1 * Math.cos((toStar / 14) * TAU);
  const glass = {
    color: LAPIS(0.15 + 0.42 * hash(tessera.id, 2) + halo + 0.08 * sand(x, y, 2)),
    height: shoulder(tessera.depth - 0.2, 1) * (0.5 + tilt(tessera, 0.25)),
    gloss: 0.55,
  };
  let surface = pointed(glass, tessera.depth - 0.25, rgb(0x1c2240));

  const brass = BRASS(0.55 + 0.3 * mottle(x, y, 12, 3, 2));
  const studs = 2.4 - Math.abs(centred(x - 16, 32)) - Math.abs(centred(y - 16, 32));
  surface = blend(surface, { color: brighten(brass, 0.85), height: 0.7 }, inside(studs));
  for (const { shift, points, radius } of STARS) {
    const depth = star(
      centred(x - shift, 64),
      centred(y - shift, 64),
      points,
      radius,
      radius * 0.36,
    );
    surface = blend(
      surface,
      { color: brass, height: 0.6 + 0.45 * depth, gloss: 0.8, glow: 0.25 },
      inside(depth),
    );
  }
  return surface;
};
