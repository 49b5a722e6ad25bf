/**
 * How thin walls divide a cell, for sound and the plans. A lattice of points is laid over the cell,
 * and those that are joined with no wall between them make one compartment.
 */
import { STEP_X, STEP_Y, type Side } from '../math/sides';
import { clamp, hypot } from '../math/units';
import type { Span } from './column';
import { hitShape } from './hits';
import type { Solid } from './solid';

/** The lattice's points along one side. The outermost lie just inside the cell's border. */
export const LATTICE = 9;
const OFFSETS = Array.from({ length: LATTICE }, (_, i) => latticeOffset(i));

/** In cells from the centre. */
function latticeOffset(index: number): number {
  return clamp(index / (LATTICE - 1) - 0.5, -0.499, 0.499);
}

export interface Compartment {
  readonly index: number;
  /** Its point that is nearest to the cell's centre, in cells from there. */
  readonly x: number;
  readonly y: number;
  /** If it is the strip that a door shuts across: a leaf of that door. */
  readonly door: Solid | null;
  /** Those of the same cell that it opens onto. One of each two is a door's. */
  readonly neighbours: Compartment[];
}

export class Compartments {
  readonly all: Compartment[] = [];
  /** Row by row. Null inside a wall. */
  readonly points: (Compartment | null)[] = new Array<null>(LATTICE * LATTICE).fill(null);

  constructor(readonly walls: readonly Solid[]) {
    const leaves = walls.filter(({ slide }) => slide);
    const doors = this.points.map(
      (_, point) =>
        leaves.find((leaf) => beside(point).some((next) => crosses(leaf, point, next))) ?? null,
    );
    const isWalled = (from: number, to: number): boolean =>
      walls.some((wall) => !wall.slide && crosses(wall, from, to));

    for (const start of FROM_THE_MIDDLE) {
      if (this.points[start] || isWalled(start, start)) continue;
      const [x, y] = placeOf(start);
      const own: Compartment = { index: this.all.length, x, y, door: doors[start], neighbours: [] };
      this.all.push((this.points[start] = own));
      const reached = [start];
      for (const point of reached) {
        for (const next of beside(point)) {
          const other = this.points[next];
          if (other === own || isWalled(point, next)) continue;
          if (!other && doors[next]?.thing === own.door?.thing) {
            this.points[next] = own;
            reached.push(next);
          } else if (other && !own.neighbours.includes(other)) {
            own.neighbours.push(other);
            other.neighbours.push(own);
          }
        }
      }
    }
  }

  /** That of the nearest lattice point, which may be inside a wall or beyond one. */
  nearest(x: number, y: number): Compartment | null {
    return this.points[indexOf(y) * LATTICE + indexOf(x)];
  }

  /** The one that holds a place in the air: that of the nearest point with no wall or door in between. */
  at(x: number, y: number): Compartment | null {
    if (this.all.length === 1) return this.all[0];
    const near = this.nearest(x, y);
    const isClearTo = (toX: number, toY: number): boolean =>
      !this.walls.some((wall) => isBetween(wall, x, y, toX, toY));
    if (near && !near.door && isClearTo(OFFSETS[indexOf(x)], OFFSETS[indexOf(y)])) return near;

    let [best, least] = [near, Infinity];
    this.points.forEach((compartment, point) => {
      const [toX, toY] = placeOf(point);
      // A door's strip comes after any other that is in the clear, and one beyond a wall comes last.
      let cost = hypot(toX - x, toY - y) + (compartment?.door ? 2 : 0);
      if (!compartment || cost >= least) return;
      if (!isClearTo(toX, toY)) cost += 4;
      if (cost < least) [best, least] = [compartment, cost];
    });
    return best;
  }
}

/** A place on the border of a cell: by its side, and a lattice index that grows east or south. */
export function borderPlace(side: Side, index: number): [x: number, y: number] {
  return [STEP_X[side] / 2 || OFFSETS[index], STEP_Y[side] / 2 || OFFSETS[index]];
}

/** Gives each span's compartments, by one meaning of what a wall is. They are worked out when first asked for. */
export function compartmentsBy(
  isWall: (solid: Solid, span: Span) => boolean,
): (span: Span) => Compartments {
  const known = new WeakMap<Span, Compartments>();
  return (span) => {
    if (span.prisms.length === 0) return UNDIVIDED;
    let compartments = known.get(span);
    if (!compartments) {
      const walls = span.solids.filter((solid) => solid.isShape && isWall(solid, span));
      known.set(span, (compartments = walls.length > 0 ? new Compartments(walls) : UNDIVIDED));
    }
    return compartments;
  };
}

function indexOf(offset: number): number {
  return clamp(Math.round((offset + 0.5) * (LATTICE - 1)), 0, LATTICE - 1);
}

function placeOf(point: number): [x: number, y: number] {
  return [OFFSETS[point % LATTICE], OFFSETS[Math.floor(point / LATTICE)]];
}

function beside(point: number): number[] {
  const column = point % LATTICE;
  const inRow = [column > 0 ? point - 1 : -1, column < LATTICE - 1 ? point + 1 : -1];
  return [...inRow, point - LATTICE, point + LATTICE].filter(
    (i) => i >= 0 && i < LATTICE * LATTICE,
  );
}

function crosses(solid: Solid, from: number, to: number): boolean {
  return isBetween(solid, ...placeOf(from), ...placeOf(to));
}

/** Seen from above. */
function isBetween(solid: Solid, x: number, y: number, toX: number, toY: number): boolean {
  const line = { startX: x, startY: y, deltaX: toX - x, deltaY: toY - y, entry: 0, exit: 1 };
  return hitShape({ ...line, startZ: 0, deltaZ: 0 }, solid, -solid.bottom) !== null;
}

const FROM_THE_MIDDLE = Array.from({ length: LATTICE * LATTICE }, (_, point) => point).sort(
  (a, b) => hypot(...placeOf(a)) - hypot(...placeOf(b)),
);

/** A cell with no wall in it, and its one compartment. */
export const UNDIVIDED = new Compartments([]);
export const WHOLE_CELL = UNDIVIDED.all[0];
