/** From the lab's space (see rotation.ts) to a screen, by the game's own projection. */
import { toDegrees } from './angles';
import { apparentSize, NEAREST_DEPTH, screenY } from './projection';
import { minus, rotate, turnByDegrees, type Point } from './rotation';

interface Screen {
  readonly width: number;
  readonly height: number;
  readonly focal: number;
}

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Turning the eye right is turning the world left. `heading` is in degrees. */
export function seenFrom(eye: Point, heading: number, point: Point): Point {
  return rotate(minus(point, eye), 'y', turnByDegrees(-heading));
}

/** Seen from above, the degrees from the x axis round to a point. */
export function groundAngle({ x, z }: Point): number {
  return toDegrees(Math.atan2(z, x));
}

/** In radians: how far one looks up to see something so far above the eye and so far away. */
export function verticalBearing(aboveEye: number, distance: number): number {
  return Math.atan2(aboveEye, distance);
}

/** Null for a point that is not in front of the eye. */
export function perspective(point: Point, screen: Screen): Pixel | null {
  return point.z < NEAREST_DEPTH ? null : parallel(point, screen, point.z);
}

/** Draws every point as if it lay at one depth, so things at that depth keep their size. */
export function parallel({ x, y }: Point, { width, height, focal }: Screen, depth: number): Pixel {
  return { x: width / 2 + apparentSize(focal * x, depth), y: screenY(y, depth, height / 2, focal) };
}
