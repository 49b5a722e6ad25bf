/** Light is in fixed point, which is twice as quick. */
const BITS = 14;
const ONE = 1 << BITS;

/** The height of a relief's face, as a byte. */
const FACE = 128;
/** What each step of height across two texels adds, for light from the left and from above, at 512 texels. */
const [FROM_LEFT, FROM_ABOVE] = [0.005 * ONE, 0.012 * ONE];
const [DARKEST, LIGHTEST] = [ONE >> 1, (3 * ONE) >> 1];
/** What each step below the face takes away. */
const HOLLOW = (0.002 * ONE) | 0;

/**
 * Paints a relief's light and shade into a picture, for the medium tier, which has no time to work
 * them out for each pixel. Alpha becomes 255 less the glow. `size` is a power of two.
 */
export function emboss(
  colors: Uint8ClampedArray,
  relief: Uint8ClampedArray,
  size: number,
): Uint8ClampedArray {
  const words = new Int32Array(size * size);
  const fromLeft = Math.round((FROM_LEFT * size) / 512) | 0;
  const fromAbove = Math.round((FROM_ABOVE * size) / 512) | 0;
  // Its rows and its columns wrap round.
  const inRow = 4 * size - 1;
  const inPicture = 4 * size * size - 1;
  for (let row = 0; row < colors.length; row += 4 * size) {
    for (let i = row; i <= row + inRow; i += 4) {
      const lean =
        fromLeft * (relief[row + ((i + 4) & inRow)] - relief[row + ((i - 4) & inRow)]) +
        fromAbove * (relief[(i + 4 * size) & inPicture] - relief[(i - 4 * size) & inPicture]);
      const onFace = Math.min(Math.max(ONE + lean, DARKEST), LIGHTEST);
      const light = (onFace * (ONE - HOLLOW * Math.max(FACE - relief[i], 0))) >> BITS;
      words[i >> 2] =
        lit(colors[i], light) |
        (lit(colors[i + 1], light) << 8) |
        (lit(colors[i + 2], light) << 16) |
        ((255 - relief[i + 2]) << 24);
    }
  }
  return new Uint8ClampedArray(words.buffer);
}

function lit(byte: number, light: number): number {
  return Math.min(255, (byte * light + (ONE >> 1)) >> BITS);
}
