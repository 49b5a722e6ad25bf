import { clamp } from '../../../../../src/engine/math/units';
import type { FineLayer } from '../../../../../src/web/platform/render/picture-files';

/** In cells: a step of a relief's height, and the width of a fine picture. */
const [HEIGHT_STEP, WIDTH] = [0.036 / 255, 2];
/** In cells: a point is in a hollow if it is lower than the relief within this distance. */
const ROUND_ABOUT = 0.035;
/** How much brighter a point is for each cell that it stands out, and for its slope along s and t. */
const [BY_PROMINENCE, BY_SLOPE_S, BY_SLOPE_T] = [26, 0.1, 0.3];

/**
 * A fine picture's relief as the maps that three.js takes. `specular` has gloss in red and glow in
 * blue. Its green is half of the shading that depends on neither the eye nor the lamps.
 */
export function mapsOf({ size, colors, relief }: FineLayer) {
  const heights = Float32Array.from(
    { length: size * size },
    (_, i) => relief![2 * i] * HEIGHT_STEP,
  );
  const texel = WIDTH / size;
  const means = blurAndTranspose(blurAndTranspose(heights, size), size);
  const heightAt = (x: number, y: number) => heights[(y & (size - 1)) * size + (x & (size - 1))];
  const [normal, specular] = [0, 1].map(() => new Uint8ClampedArray(colors.length).fill(255));
  for (let y = 0, i = 0; y < size; y++) {
    for (let x = 0; x < size; x++, i++) {
      const slopeS = (heightAt(x + 1, y) - heightAt(x - 1, y)) / (2 * texel);
      const slopeT = (heightAt(x, y + 1) - heightAt(x, y - 1)) / (2 * texel);
      const length = Math.sqrt(slopeS * slopeS + slopeT * slopeT + 1);
      normal[4 * i] = 127.5 * (1 - slopeS / length);
      normal[4 * i + 1] = 127.5 * (1 - slopeT / length);
      normal[4 * i + 2] = 127.5 * (1 + 1 / length);
      const openness = clamp(1 + BY_PROMINENCE * (heights[i] - means[i]), 0.7, 1.1);
      const shade = openness * (1 + (BY_SLOPE_S * slopeS + BY_SLOPE_T * slopeT) / length);
      specular[4 * i] = relief![2 * i + 1];
      specular[4 * i + 1] = 127.5 * shade;
      specular[4 * i + 2] = 255 - colors[4 * i + 3];
    }
  }
  return { normal, specular };
}

/** A box blur along rows that wrap round. Done twice, it blurs both ways. */
function blurAndTranspose(heights: Float32Array, size: number) {
  const reach = Math.round((ROUND_ABOUT * size) / WIDTH);
  const blurred = new Float32Array(heights.length);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      let sum = 0;
      for (let by = -reach; by <= reach; by++) sum += heights[y * size + ((x + by) & (size - 1))];
      blurred[x * size + y] = sum / (2 * reach + 1);
    }
  }
  return blurred;
}
