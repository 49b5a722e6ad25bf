import type { Draft } from '../../../../engine/edit';
import { isAt } from '../../../../engine/edit/draft';
import { tidy } from '../../../../engine/edit/figures';
import { toDegrees, wrap } from '../../../../engine/math/angles';
import type { Point, Spot } from './tool';

/** In cells. The fine step is for when Shift is held, and for small things. */
export const STEP = 0.25;
export const FINE_STEP = 0.05;
const TURN_STEP = 15;

export function stepped(value: number, step: number): number {
  return tidy(Math.round(value / step) * step);
}

export function stepOf({ isReversed }: Spot): number {
  return isReversed ? FINE_STEP : STEP;
}

/** The end of a wall that is within the pointer's reach, or else the nearest step. */
export function snapped({ doc }: Draft, spot: Spot): [x: number, y: number] {
  const [x, y] = [spot.x, spot.y].map((at) => stepped(at, stepOf(spot)));
  const end = doc.shapes
    .filter(({ storey = 0 }) => storey === spot.cell.storey && !spot.isReversed)
    .flatMap((shape) => ('to' in shape ? [shape.from, shape.to] : []))
    .filter(isAt)
    .find(
      ([endX, endY]) => Math.hypot(endX - spot.x, endY - spot.y) < Math.min(spot.reach, STEP / 2),
    );
  return end ? [end[0], end[1]] : [x, y];
}

export function steppedBearing(degrees: number, step = TURN_STEP): number {
  return wrap(stepped(degrees, step), 360);
}

/** In degrees, clockwise from north. */
export function bearingOf(from: Point, to: Point, step = TURN_STEP): number {
  return steppedBearing(toDegrees(Math.atan2(to.x - from.x, from.y - to.y)), step);
}
