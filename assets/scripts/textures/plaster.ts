import { bell, smooth } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { sand } from '../paint/grain';
import { pebbles, sitesNear } from '../paint/layouts';
import { mottle, noise, patches } from '../paint/noise';
import type { Material, Surface } from '../paint/surface';
import { riven } from './masonry';

const LIME = ramp(0xc4b28c, 0xd8c9a6, 0xe3d7ba, 0xede4cc);

export function limewash(x: number, y: number, cells: number): Surface {
  const sweep = 5 * noise(x, y, 4, 4, 1);
  const trowelled = riven(patches(x + sweep, y - sweep, cells, 4, 2), 2.5);
  const grains = sand(x, y, 3);
  return {
    color: LIME(0.55 + 0.2 * patches(x, y, cells, 3, 4) + 0.16 * trowelled + 0.08 * grains),
    height: 0.4 * trowelled + 0.015 * grains,
  };
}

export const plaster: Material = (x, y, cells) => {
  const { color, height } = limewash(x, y, cells);
  const sites = sitesNear(
    x + 3 * mottle(x, y, 10, 5, 4),
    y + 3 * mottle(x, y, 10, 6, 4),
    cells,
    4,
    2,
  );
  const plate = pebbles(sites, 0.3);
  const split = bell(plate.depth, 0.3) * smooth(0.05, 0.5, patches(x, y, cells, 3, 7));
  // The last coat of lime has flaked here and there, and shows the ochre one beneath.
  const wear = patches(x, y, cells, 3, 14) + 0.3 * mottle(x, y, 26, 15);
  const flaked = smooth(0.6, 0.63, wear);
  const coat = brighten(color, 1.025 - 0.03 * smooth(0.2, 0.6, wear));
  const under = brighten(rgb(0xd0b080), 1 + 0.07 * sand(x, y, 4));
  return {
    color: mix(mix(coat, under, 0.5 * flaked), rgb(0x8c7a5c), 0.36 * split),
    height: height - 0.18 * split - 0.25 * flaked,
  };
};

/** Neutral and almost even, because the game multiplies it by any colour. */
export const paint: Material = (x, y, cells) => ({
  color: brighten(rgb(0xf0f0f0), 1 + 0.014 * patches(x, y, cells, 4, 8) + 0.008 * sand(x, y, 2)),
  height: 0.12 * riven(patches(x, y, cells, 4, 9), 2) + 0.02 * sand(x, y, 10),
  gloss: 0.18,
});
