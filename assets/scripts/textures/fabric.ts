import { centred, length, smooth, TAU, wrap } from '../numbers';
import { brighten, mix, ramp, rgb } from '../paint/color';
import { sand, weave } from '../paint/grain';
import { fractal, mottle, noise, patches } from '../paint/noise';
import { flower, foliage, inside, line, star, type Leaf } from '../paint/shapes';
import type { Material } from '../paint/surface';

const SPRIG: readonly Leaf[] = [
  [-0.5, 10, 0.5, -5, 0.6, 1],
  [0, 7, -6, 2, 1.5, 0.6],
  [0.5, 4.5, 6.5, 0, 1.5, -0.6],
  [0.5, 1, -5, -3.5, 1.3, 0.5],
];

export const wallpaper: Material = (x, y, cells) => {
  const strip = Math.floor(x / 32);
  const fromStripe = Math.abs(centred(x, 32));
  const drop = y + (strip % 2) * 16;
  const facing = Math.floor(drop / 32) % 2 === 0 ? 1 : -1;
  const u = centred(x - 16, 32) * facing;
  const v = wrap(drop, 32) - 16;
  const ink = 0.82 + 0.2 * mottle(x, y, 12, 1, 2);

  let color = mix(rgb(0x2e6c68), rgb(0x1f5154), inside(5 - fromStripe));
  color = mix(color, rgb(0xb5a868), 0.7 * ink * line(fromStripe - 5.5, 0.9));
  color = mix(color, rgb(0x4f8c80), inside(2 - fromStripe - 0.6 * Math.abs(centred(y, 8))));
  color = mix(color, rgb(0x88b490), ink * inside(foliage(u, v, SPRIG)));
  color = mix(color, rgb(0xe0d2a4), ink * inside(flower(u - 1, v + 7, 5, 3.6)));
  color = mix(color, rgb(0xc0803e), inside(1.1 - length(u - 1, v + 7)));
  const fading = 1 + 0.07 * patches(x, y, cells, 3, 2) + 0.035 * noise(x, y, 110, 16, 3);
  return { color: brighten(color, fading), height: 0.1 * mottle(x, y, 7, 4, 2), gloss: 0.12 };
};

/** The right half of a palmette; the loom mirrors it. */
const PALMETTE: readonly Leaf[] = [
  [0, 2, 0, -15, 4, 0],
  [0, -15, 0, -26, 2, 0],
  [2, -14, 7, -20, 1.3, -0.8],
  [2.5, 3, 11, -14, 2.2, 2.4],
  [3, 5, 18, -6, 2.3, -1],
  [14, -4, 21, 1, 1.4, -1.6],
  [3, 7, 17, 7, 2.1, -2.4],
  [2, 9, 10, 15, 1.9, -1.6],
  [0, 10, 0, 25, 2.3, 0],
  [1.5, 16, 6, 20, 1, -0.6],
];
const OLD_GOLD = rgb(0xd0a460);
const WINE = ramp(0x581a2c, 0x742438, 0x96384c, 0xb65a66);

export const damask: Material = (x, y, cells) => {
  // Two rows of palmettes, half a drop apart, with a waving stem between them.
  const u = Math.abs(centred(x - 32, 64));
  const fromStem = u - 16 - 11 * Math.cos(((y - 32) / 64) * TAU);
  const [across, down] = fromStem < 0 ? [u, centred(y - 32, 64)] : [32 - u, centred(y, 64)];
  const leaves = foliage(across, down, PALMETTE);
  const heart = 2.2 - length(across, down - 6);
  const figure = Math.max(inside(Math.max(leaves, heart)), 0.6 * line(fromStem, 2.6));
  const vein = 0.4 * smooth(1.2, 2.6, leaves);
  // Silk is streaked along its warp, and watered across it.
  const watering = 0.07 * Math.sin(14 * fractal(x, y, 6, 2, 6, 2));
  const sheen = 0.1 * patches(x, y, cells, 3, 5) + 0.07 * weave(x, y) + watering * (1 - figure);
  // A gold thread outlines each leaf, and is beaded along the stems.
  const pearls = inside(0.75 - length(fromStem / 1.3, centred(y, 2)));
  const thread = Math.max(line(leaves - 0.15, 0.55), inside(heart - 0.6), pearls);
  return {
    color: mix(WINE(0.22 + 0.42 * (figure - vein) + sheen), OLD_GOLD, 0.75 * thread),
    height: 0.2 * figure,
    gloss: 0.1 + 0.35 * figure + 0.2 * thread,
  };
};

const CLARET = ramp(0x4e1c26, 0x6c262e, 0x843234, 0x9c4a40);
const INDIGO = rgb(0x282c4c);
const CARPET_LEAVES: readonly Leaf[] = [
  [3.4, 0, 10.5, 0, 1.5, 0],
  [4, 1.6, 7.4, 3.8, 0.8, 0.5],
];

/** Claret, in a thin gold trellis. Its figures are gold on indigo and claret on claret, by turns. */
export const carpet: Material = (x, y, cells) => {
  // Folding the repeat into one eighth gives every motif a weaver's symmetry.
  const [foldedX, foldedY] = [x, y].map((along) => Math.abs(centred(along - 16, 32)));
  const [u, v] = [Math.max(foldedX, foldedY), Math.min(foldedX, foldedY)];
  const trellis = (u + v - 16) * Math.SQRT1_2;
  const [across, down] = trellis < 0 ? [u, v] : [16 - v, 16 - u];
  const figure = inside(Math.max(foliage(across, down, CARPET_LEAVES), flower(across, down, 8, 3)));
  const band = inside(1.3 - Math.abs(trellis));
  const medallion = inside(-trellis - 2.6);
  const pile = sand(x, y, 7);
  const nap = 0.13 * patches(x, y, cells, 2, 9) + 0.05 * fractal(x, y, 2, 12, 8);
  const dyed = mix(
    CLARET(0.58 + 0.3 * figure + nap + 0.1 * pile),
    INDIGO,
    0.6 * Math.max(band, medallion * (1 - figure)),
  );
  const beads = inside(0.5 - length(trellis, centred((u - v) * Math.SQRT1_2, 2.263)));
  const stars = inside(Math.max(star(16 - u, v, 4, 2.6, 1), 0.9 - length(across, down)));
  return {
    color: mix(dyed, OLD_GOLD, 0.55 * beads + 0.75 * stars + (0.14 + 0.5 * medallion) * figure),
    height: 0.04 * pile + 0.08 * figure,
  };
};
