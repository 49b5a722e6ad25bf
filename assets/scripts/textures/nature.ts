import { bell, hash, length, pick, smooth, TAU } from '../numbers';
import { addLight, brighten, mix, ramp, rgb } from '../paint/color';
import { flecks } from '../paint/grain';
import { pebbles, sitesNear, type Site } from '../paint/layouts';
import { mottle, noise, patches } from '../paint/noise';
import { flower, inside, leaf } from '../paint/shapes';
import { TILE, type Material, type Surface } from '../paint/surface';

/** Strews layers of leaves over `ground`, and keeps whichever lies highest at the point. */
function strew(
  ground: Surface,
  layers: readonly Site[][],
  grow: (site: Site) => Surface | undefined,
): Surface {
  let top = ground;
  for (const layer of layers) {
    for (const site of layer) {
      const grown = grow(site);
      if (grown && grown.height > top.height) top = grown;
    }
  }
  return top;
}

/** The highest of the soft mounds round a point. Its height is 1 at its top, and 0 at its rim. */
function mound(
  x: number,
  y: number,
  cells: number,
  count: number,
  seed: number,
): Site & { rise: number } {
  const [u, v] = [x + 2 * noise(x, y, 13, 13, seed), y + 2 * noise(x, y, 13, 13, seed + 1)];
  let top = { id: 0, x: 0, y: 0, rise: -Infinity };
  for (const site of sitesNear(u, v, cells, count, seed, 0.9)) {
    const radius = (TILE / count) * (0.62 + 0.3 * hash(site.id, 5));
    const rise = 1 - (site.x ** 2 + site.y ** 2) / radius ** 2;
    if (rise > top.rise) top = { id: site.id, x: site.x / radius, y: site.y / radius, rise };
  }
  return top;
}

const PRIVET = ramp(0x14301f, 0x27532c, 0x437838, 0x6c9c46, 0xa6c068);

/** Layers of small leaves. `light`, from 0 to 1, is how much of the sky they see. */
function leaves(x: number, y: number, cells: number, light: number, base: number): Surface {
  const layers = [1, 2, 3].map((seed) => sitesNear(x, y, cells, 40, seed));
  return strew({ color: PRIVET(0.4 * light - 0.1), height: base - 0.2 }, layers, (site) => {
    if (site.x ** 2 + site.y ** 2 > 5.3) return undefined;
    const angle = TAU / 4 + (hash(site.id, 1) - 0.5) * 4.4;
    const [tipX, tipY] = [2.3 * Math.cos(angle), 2.3 * Math.sin(angle)];
    if (leaf(site.x, site.y, [-tipX, -tipY, tipX, tipY, 1.2, 0.15]) < 0) return undefined;
    const lift = hash(site.id, 2);
    // One half of a leaf is lighter than the other.
    const half = 0.035 * Math.sign(site.y * tipX - site.x * tipY);
    return {
      color: PRIVET(0.04 + 0.62 * light + half + 0.26 * lift + 0.14 * hash(site.id, 3) ** 3),
      height: base + 0.7 * lift,
      gloss: 0.2,
    };
  });
}

/** Boughs that swell out of the hedge, light above and dark beneath. */
export const hedge: Material = (x, y, cells) => {
  const [bough, sprig] = [mound(x, y, cells, 5, 1), mound(x, y, cells, 13, 3)];
  const light =
    0.14 +
    0.42 * bough.rise -
    0.34 * bough.y +
    0.17 * sprig.rise -
    0.14 * sprig.y +
    0.2 * patches(x, y, cells, 2, 1);
  return leaves(x, y, cells, light, 1.6 * bough.rise + 0.8 * sprig.rise);
};

const PETALS = [0xf6f0e4, 0xf0b4c4, 0xd8688c, 0xf6f0e4, 0xb49ce0, 0x8878cc].map(rgb);

