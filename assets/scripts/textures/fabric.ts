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
const WINE = ramp(0x581a2c, 0x742438, 0x96384c, 0xb65a66);

export const damask: Material = (x, y, cells) => {
  // Two rows of palmettes, half a drop apart, with a waving stem between them.
  const u = Math.abs(centred(x - 32, 64));
  const fromStem = u - 16 - 11 * Math.cos(((y - 32) / 64) * TAU);
  const [across, down] = fromStem < 0 ? [u, centred(y - 32, 64)] : [32 - u, centred(y, 64)];
  const leaves = foliage(across, down, PALMETTE);
  const heart = 2.2 - length(across, down - 6);
  const figure = Math.max(inside(Math.max(leaves, heart)), 0.6 * line(fromStem, 1.5));
  const vein = 0.4 * smooth(1.5, 2.6, leaves);
  const sheen = 0.1 * patches(x, y, cells, 3, 5) + 0.07 * weave(x, y);
  return {
    color: WINE(0.27 + 0.5 * (figure - vein) + sheen),
    height: 0.2 * figure,
    gloss: 0.1 + 0.35 * figure,
  };
};

const MADDER = rgb(0x822a2a);
const INDIGO = rgb(0x2c3250);
const OCHRE = rgb(0xc0904c);
const IVORY = rgb(0xd4bc94);
const CARPET_LEAVES: readonly Leaf[] = [
  [18, 0, 27, 0, 1.8, 0],
  [18, 2, 23, 5.5, 1, 0],
];

export const carpet: Material = (x, y, cells) => {
  // Folding the repeat into one eighth gives every motif a weaver's symmetry.
  const foldedX = Math.abs(centred(x - 32, 64));
  const foldedY = Math.abs(centred(y - 32, 64));
  const u = Math.max(foldedX, foldedY);
  const v = Math.min(foldedX, foldedY);
  const medallion = star(u, v, 8, 16, 12.2);
  const rosette = flower(32 - u, 32 - v, 8, 10);
  const trellis = Math.abs(u + v - 32) * Math.SQRT1_2;
  const layers = [
    [rgb(0x5c1e26), inside(2.6 - trellis)],
    [OCHRE, 0.7 * inside(1.4 - length(trellis, centred((u - v) * Math.SQRT1_2, 5.66)))],
    [OCHRE, 0.6 * inside(foliage(u, v, CARPET_LEAVES))],
    [OCHRE, 0.85 * inside(medallion)],
    [INDIGO, inside(medallion - 1.2)],
    [rgb(0xa8482f), inside(flower(u, v, 8, 9.5))],
    [IVORY, 0.8 * inside(star(u, v, 4, 6, 2.4))],
    [INDIGO, inside(1.4 - length(u, v))],
    [
      INDIGO,
      0.8 *
        inside(
          foliage(32 - u, 32 - v, [
            [11, 0, 21, 0, 2, 0],
            [8, 8, 13.5, 13.5, 1.6, 0],
          ]),
        ),
    ],
    [IVORY, 0.55 * inside(rosette)],
    [rgb(0x2f5452), inside(rosette - 1.2)],
    [OCHRE, inside(3.6 - (64 - u - v))],
  ] as const;
  const dyed = layers.reduce((under, [dye, cover]) => mix(under, dye, cover), MADDER);
  const pile = sand(x, y, 7);
  const dyeLots = 0.06 * fractal(x, y, 2, 12, 8);
  const worn = mix(dyed, rgb(0x8e4c40), 0.14 + 0.16 * patches(x, y, cells, 3, 9));
  return { color: brighten(worn, 0.97 + dyeLots + 0.1 * pile), height: 0.05 * pile };
};
