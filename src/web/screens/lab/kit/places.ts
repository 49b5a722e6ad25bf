import type { Pixel } from '../../../../engine/math/perspective';
import { INK } from './inks';
import type { Pen } from './pen';

/** An eye seen from above, with the edges of its view. Angles are in radians. */
export function drawEye(pen: Pen, at: Pixel, heading: number, fov: number, reach: number): void {
  for (const side of [-1, 1]) {
    pen.line(at, toward(at, heading + (side * fov) / 2, reach), INK.plain, 1.5, 0.5);
  }
  pen.disc(at, 9, INK.plain);
  pen.disc(toward(at, heading, 4), 4, INK.board);
}

/** The place some way off on a bearing, in radians clockwise from up. */
export function toward({ x, y }: Pixel, bearing: number, distance: number): Pixel {
  return { x: x + Math.sin(bearing) * distance, y: y - Math.cos(bearing) * distance };
}

export function between(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
