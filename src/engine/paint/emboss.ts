import { clamp } from '../math/units';

/** The height of a relief's face, as a byte. */
const FACE = 128;
/** What each step of height across two texels adds, for light from the left and from above, at 512 texels. */
const [FROM_LEFT, FROM_ABOVE] = [0.005, 0.012];
const [DARKEST, LIGHTEST] = [0.5, 1.5];
/** What each step below the face takes away. */
const HOLLOW = 0.002;

/**
 * Paints a relief's light and shade into a picture, for the medium tier, which has no time to work
 * them out for each pixel. Alpha becomes 255 less the glow. `size` is a power of two.
 */
export function emboss(
  colors: Uint8ClampedArray,
  relief: Uint8ClampedArray,
  size: number,
): Uint8ClampedArray {
  const bytes = new Uint8ClampedArray(colors.length);
  // Its rows and its columns wrap round.
  const inRow = 4 * size - 1;
  const inPicture = 4 * size * size - 1;
  for (let row = 0; row < colors.length; row += 4 * size) {
    for (let i = row; i <= row + inRow; i += 4) {
      const lean =
        FROM_LEFT * (relief[row + ((i + 4) & inRow)] - relief[row + ((i - 4) & inRow)]) +
        FROM_ABOVE * (relief[(i + 4 * size) & inPicture] - relief[(i - 4 * size) & inPicture]);
      const light =
        clamp(1 + lean * (size / 512), DARKEST, LIGHTEST) *
        (1 - HOLLOW * Math.max(FACE - relief[i], 0));
      bytes[i] = colors[i] * light;
      bytes[i + 1] = colors[i + 1] * light;
      bytes[i + 2] = colors[i + 2] * light;
      bytes[i + 3] = 255 - relief[i + 2];
    }
  }
  return bytes;
}
