/**
 * Places on the compass are where things would be if no portal had moved or turned the eye. They do
 * not jump at a portal, so a pattern that is laid by them shows no seam there.
 */
import { turnedX, turnedY } from '../math/sides';
import type { Passage } from '../world/passage';

/** Takes the map's coordinates to the compass's: turn back by `twist`, then add whole cells. */
export interface Compass {
  readonly twist: number;
  readonly shiftX: number;
  readonly shiftY: number;
}

/** In cells. */
export function compassPlace(
  { twist, shiftX, shiftY }: Compass,
  x: number,
  y: number,
): [x: number, y: number] {
  return [turnedX(x, y, -twist) + shiftX, turnedY(x, y, -twist) + shiftY];
}

/** For the far side of a portal, whose passage is in the map's own coordinates. */
export function compassBeyond(near: Compass, passage: Passage): Compass {
  const twist = (near.twist + passage.turns) & 3;
  const [x, y] = [passage.x(0, 0), passage.y(0, 0)];
  return {
    twist,
    shiftX: (near.shiftX - turnedX(x, y, -twist)) | 0,
    shiftY: (near.shiftY - turnedY(x, y, -twist)) | 0,
  };
}

/** In cells: every pattern that is laid on surfaces comes round again after this many. */
export const PATTERN = 16;

/** The nearest place to an eye at which patterns begin. Measured from there, floats suffice. */
export function patternOrigin(
  eye: Compass & { readonly x: number; readonly y: number },
): [x: number, y: number] {
  const [x, y] = compassPlace(eye, eye.x, eye.y);
  return [PATTERN * Math.round(x / PATTERN), PATTERN * Math.round(y / PATTERN)];
}
