import type { Pixel } from '../../../../engine/math/perspective';
import { INK } from './inks';
import type { Pen } from './pen';
import { toward } from './places';

/** An eye seen from above, with the edges of its view. Angles are in radians. */
export function drawEye(pen: Pen, at: Pixel, heading: number, fov: number, reach: number): void {
  for (const side of [-1, 1]) {
    pen.line(at, toward(at, heading + (side * fov) / 2, reach), INK.plain, 1.5, 0.5);
  }
  pen.disc(at, 9, INK.plain);
  pen.disc(toward(at, heading, 4), 4, INK.board);
}
