import type { Quality } from './quality';

const MEGABYTE = 1_000_000;

/** The texture memory that a room's pictures may take in all, in bytes. */
export function pictureBudget(quality: Quality): number {
  return (quality === 'high' ? 240 : 160) * MEGABYTE;
}

export function overlayBudget(quality: Quality): number {
  return (quality === 'high' ? 44 : 36) * MEGABYTE;
}

/** Some is left to close-ups: more if the map has large pictures of its own. */
export function surfaceBudget(quality: Quality, hasLarge = false): number {
  const closeUps = hasLarge ? 80 : quality === 'high' ? 40 : 0;
  return pictureBudget(quality) - overlayBudget(quality) - closeUps * MEGABYTE;
}

/** With its smaller copies, which medium keeps beside each layer and high as mipmaps. */
export const BYTES_A_TEXEL: Record<Quality, number> = { low: 4, medium: 8, high: 16 / 3 };
/** How many times as much a layer takes with its relief, which has two bytes a texel. */
export const WITH_RELIEF = 1.5;

export const SMALLEST_LAYER = 128;
export const LARGEST_LAYER = 512;

/** The side of an array's layers: the power of two that holds `wanted`, halved until they fit. */
export function layerSize(
  wanted: number,
  layers: number,
  quality: Quality,
  budget: number,
): number {
  const isTooLarge = (size: number): boolean =>
    size >= 2 * wanted || layers * size * size * BYTES_A_TEXEL[quality] > budget;
  let size = LARGEST_LAYER;
  while (size > SMALLEST_LAYER && isTooLarge(size)) size /= 2;
  return size;
}
