// The country round the house: mountains, then wooded hills and fields, each range nearer and lower.
import { bell, centred, hash, length, smooth, wrap } from '../numbers';
import { addLight, brighten, mix, rgb, type Color } from '../paint/color';
import { fractal, noise } from '../paint/noise';
import { TILE } from '../paint/surface';
import type { Direction } from './dome';

interface Land {
  /** The air just above the horizon, into which the far ranges fade. */
  readonly haze: Color;
  readonly mountains: Color;
  readonly woods: Color;
  readonly fields: Color;
  /** How brightly the windows of farms show, from 0 to 1. */
  readonly lamps: number;
}

/** In degrees: the elevation of each range's crest, how far it rises and falls, and the width of a tree. */
const RANGES = [
  { crest: 5.4, swell: 4.6, tree: 0 },
  { crest: 2.8, swell: 3, tree: 0 },
  { crest: 0.6, swell: 1.8, tree: 0.4 },
  { crest: -2.2, swell: 1.8, tree: 0.6 },
  { crest: -5.6, swell: 2.2, tree: 0.9 },
  { crest: -10, swell: 2.6, tree: 1.5 },
  { crest: -15.5, swell: 2, tree: 2.4 },
];
/** The mountains part here, so that the sun can set between them. */
const PASS = 180;
/** Below this the land is all of one colour, which the game carries on down. */
const FOOT = -22;
const LAMPLIGHT = rgb(0xffc070);

/** The height of a row of round trees, in their widths. */
function treetops(along: number, count: number, seed: number): number {
  let top = 0;
  for (let tree = Math.floor(along) - 1; tree <= Math.floor(along) + 1; tree++) {
    const id = wrap(tree, count);
    const aside = (along - tree - hash(id, seed)) / 0.7;
    if (Math.abs(aside) < 1)
      top = Math.max(top, (0.4 + 0.6 * hash(id, seed, 1)) * Math.sqrt(1 - aside * aside));
  }
  return top;
}

export function withLand(sky: Color, { azimuth, elevation }: Direction, land: Land): Color {
  const x = (azimuth / 360) * TILE;
  const y = (elevation / 360) * TILE;
  let color = sky;
  RANGES.forEach(({ crest, swell, tree }, index) => {
    if (elevation > crest + 1.5 * swell + tree) return;
    const isMountain = tree === 0;
    const outline = fractal(
      x,
      0,
      isMountain ? 9 + 3 * index : 14 - index,
      1,
      30 + index,
      isMountain ? 6 : 2,
    );
    const pass = isMountain ? 1 - 0.85 * bell(centred(azimuth - PASS, 360), 20) : 1;
    const ground = (crest + swell * outline) * pass;
    const wooded = (down: number): number =>
      smooth(-0.12, 0.05, fractal(x, down, 48 - 5 * index, 200 - 22 * index, 50 + index, 3));
    const count = Math.round(360 / tree);
    const crown = isMountain
      ? 0
      : tree * wooded((ground / 360) * TILE) * treetops(azimuth / tree, count, index);
    const depth = ground + crown - elevation;
    if (depth < -0.1) return;

    let own: Color;
    if (isMountain) {
      const gullies = fractal(x + 1.5 * y * noise(x, y, 20, 20, 3), y, 90, 50, 60 + index, 3);
      own = brighten(land.mountains, 1 + 0.22 * gullies * smooth(5, 0, depth));
    } else {
      const leaves = noise(x, y, count, Math.round(1.5 * count), 70 + index);
      const field = brighten(land.fields, 1 + 0.25 * noise(x, y, 30, 160, 80 + index));
      const woods = brighten(land.woods, 1 + 0.3 * leaves);
      own = mix(field, woods, elevation > ground ? 1 : wooded(y));
    }
    // Mist lies in the valley in front of each range.
    const distance = 1 - index / (RANGES.length - 1);
    const mist = 0.1 + 0.5 * distance ** 1.5 + 0.3 * distance * smooth(0, 5, depth);
    own = mix(own, land.haze, mist);
    const farm = Math.floor(azimuth / 6);
    if (!isMountain && hash(farm, index, 9) < 0.16) {
      const toWindow = length(
        azimuth - 6 * (farm + 0.2 + 0.6 * hash(farm, index)),
        ground - elevation - 1,
      );
      own = addLight(
        own,
        LAMPLIGHT,
        land.lamps * (bell(toWindow, 0.15) + 0.12 * bell(toWindow, 0.5)),
      );
    }
    color = mix(color, own, smooth(-0.1, 0.1, depth));
  });
  return mix(color, mix(land.woods, land.haze, 0.1), smooth(FOOT + 4, FOOT, elevation));
}
