// A material's finer pictures: its colour at two sizes, and the relief that the game lights for itself.
import { clamp, cyclic, wrap } from '../numbers';
import { mix, type Color } from './color';
import { blur, read, type Field } from './field';
import { paintPicture, type Picture } from './picture';
import { blend, TILE, type Material, type Surface } from './surface';

/** Of the sharp picture. The fine ones have half as many. */
const PIXELS_PER_TEXEL = 4;
/** Along each side of a fine picture. */
const CELLS = 2;
const FINE_SIZE = (TILE * PIXELS_PER_TEXEL * CELLS) / 2;
/** In texels, from the lowest height that a relief can hold to the highest. */
const HEIGHT_RANGE = 0.04 * TILE;
/** Gloss and glow are rounded to multiples of this, which halves the size of a relief. */
const COARSE_STEP = 15;
/** In pixels: the distances at which something may stand between a point and the light. */
const SHADOW_STEPS = [2, 4, 7, 11, 16, 22];

interface FinePictures {
  /** The colour of one cell, or of 2 by 2 if they differ. */
  readonly sharp: Picture;
  readonly color: Picture;
  /** Red is height, with the surface's plane at a half. Green is gloss, and blue is glow. */
  readonly relief: Picture;
}

const isEdge = (a: Surface, b: Surface): boolean =>
  Math.abs(a.height - b.height) > 0.7 || Math.abs(a.color[1] - b.color[1]) > 32;

/** One sample a pixel, and two more where it lies on an edge. */
function sample(material: Material, size: number, cells: number): Surface[] {
  const at = (index: number, right: number, down: number): Surface =>
    material(
      ((index % size) + right) / PIXELS_PER_TEXEL,
      (Math.floor(index / size) + down) / PIXELS_PER_TEXEL,
      cells,
    );
  const middles = Array.from({ length: size * size }, (_, index) => at(index, 0.5, 0.5));
  const neighbours = [-size, -1, 1, size];
  return middles.map((middle, index) => {
    if (!neighbours.some((step) => isEdge(middle, cyclic(middles, index + step)))) return middle;
    return blend(blend(at(index, 0.17, 0.3), at(index, 0.83, 0.7), 0.5), middle, 1 / 3);
  });
}

/** Slopes and hollows are darker and ridges lighter, and what juts out casts a soft shadow down. */
function shadingOf(heights: Field): (x: number, y: number) => number {
  const [near, far] = [0.75, 3].map((texels) => blur(heights, texels * PIXELS_PER_TEXEL));
  return (x, y) => {
    const own = read(heights, x, y);
    const slopeX = ((read(heights, x + 1, y) - read(heights, x - 1, y)) * PIXELS_PER_TEXEL) / 2;
    const slopeY = ((read(heights, x, y + 1) - read(heights, x, y - 1)) * PIXELS_PER_TEXEL) / 2;
    const facing = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
    const crease = clamp(1 + 0.3 * (own - read(near, x, y)), 0.7, 1.16);
    const openness = clamp(1 + 0.12 * (own - read(far, x, y)), 0.6, 1.1);
    let shadow = 0;
    for (const step of SHADOW_STEPS) {
      const rise = read(heights, x - Math.round(step / 3), y - step) - own;
      shadow = Math.max(shadow, clamp((rise * PIXELS_PER_TEXEL) / step - 0.3));
    }
    return (0.76 + 0.27 * facing) * crease * openness * (1 - 0.3 * shadow);
  };
}

/** Warm highlights and cool shadows look painted; grey ones look dirty. */
function lit([red, green, blue]: Color, gain: number): Color {
  const warmth = (gain - 1) * 0.08;
  return [red * gain * (1 + warmth), green * gain, blue * gain * (1 - warmth)];
}

/** A material that is one object, such as a door, is the same in each cell. */
export function finePictures(material: Material, isOneObject: boolean): FinePictures {
  const cells = isOneObject ? 1 : CELLS;
  const size = TILE * PIXELS_PER_TEXEL * cells;
  const plain = sample(material, size, cells);
  const heights = { size, values: Float32Array.from(plain, ({ height }) => height) };
  const shadeAt = shadingOf(heights);
  const colors = plain.map(({ color }, i) => lit(color, shadeAt(i % size, Math.floor(i / size))));

  /** The four samples of a fine pixel. */
  const under = (x: number, y: number): number[] => {
    const first = wrap(2 * y, size) * size + wrap(2 * x, size);
    return [first, first + 1, first + size, first + size + 1];
  };
  const meanOf = (samples: number[], part: (surface: Surface) => number): number =>
    samples.reduce((sum, index) => sum + part(plain[index]), 0) / samples.length;

  // The plane lies at the median height. A relief that is too deep to hold is pressed flatter.
  const sorted = heights.values.slice().sort();
  const plane = sorted[sorted.length / 2];
  const reach = Math.max(plane - sorted[0], sorted[sorted.length - 1] - plane);
  const range = Math.max(HEIGHT_RANGE, 2 * reach);
  const coarse = (share: number): number => Math.round((255 * share) / COARSE_STEP) * COARSE_STEP;

  return {
    sharp: paintPicture(size, size, (x, y) => [
      ...colors[y * size + x],
      255 * (plain[y * size + x].opacity ?? 1),
    ]),
    color: paintPicture(FINE_SIZE, FINE_SIZE, (x, y) => {
      const samples = under(x, y);
      const [a, b, c, d] = samples.map((index) => colors[index]);
      const color = mix(mix(a, b, 0.5), mix(c, d, 0.5), 0.5);
      return [...color, 255 * meanOf(samples, ({ opacity = 1 }) => opacity)];
    }),
    relief: paintPicture(FINE_SIZE, FINE_SIZE, (x, y) => {
      const samples = under(x, y);
      return [
        128 + (254 * (meanOf(samples, ({ height }) => height) - plane)) / range,
        coarse(meanOf(samples, ({ gloss = 0 }) => gloss)),
        coarse(meanOf(samples, ({ glow = 0 }) => glow)),
      ];
    }),
  };
}
