import { brighten, mix, rgb, type Color, type Ramp } from '../paint/color';
import { mottle } from '../paint/noise';
import { MAHOGANY, OAK, timber } from '../textures/wood';
import type { Field } from './model';

/** Every amount is from 0, the default, to 1. */
export interface Finish {
  readonly color: Color;
  readonly gloss?: number;
  /** How much it mirrors the room, in its own colour. */
  readonly metal?: number;
  /** How much it shines by its own light. */
  readonly glow?: number;
}

export const matt = (hex: number): Finish => ({ color: rgb(hex) });
export const glazed = (hex: number): Finish => ({ color: rgb(hex), gloss: 0.9, metal: 0.2 });
const metal = (hex: number): Finish => ({ color: rgb(hex), gloss: 1, metal: 0.8 });

export const PLASTER = matt(0xe8e0d0);
export const PAPER = matt(0xf6ebcd);
export const BRASS = metal(0xe6a850);
export const STEEL = metal(0xb8c2d0);
export const IRON: Finish = { color: rgb(0x4c4e58), gloss: 0.6, metal: 0.5 };

const wood =
  (tones: Ramp, tone: number, gloss: number): Field<Finish> =>
  (x, y, z) => ({ color: timber(tones, y + z * 0.4, (x + z * 0.6) * 1.2, 3, tone), gloss });

export const DARK_WOOD = wood(MAHOGANY, 0.56, 0.7);
export const PALE_WOOD = wood(OAK, 0.9, 0.2);

/** Noise from about -1 to 1 that varies along all three axes. */
export const blotches = (x: number, y: number, z: number, bumps: number): number =>
  mottle(x + z * 0.7, y + z * 0.45, bumps, 7);

export const MARBLE: Field<Finish> = (x, y, z) => ({
  color: mix(rgb(0xcfccd0), rgb(0xefebe2), 0.45 + 4 * Math.abs(blotches(x, y, z, 4))),
  gloss: 0.35,
});

export const STONE: Field<Finish> = (x, y, z) => {
  const weathered = mix(rgb(0xb5ae9e), rgb(0x7f8a6c), 0.9 * blotches(x, y, z, 6));
  return { color: brighten(weathered, 1 + 0.08 * blotches(x, y, z, 30)) };
};
