// Canvases, which fill the frames that styles hang.
import { hash, length, smooth } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { weave } from '../paint/grain';
import { pebbles, sitesNear } from '../paint/layouts';
import { fractal, mottle, noise } from '../paint/noise';
import { box, flower, inside, layered, type Patch } from '../paint/shapes';
import { TILE, type Material } from '../paint/surface';
import type { Scene } from '../sprites/scenes';

/** Stretches so much of a scene over the tile. Its edges are dark, as in a frame's shadow. */
export const canvas =
  (scene: Scene, width: number, height: number): Material =>
  (x, y) => ({
    color: mix(
      rgb(0x241c16),
      brighten(scene((x / TILE - 0.5) * width, (0.5 - y / TILE) * height), 1 + 0.025 * weave(x, y)),
      smooth(0.8, 3, box(x - TILE / 2, y - TILE / 2, TILE, TILE)),
    ),
    height: 0.04 * noise(x, y, 16, 44, 1),
    gloss: 0.25,
  });

const brushed =
  (scene: Scene): Scene =>
  (x, y) =>
    brighten(
      scene(x + 0.5 * mottle(x, y, 14, 1), y + 0.5 * mottle(x, y, 14, 2)),
      1 + 0.05 * mottle(x, y, 9, 3),
    );

/** A red sun, over bands of sea. */
export const sun = brushed((x, y) => {
  const sky = mix(rgb(0xf0e2c4), rgb(0xd8482c), inside(21 - length(x - 14, y - 8)));
  const sea = y < -24 ? 0x16304c : y < -14 ? 0x235a78 : 0x5c9aa0;
  return mix(sky, rgb(sea), inside(-5 - y));
});

/** Blocks and arcs of strong colour. */
export const arcs = brushed((x, y) => {
  const rings = [0x1c2c48, 0xf0e6d0, 0xe8a824, 0xc8402c, 0xf0e6d0, 0x2c7870];
  const ring = Math.floor(x < 8 ? length(x - 8, y + 36) / 14 : 5.9 - length(x - 8, y - 36) / 14);
  return rgb(rings[ring] ?? 0x1c2c48);
});

const POND = ramp(0x243c68, 0x386c88, 0x58988c, 0x9cb0d0, 0xd8c8dc);

/** Water lilies, in dabs of paint. */
export const lilies: Scene = (x, y) => {
  const dab = pebbles(sitesNear(x, 2.5 * y, 1, 44, 1), 0.2);
  const [u, v] = [x - dab.x, y - dab.y / 2.5];
  const water = POND(
    0.42 + 0.5 * fractal(u, v, 9, 2, 3) + v / 160 + 0.25 * (hash(dab.id, 1) - 0.5),
  );
  const pads = sitesNear(x, 2.6 * y, 1, 9, 2).flatMap(({ id, x: across, y: up }): Patch[] => {
    if (noise(x - across, y - up / 2.6, 2, 7, 5) < 0) return [];
    const green = mix(rgb(0x487848), rgb(0xb0c878), 0.6 * hash(id, 1) + 0.5 * hash(dab.id, 2));
    const bloom = hash(id, 3) < 0.4 ? flower(across, (up - 2.5) / 2, 7, 2.6) : -1;
    return [
      [green, (6 - length(across, up)) / 2],
      [mix(rgb(0xe87898), rgb(0xfff0e8), up / 6), bloom],
    ];
  });
  return layered(water, ...pads);
};

/** Ranges of hills, each paler with distance. */
export const hills = brushed((x, y) => {
  const sky = mix(rgb(0xf8dcb0), rgb(0xe8a890), (y - 8) / 34);
  const ranges = [0xc0a0a8, 0x8c84a0, 0x546888, 0x2c4460, 0x14283c].map((hex, i): Patch => {
    const depth = 16 - 10 * i + (9 - i) * mottle(x, 0, 3, 11 + i, 5) - y;
    return [mix(rgb(hex), rgb(0xf0d4c0), depth / (26 + 14 * i)), depth];
  });
  return layered(sky, [rgb(0xfff8e4), 6 - length(x + 20, y - 24)], ...ranges);
});

/** Two soft fields of colour, one above the other. */
export const fields = brushed((x, y) => {
  const edge = 1.2 * fractal(x, y, 8, 30, 4);
  const upper = smooth(-1, 2, box(x, y - 16, 58, 46, 3) + edge);
  const lower = smooth(-1, 2, box(x, y + 26, 58, 28, 3) + edge);
  return mix(mix(rgb(0xb83c24), rgb(0xf4b030), upper), rgb(0x48182c), lower);
});
