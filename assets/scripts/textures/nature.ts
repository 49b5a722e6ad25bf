import { bell, cyclic, hash, length, TAU } from '../numbers';
import { addLight, brighten, mix, ramp, rgb } from '../paint/color';
import { sand } from '../paint/grain';
import { pebbles, sitesNear, type Site } from '../paint/layouts';
import { mottle, noise, patches } from '../paint/noise';
import { flower, inside, leaf } from '../paint/shapes';
import type { Material, Surface } from '../paint/surface';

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

const PRIVET = ramp(0x1f4026, 0x305e2e, 0x467838, 0x639244, 0x8aac5c);

export const hedge: Material = (x, y, cells) => {
  const clump = patches(x, y, cells, 4, 1);
  const layers = [1, 2, 3, 4].map((seed) => sitesNear(x, y, cells, 17, seed));
  return strew({ color: rgb(0x18321e), height: clump - 0.5 }, layers, (site) => {
    if (site.x ** 2 + site.y ** 2 > 25) return undefined;
    const angle = TAU / 4 + (hash(site.id, 1) - 0.5) * 4.4;
    const [tipX, tipY] = [4.8 * Math.cos(angle), 4.8 * Math.sin(angle)];
    const depth = leaf(site.x, site.y, [-tipX, -tipY, tipX, tipY, 2.5, 0.3]);
    if (depth < 0) return undefined;
    const lift = hash(site.id, 2);
    // One half of a leaf is lighter than the other, and its midrib lighter still.
    const aside = (site.y * tipX - site.x * tipY) / 4.8;
    const ribbed = 0.12 * bell(aside, 0.3) + 0.04 * Math.sign(aside);
    return {
      color: PRIVET(0.13 + ribbed + 0.52 * lift + 0.2 * hash(site.id, 3) + 0.2 * clump),
      height: 0.6 + clump + 1.5 * lift + 0.18 * depth + 0.08 * site.y,
      gloss: 0.3,
    };
  });
};

const PETALS = [0xf4f0e4, 0xf0a0b8, 0xd85078, 0xa888dc, 0xf8d878];

/** A bed of flowers, in drifts of one colour. */
export const flowers: Material = (x, y, cells) => {
  const layers = [6, 7].map((seed) => sitesNear(x, y, cells, 14, seed));
  return strew(hedge(x, y, cells), layers, (site) => {
    const depth = flower(site.x, site.y, 5, 2.2 + 1.4 * hash(site.id, 1));
    if (depth < 0) return undefined;
    const drift = 2.5 + 2.4 * patches(x - site.x, y - site.y, cells, 2, 4) + hash(site.id, 2);
    const out = length(site.x, site.y);
    const petal = brighten(rgb(cyclic(PETALS, Math.floor(drift))), 0.8 + 0.08 * out);
    return { color: mix(petal, rgb(0xe8b838), inside(0.7 - out)), height: 3.5 + 0.3 * depth };
  });
};

const LAWN = ramp(0x365630, 0x4e7438, 0x688a44, 0x8aa258, 0xb0b670);

export const grass: Material = (x, y, cells) => {
  const lushness = 0.15 * patches(x, y, cells, 3, 2);
  const lie = 1.5 * patches(x, y, cells, 3, 3);
  const layers = [1, 2, 3, 4, 5, 6].map((seed) => sitesNear(x, y, cells, 21, seed));
  return strew(
    { color: LAWN(0.2 + lushness + 0.15 * sand(x, y, 1)), height: 0 },
    layers,
    (site) => {
      if (site.x ** 2 + site.y ** 2 > 30) return undefined;
      const angle = lie - 1.2 + (hash(site.id, 1) - 0.5) * 2;
      const [tipX, tipY] = [5.4 * Math.cos(angle), 5.4 * Math.sin(angle)];
      const bow = (hash(site.id, 4) - 0.5) * 2.4;
      if (leaf(site.x, site.y, [-tipX, -tipY, tipX, tipY, 0.7, bow]) < 0) return undefined;
      const towardsTip = (site.x * tipX + site.y * tipY) / 29;
      const lift = hash(site.id, 2);
      return {
        color: LAWN(0.28 + 0.28 * lift + 0.17 * towardsTip + lushness),
        height: 0.35 + 0.4 * lift + 0.25 * towardsTip,
      };
    },
  );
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
