/** Amounts of light, which add up. The eye, and a picture's bytes, go by their square roots. */
export type Rgb = readonly [red: number, green: number, blue: number];

export function linearColor(color: number, strength: number): Rgb {
  const part = (shift: number): number => (((color >> shift) & 255) / 255) ** 2 * strength;
  return [part(16), part(8), part(0)];
}

/** Light may brighten a picture up to this many times. */
export const BRIGHTEST = 2;

/** What to multiply a picture by for an amount of light. Bright lights level off and do not clip. */
export function brightness(light: number): number {
  return Math.sqrt(light / (1 + light / (BRIGHTEST * BRIGHTEST)));
}
