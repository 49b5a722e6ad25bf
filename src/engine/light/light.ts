import type { StyleLamp } from '../map/dressing/lamp-plan';
import type { Thing } from '../world/column';
import { BRIGHTEST } from './lighting';

/** Amounts of light, which add up. The eye, and a picture's bytes, go by their square roots. */
export type Rgb = readonly [red: number, green: number, blue: number];

export function linearColor(color: number, strength: number): Rgb {
  const part = (shift: number): number => (((color >> shift) & 255) / 255) ** 2 * strength;
  return [part(16), part(8), part(0)];
}

/**
 * An amount of light is multiplied by this, given that of its strongest colour, and the square root
 * of the product multiplies a picture. As the eye adapts, it doubles the faintest light, leaves an
 * amount of 1 as it is on a surface, and levels bright light off below `brightest`. Hues are kept.
 */
export function levelling(strongest: number, brightest = BRIGHTEST): number {
  return 1 / (0.5 + 0.25 * Math.sqrt(strongest) + strongest / (brightest * brightest));
}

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
  /** From 0 to 1. Near a shape a flame shrinks, so that no part of it is on the far side. */
  flameSize = NaN;
  /** How much it follows each of the two wavers, from 0 to 1. */
  wavers: readonly [number, number] = [0, 0];

  /** What shines: a thing or a style's lamp. The sun has neither. */
  constructor(
    readonly thing: Thing | StyleLamp | null,
    readonly color: Rgb,
  ) {}
}