/** A bed of flowers: each plant is a mound with blooms of one colour, in drifts of its kind. */
export const flowers: Material = (x, y, cells) => {
  const plant = mound(x, y, cells, 6, 6);
  const light = 0.42 * plant.rise - 0.15 * plant.y;
  const base = 2.4 * plant.rise;
  const layers = [6, 7].map((seed) => sitesNear(x, y, cells, 26, seed));
  return strew(leaves(x, y, cells, light, base), layers, (site) => {
    const out = length(site.x, site.y);
    if (out > 2.3) return undefined;
    const depth = flower(site.x, site.y, 5, 1.4 + 0.9 * hash(site.id, 1));
    if (depth < 0) return undefined;
    const own = mound(x - site.x, y - site.y, cells, 6, 6);
    if (own.rise < 0.25 + 0.5 * hash(site.id, 3)) return undefined;
    const petal = brighten(pick(PETALS, hash(own.id, 7)), 0.58 + 0.3 * own.rise + 0.07 * out);
    return {
      color: mix(petal, rgb(0xe8b838), inside(0.4 - out)),
      height: base + 0.8 + 0.2 * depth + 0.3 * hash(site.id, 2),
    };
  });
};

const LAWN = ramp(0x2c4e2e, 0x467036, 0x648a42, 0x8ca856, 0xbcbc74);

/** A lawn with a mower's stripes, dry patches and a few daisies. */
export const grass: Material = (x, y, cells) => {
  const mown = smooth(-0.25, 0.25, Math.sin((x / TILE) * TAU) + 0.12 * noise(x, y, 9, 30, 5)) - 0.5;
  const lushness = 0.13 * mown + 0.15 * patches(x, y, cells, 2, 2) + 0.08 * mottle(x, y, 14, 4, 2);
  const lie = 1.2 * patches(x, y, cells, 3, 3);
  const layers = [1, 2, 3, 4].map((seed) => sitesNear(x, y, cells, 42, seed));
  const turf = strew({ color: LAWN(0.27 + lushness), height: 0 }, layers, (site) => {
    if (site.x ** 2 + site.y ** 2 > 9) return undefined;
    const angle = lie - 1.2 + (hash(site.id, 1) - 0.5) * 2.4;
    const [tipX, tipY] = [3 * Math.cos(angle), 3 * Math.sin(angle)];
    const bow = (hash(site.id, 4) - 0.5) * 1.4;
    if (leaf(site.x, site.y, [-tipX, -tipY, tipX, tipY, 0.42, bow]) < 0) return undefined;
    const towardsTip = (site.x * tipX + site.y * tipY) / 9;
    const lift = hash(site.id, 2);
    return {
      color: LAWN(0.36 + 0.24 * lift + 0.14 * towardsTip + lushness),
      height: 0.15 + 0.1 * lift,
    };
  });
  const daisy = flecks(x, y, 36, 0.2, 9) * smooth(0.3, 0.5, patches(x, y, cells, 3, 8));
  return { ...turf, color: mix(turf.color, rgb(0xf0eedc), daisy) };
};

const DEEP = ramp(0x1a3c4c, 0x235060, 0x2f6870);

export const water: Material = (x, y, cells) => {
  const u = x + 5 * mottle(x, y, 5, 1, 2);
  const v = y + 5 * mottle(x, y, 5, 2, 2);
  // Ripples focus the light into a net of bright lines.
  const net = (count: number, width: number): number => {
    const { depth } = pebbles(sitesNear(u, v, cells, count, count, 0.85), 1.4);
    return bell(Math.max(depth + 0.6, 0), width) + 0.45 * bell(depth, width * 3.5);
  };
  const caustics = net(5, 1.2) * (0.6 + 0.5 * noise(x, y, 4, 4, 3)) + 0.3 * net(8, 1.1);
  return {
    color: addLight(DEEP(0.36 + 0.3 * mottle(u, v, 4, 4)), rgb(0x8cd0c8), 0.13 * caustics),
    height: 0,
    gloss: 1,
  };
};
