// A material's fine pictures: its colour, and the relief that the game lights for itself.
import { clamp, cyclic, wrap } from '../numbers';
import { brighten } from './color';
import { blur, read, type Field } from './field';
import { paintPicture, type Picture } from './picture';
import { blend, TILE, type Material, type Surface } from './surface';

const PIXELS_PER_TEXEL = 2;
/** Along each side of a fine picture. */
const CELLS = 2;
const SIZE = TILE * PIXELS_PER_TEXEL * CELLS;
/** In texels, from the lowest height that a relief can hold to the highest. */
const HEIGHT_RANGE = 0.04 * TILE;
/** Gloss and glow are rounded to multiples of this, which halves the size of a relief. */
const COARSE_STEP = 15;

interface FinePictures {
  readonly color: Picture;
  /** Red is height, with the surface's plane at a half. Green is gloss, and blue is glow. */
  readonly relief: Picture;
}

const isEdge = (a: Surface, b: Surface): boolean =>
  Math.abs(a.height - b.height) > 0.5 || Math.abs(a.color[1] - b.color[1]) > 24;

/** One sample a pixel, and four more where it lies on an edge. */
function sample(material: Material, size: number, cells: number): Surface[] {
  const at = (index: number, right: number, down: number): Surface =>
    material(
      ((index % size) + right) / PIXELS_PER_TEXEL,
      (Math.floor(index / size) + down) / PIXELS_PER_TEXEL,
      cells,
    );
  const middles = Array.from({ length: size * size }, (_, index) => at(index, 0.5, 0.5));
  return middles.map((middle, index) => {
    if (![-size, -1, 1, size].some((step) => isEdge(middle, cyclic(middles, index + step))))
      return middle;
    const upper = blend(at(index, 0.375, 0.125), at(index, 0.875, 0.375), 0.5);
    const lower = blend(at(index, 0.125, 0.625), at(index, 0.625, 0.875), 0.5);
    return blend(upper, lower, 0.5);
  });
}

/** Slopes and hollows are darker, whichever way the light comes from. */
function shadeAt(heights: Field, surroundings: Field, x: number, y: number): number {
  const slopeX = ((read(heights, x + 1, y) - read(heights, x - 1, y)) * PIXELS_PER_TEXEL) / 2;
  const slopeY = ((read(heights, x, y + 1) - read(heights, x, y - 1)) * PIXELS_PER_TEXEL) / 2;
  const facing = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
  const openness = clamp(1 + (read(heights, x, y) - read(surroundings, x, y)) * 0.17, 0.5, 1.08);
  return (0.6 + 0.4 * facing) * openness;
}

/** A material that is one object, such as a door, is the same in each cell. */
export function finePictures(material: Material, isOneObject: boolean): FinePictures {
  const cells = isOneObject ? 1 : CELLS;
  const size = TILE * PIXELS_PER_TEXEL * cells;
  const surfaces = sample(material, size, cells);
  const surfaceAt = (x: number, y: number): Surface =>
    surfaces[wrap(y, size) * size + wrap(x, size)];
  const heights = { size, values: Float32Array.from(surfaces, ({ height }) => height) };
  const surroundings = blur(heights, 2 * PIXELS_PER_TEXEL);

  // The plane lies at the median height. A relief that is too deep to hold is pressed flatter.
  const sorted = heights.values.slice().sort();
  const plane = sorted[sorted.length / 2];
  const reach = Math.max(plane - sorted[0], sorted[sorted.length - 1] - plane);
  const range = Math.max(HEIGHT_RANGE, 2 * reach);
  const coarse = (share = 0): number => Math.round((255 * share) / COARSE_STEP) * COARSE_STEP;

  return {
    color: paintPicture(SIZE, SIZE, (x, y) => {
      const { color, opacity = 1 } = surfaceAt(x, y);
      return [...brighten(color, shadeAt(heights, surroundings, x, y)), 255 * opacity];
    }),
    relief: paintPicture(SIZE, SIZE, (x, y) => {
      const { height, gloss, glow } = surfaceAt(x, y);
      return [128 + (254 * (height - plane)) / range, coarse(gloss), coarse(glow)];
    }),
  };
}
