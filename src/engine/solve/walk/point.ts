import { wrap } from '../../math/angles';
import { exactCosine, exactSine } from '../../math/exact-trig';
import { DEGREE, FULL_TURN, hypot } from '../../math/units';

/** In cells, from the centre of the cell where a path begins, with its portals unfolded. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function lengthOf({ x, y }: Point): number {
  return hypot(x, y);
}

export function vectorBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function distanceBetween(from: Point, to: Point): number {
  return lengthOf(vectorBetween(from, to));
}

/** The direction of a heading of any size, as a vector of length 1. */
export function directionOf(heading: number): Point {
  const wrapped = wrap(heading, FULL_TURN);
  return { x: exactSine(wrapped), y: -exactCosine(wrapped) };
}

/** The heading along a vector, within a tenth of a degree, by arithmetic alone. */
export function bearingOf({ x, y }: Point): number {
  const [east, north] = [Math.abs(x), Math.abs(y)];
  const slope = Math.min(east, north) / (Math.max(east, north) || 1);
  const arctangent = 45 * slope + slope * (1 - slope) * (14.02 + 3.8 * slope);
  const fromAxis = east > north ? 90 - arctangent : arctangent;
  const fromNorth = y > 0 ? 180 - fromAxis : fromAxis;
  return wrap((x < 0 ? -fromNorth : fromNorth) * DEGREE, FULL_TURN);
}
