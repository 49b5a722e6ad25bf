/**
 * How a span's solids divide its floor, for those who reason about whole cells: the solver, sound
 * and the plans. A cell is whole, or in two halves if a barrier runs across its middle.
 */
import { EAST, isEastWest, opposite, SOUTH, STEP_X, STEP_Y, type Side } from '../math/sides';
import { CELL } from '../math/units';
import { floorOf, NO_SLOT, obstaclesOf, type Span } from './column';
import type { Face } from './cross';
import { firstHit } from './hits';
import { overlaps, type Solid } from './solid';

/** Half 1 is to the east or the south of a barrier. */
export type Half = 0 | 1;

const FIRST: readonly Half[] = [0];
const SECOND: readonly Half[] = [1];
const BOTH: readonly Half[] = [0, 1];

/** A solid that divides a span while it is shut, or null if the span is whole. */
export function barrierIn({ obstacles }: Span): Solid | null {
  for (const solid of obstacles) if (solid.top === Infinity) return solid;
  return null;
}

/** The direction from half 0 to half 1, which is EAST or SOUTH. Null if the span is whole. */
export function acrossBarrier(span: Span): Side | null {
  const barrier = barrierIn(span);
  return barrier && (barrier.edges[0].normalX === 0 ? SOUTH : EAST);
}

/** In units: the width of the way through a span's middle, from 0 when it is shut to a whole cell. */
export function gapOf(span: Span, slots: Int32Array): number {
  if (span.gapSlot !== NO_SLOT) return slots[span.gapSlot];
  return barrierIn(span) ? 0 : CELL;
}

/** In units: how far above the floor a body stands in the middle of a span. */
export function standingHeight({ obstacles }: Span): number {
  let highest = 0;
  for (const solid of obstacles) {
    const isUnderfoot = solid.top < Infinity && !solid.isShape && overlaps(solid, 0, 0, 1);
    if (isUnderfoot) highest = Math.max(highest, solid.top);
  }
  return highest;
}

export function halvesOf(span: Span): readonly Half[] {
  return barrierIn(span) ? BOTH : FIRST;
}

/** The half that holds a point, measured from the cell's centre. */
export function halfAt(span: Span, x: number, y: number): Half {
  const across = acrossBarrier(span);
  return across !== null && x * STEP_X[across] + y * STEP_Y[across] > 0 ? 1 : 0;
}

/** The side of its cell that a half lies against, or null if it is the whole cell. */
export function sideOfHalf(span: Span, half: Half): Side | null {
  const across = acrossBarrier(span);
  return across === null || half === 1 ? across : opposite(across);
}

/** The halves beyond a face that touch one on the near side, given by its `sideOfHalf`. */
export function halvesBeyond(face: Face, side: Side, nearSide: Side | null): readonly Half[] {
  const across = face.span && acrossBarrier(face.span);
  if (across === null) return FIRST;
  let against = face.passage.side(opposite(side));
  if (isEastWest(against) !== isEastWest(across)) {
    // The barrier points at the face, so both halves touch it.
    if (nearSide === null || nearSide === side) return BOTH;
    against = face.passage.side(nearSide);
  }
  return against === across ? SECOND : FIRST;
}

/** In cells: a line stops this far short of a thing, which may stand against a shape or half in one. */
export const AT_HAND = 0.1;

/**
 * Whether a shape lies between a point of a span and something else there, so that no hand passes.
 * Both are in cells from the cell's centre, at the height z.
 */
export function isWalledOff(
  span: Span,
  slots: Int32Array,
  [x, y, z]: readonly number[],
  [toX, toY]: readonly number[],
): boolean {
  // A shape that stops hands always stops bodies too.
  if (!span.obstacles.some(isShapeAgainstHands)) return false;
  const [deltaX, deltaY] = [toX - x, toY - y];
  const exit = 1 - AT_HAND / Math.sqrt(deltaX * deltaX + deltaY * deltaY);
  const line = { startX: x, startY: y, startZ: z, deltaX, deltaY, deltaZ: 0, entry: 0, exit };
  return (
    exit > 0 &&
    firstHit(line, obstaclesOf(span, slots), floorOf(span, slots), isShapeAgainstHands) !== null
  );
}

function isShapeAgainstHands({ isShape, stops }: Solid): boolean {
  return isShape && stops.hands;
}
