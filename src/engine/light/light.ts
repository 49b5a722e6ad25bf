import type { Thing } from '../world/thing';
import type { Rgb } from './color';

/**
 * A lamp; or its image, which is where it seems to be from beyond a portal; or the sun or the moon.
 * All have one shape, so that the loops that read them stay quick. Lengths are in cells.
 */
export class Light {
  /** Where a lamp is. For the sun, the way towards it, one cell long. */
  x = NaN;
  y = NaN;
  z = NaN;
  /** The air that holds the whole of a lamp's flame. Nothing shades the sun from above `high`. */
  low = NaN;
  high = NaN;
  radius = Infinity;

  /** The sun has no thing. */
  constructor(
    readonly thing: Thing | null,
    readonly color: Rgb,
  ) {}
}
