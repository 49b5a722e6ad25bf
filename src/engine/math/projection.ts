/**
 * From the world to the screen. Angles here are in radians and lengths in cells.
 *
 *            x           the screen stands `focal` pixels in front of the eye
 *   +--------|---+
 *    \       |  /        tan(bearing) = (x - width / 2) / focal
 *     \ focal| /
 *      \     |/          things shrink with depth, measured along the heading, and not with
 *       ----eye          distance, which would bend walls like a fisheye lens
 */

/** The zero guard: depth is never taken below this, so sizes stay finite. */
export const NEAREST_DEPTH = 0.01;

export function focalLength(width: number, fov: number): number {
  return width / 2 / Math.tan(fov / 2);
}

/** The angle from the heading to the ray through the middle of a screen column. */
export function columnBearing(column: number, width: number, focal: number): number {
  return Math.atan((column + 0.5 - width / 2) / focal);
}

/** The angle from the heading to a point that lies `dx` east and `dy` south of the eye. */
export function pointBearing(dx: number, dy: number, heading: number): number {
  return Math.atan2(dx, -dy) - heading;
}

export function groundDistance(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function depthAlongHeading(distance: number, bearing: number): number {
  return distance * Math.cos(bearing);
}

export function guardDepth(depth: number): number {
  return depth < NEAREST_DEPTH ? NEAREST_DEPTH : depth;
}

/** `base` is the size in pixels at depth 1: the focal length times the size in the world. */
export function apparentSize(base: number, depth: number): number {
  return base / guardDepth(depth);
}

export function screenX(bearing: number, width: number, focal: number): number {
  return width / 2 + focal * Math.tan(bearing);
}

export function screenY(aboveEye: number, depth: number, horizon: number, focal: number): number {
  return horizon - apparentSize(focal * aboveEye, depth);
}
