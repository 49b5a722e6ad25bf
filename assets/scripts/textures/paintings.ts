// Canvases, which fill the frames that styles hang.
import { length, smooth } from '../numbers';
import { brighten, mix, rgb } from '../paint/color';
import { weave } from '../paint/grain';
import { mottle, noise } from '../paint/noise';
import { box, inside } from '../paint/shapes';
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
