import type { Quality } from './quality';

const MEGABYTE = 1_000_000;

/** The texture memory that a room's pictures may take in all, in bytes. */
export const PICTURE_BUDGET = 160 * MEGABYTE;
export const OVERLAY_BUDGET = 36 * MEGABYTE;

/** A room with large pictures of its own leaves half of the budget to their close-ups. */
export function surfaceBudget(hasCloseUps: boolean): number {
  return PICTURE_BUDGET / (hasCloseUps ? 2 : 1) - OVERLAY_BUDGET;
}

/** With its smaller copies, which medium keeps beside each layer and high as mipmaps. */
export const BYTES_A_TEXEL: Record<Quality, number> = { low: 4, medium: 8, high: 16 / 3 };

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
