import type { Pixel } from '../../../../engine/math/perspective';

/** The place some way off on a bearing, in radians clockwise from up. */
export function toward({ x, y }: Pixel, bearing: number, distance: number): Pixel {
  return { x: x + Math.sin(bearing) * distance, y: y - Math.cos(bearing) * distance };
}

export function between(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
