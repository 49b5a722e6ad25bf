import { clamp, lerp } from '../numbers';
import { mix, type Color } from './color';

/** Texels along each side of a tile. Every length in a texture is in texels, about 2 cm. */
export const TILE = 128;

/** One point of a material, before it is lit. */
export interface Surface {
  readonly color: Color;
  /** Towards the viewer. */
  readonly height: number;
  /** From 0, matt and the default, to 1, glazed. A floor above 0.6 reflects the room. */
  readonly gloss?: number;
  /** How much of its colour shows with no light on it, from 0, the default, to 1. */
  readonly glow?: number;
  /** From 0, clear, to 1, solid and the default. */
  readonly opacity?: number;
}

/**
 * Describes the point `x` right and `y` down. Its layout repeats every `TILE` both ways.
 * Its stones, planks and stains repeat only after `cells` tiles.
 */
export type Material = (x: number, y: number, cells: number) => Surface;

export function blend(under: Surface, over: Surface, cover: number): Surface {
  const amount = clamp(cover);
  return {
    color: mix(under.color, over.color, amount),
    height: lerp(under.height, over.height, amount),
    gloss: lerp(under.gloss ?? 0, over.gloss ?? 0, amount),
    glow: lerp(under.glow ?? 0, over.glow ?? 0, amount),
    opacity: lerp(under.opacity ?? 1, over.opacity ?? 1, amount),
  };
}
