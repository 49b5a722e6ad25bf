import { bell, smooth } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { pebbles, sitesNear } from '../paint/layouts';
import { mottle, noise } from '../paint/noise';
import type { Material, Surface } from '../paint/surface';
import { riven } from './masonry';

const LIME = ramp(0xc4b28c, 0xd8c9a6, 0xe3d7ba, 0xede4cc);

export function limewash(x: number, y: number): Surface {
  const sweep = 5 * noise(x, y, 4, 4, 1);
  const trowelled = riven(mottle(x + sweep, y - sweep, 5, 2, 4), 2.5);
  const sand = mottle(x, y, 30, 3, 2);
  return {
    color: LIME(0.55 + 0.2 * mottle(x, y, 4, 4, 4) + 0.16 * trowelled + 0.04 * sand),
    height: 0.6 * trowelled + 0.08 * sand,
  };
}

export const plaster: Material = (x, y) => {
  const { color, height } = limewash(x, y);
  const sites = sitesNear(x + 3 * mottle(x, y, 10, 5), y + 3 * mottle(x, y, 10, 6), 4, 2);
  const plate = pebbles(sites, 0.3);
  const crack = bell(plate.depth, 0.5) * smooth(0, 0.6, noise(x, y, 5, 5, 7));
  return {
    color: mix(color, rgb(0x8c7a5c), 0.26 * crack),
    height: height - 0.18 * crack,
  };
};

/** Neutral and almost even, because the game multiplies it by any colour. */
export const paint: Material = (x, y) => ({
  color: brighten(rgb(0xf0f0f0), 1 + 0.014 * mottle(x, y, 5, 8, 4)),
  height: 0.22 * riven(mottle(x, y, 6, 9), 2) + 0.06 * mottle(x, y, 26, 10, 2),
});
