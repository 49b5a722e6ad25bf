import { clamp, lerp } from '../numbers';
import { mix, type Color } from './color';

/** Texels along each side of a tile. Every length in a texture is in texels, about 2 cm. */
export const TILE = 128;

/** One point of a material, before it is lit. */
export interface Surface {
  readonly color: Color;
  /** Towards the viewer. */
  readonly height: number;
  /** From 0, matt and the default, to 1, glazed. */
  readonly gloss?: number;
  /** From 0, clear, to 1, solid and the default. */
  readonly opacity?: number;
}

/** Describes the point `x` right and `y` down. It must repeat every `TILE` both ways. */
export type Material = (x: number, y: number) => Surface;

export function blend(under: Surface, over: Surface, cover: number): Surface {
  const amount = clamp(cover);
  return {
    color: mix(under.color, over.color, amount),
    height: lerp(under.height, over.height, amount),
    gloss: lerp(under.gloss ?? 0, over.gloss ?? 0, amount),
    opacity: lerp(under.opacity ?? 1, over.opacity ?? 1, amount),
  };
}
