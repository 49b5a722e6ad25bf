/** Which pictures get a texture of their own, and how large. */
import type { Size } from '../../../engine/share/shrink';
import { BYTES_A_TEXEL } from './picture-budget';
import type { Quality } from './quality';

/** The high tier has a few more, which its shaders just have room for. */
export function closeUpSlots(quality: Quality): number {
  return quality === 'high' ? 9 : 6;
}

/** Two close-ups of this many texels fit in the budget, and each is more than a screen shows. */
const MOST_TEXELS = 3072 * 2304;
/** Every WebGL 2 device in use takes a texture this wide. */
const LONGEST_SIDE = 4096;
/** The share of what is left of the budget that one close-up may take. */
const LARGEST_SHARE = 0.7;

export interface Need {
  /** The size of the picture's file. */
  readonly size: Size;
  /** The texels along its longer side: that its layer in an array has, and that the screen could show. */
  readonly has: number;
  readonly wants: number;
}

export function bytesOf({ width, height }: Size): number {
  return width * height * BYTES_A_TEXEL.high;
}

/** The size of each close-up. The pictures that are largest on screen come first. */
export function planCloseUps<Key>(
  needs: ReadonlyMap<Key, Need>,
  budget: number,
  slots: number,
): Map<Key, Size> {
  const plan = new Map<Key, Size>();
  let left = budget;
  for (const [key, { size, has, wants }] of [...needs].sort(([, a], [, b]) => b.wants - a.wants)) {
    if (plan.size === slots) break;
    const longer = Math.max(size.width, size.height);
    const scaled = (scale: number): Size => ({
      width: Math.round(size.width * scale) || 1,
      height: Math.round(size.height * scale) || 1,
    });
    // Sizes go by halves, so that a step nearer seldom means decoding it again.
    let scale = Math.min(
      1,
      LONGEST_SIDE / longer,
      Math.sqrt(MOST_TEXELS / size.width / size.height),
    );
    while (longer * scale > has) {
      if (longer * scale < 2 * wants && bytesOf(scaled(scale)) <= LARGEST_SHARE * left) break;
      scale /= 2;
    }
    if (Math.min(wants, Math.round(longer * scale)) <= has) continue;
    plan.set(key, scaled(scale));
    left -= bytesOf(scaled(scale));
  }
  return plan;
}
