/** Convex outlines, seen from above. They use only arithmetic, so they are the same in every engine. */
import { HALF_CELL, roundEvenly } from '../math/units';

/** In units, east and south of a cell's centre. */
export type Corner = readonly [x: number, y: number];

/** A convex polygon's corners, clockwise. Two corners make a sheet with no thickness. */
export type Outline = readonly Corner[];

/** Keeps the part that lies at least `limit` along a direction. Corners stay whole numbers. */
export function clipOutline(outline: Outline, direction: Corner, limit: number): Outline {
  const kept = clipExactly(outline, direction, limit);
  return kept === outline ? outline : rounded(kept);
}

/** A first, finer rounding drops the error of arithmetic, so that a half goes the same way after a turn. */
function whole(length: number): number {
  return roundEvenly(roundEvenly(length * 1024) / 1024);
}

function rounded(outline: Outline): Outline {
  return withoutRepeats(outline.map((corner) => [whole(corner[0]), whole(corner[1])]));
}

function along(corner: Corner, direction: Corner): number {
  return corner[0] * direction[0] + corner[1] * direction[1];
}

function clipExactly(outline: Outline, direction: Corner, limit: number): Outline {
  if (outline.every((corner) => along(corner, direction) - limit >= 0)) return outline;
  const past = outline.map((corner) => along(corner, direction) - limit);
  if (past.every((length) => length <= 0)) return [];
  const kept: Corner[] = [];
  outline.forEach((from, i) => {
    const next = (i + 1) % outline.length;
    const to = outline[next];
    if (past[i] >= 0) kept.push(from);
    if (past[i] * past[next] >= 0) return;
    const apart = past[i] - past[next];
    kept.push([
      from[0] + ((to[0] - from[0]) * past[i]) / apart,
      from[1] + ((to[1] - from[1]) * past[i]) / apart,
    ]);
  });
  return kept;
}

const INWARDS: readonly Corner[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The part of an outline that is inside the cell. Empty if it only touches the cell's border. */
export function clipToCell(outline: Outline): Outline {
  const inside = rounded(
    INWARDS.reduce((left, way) => clipExactly(left, way, -HALF_CELL), outline),
  );
  return inside.length > 2 && doubleArea(inside) > 0 ? inside : [];
}

/** Twice the area of any polygon. It is negative if the corners run anticlockwise. */
export function doubleArea(corners: readonly Corner[]): number {
  return corners.reduce((sum, corner, i) => {
    const next = corners[(i + 1) % corners.length];
    return sum + corner[0] * next[1] - next[0] * corner[1];
  }, 0);
}

export function withoutRepeats(corners: readonly Corner[]): Corner[] {
  return corners.filter((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    return corner[0] !== next[0] || corner[1] !== next[1];
  });
}

/** How a door's leaf opens: it draws back from its edge, and the rest of it is lost in the wall. */
export interface Slide {
  /** The slot of `State.slots` that holds how far open it is, from 0 to a whole cell. */
  readonly slot: number;
  /** The way that it draws back, of length 1. */
  readonly direction: Corner;
  /** In units along that direction: where its edge is when shut, and how far that goes. */
  readonly edge: number;
  readonly travel: number;
}
