import { EAST, NORTH, SIDES, SOUTH, STEP_X, STEP_Y, WEST, type Side } from '../../math/sides';
import { CELL, HALF_CELL, toUnits } from '../../math/units';
import { CROUCHED_HEIGHT } from '../../model/rules';
import type { Span } from '../../world/column';
import { overlaps } from '../../world/solid';
import { columnAt, type World } from '../../world/world';

/** Points along a cell's side. With four, the usual body turns a wall's corner exactly on one. */
export const POINTS = 4;
export const SPACING = CELL / POINTS;

/** A run in the 32 directions of `STRIDES` is at most this much longer than a straight one. */
export const STRETCH = 1.0131;

/** A body moves one axis at a time, so it cuts corners. It also meets a portal between two points. */
const SHORT_CUT = toUnits(0.04);

/** A straight move from a point, and the squares that it crosses, each named by its north-west point. */
interface Stride {
  readonly east: number;
  readonly south: number;
  readonly length: number;
  readonly squares: readonly (readonly [number, number])[];
}

/** A line of sight is tried at so many places, each of which may be this far inside a wall. */
const SAMPLES = 8;
const GRAZE = toUnits(0.02);

const STRIDES = listStrides();

export interface TrackPoint {
  /** In the order in which they were found. */
  readonly index: number;
  /** In units, as the player's place is. */
  readonly x: number;
  readonly y: number;
}

/** The indexes of the points that one can run to from a point, and how far each is, in units. */
interface Ways {
  readonly indexes: number[];
  readonly lengths: number[];
}

/**
 * The map from above, as a graph for measuring runs. Only what stops a body at every height is left
 * out, so no real run is shorter. It is built as far as it is asked about.
 */
export class Track {
  /** By index. */
  readonly points: TrackPoint[] = [];
  private readonly pointsByPlace = new Map<number, TrackPoint>();
  private readonly ways: (Ways | undefined)[] = [];
  /** By square: 0 if not yet known, 1 if free, 2 if blocked. */
  private readonly squares: Uint8Array;

  constructor(private readonly world: World) {
    this.squares = new Uint8Array(world.cells.length * POINTS * POINTS);
  }

  /** The point at a place on the map, or the nearest to its north-west. */
  pointAt(x: number, y: number): TrackPoint {
    return this.point(lineAt(x), lineAt(y));
  }

  waysFrom(index: number): Ways {
    return (this.ways[index] ??= this.findWays(this.points[index]));
  }

  /** Whether a straight run from a place to a nearby point does no more than graze what is in the way. */
  isInSight(x: number, y: number, point: TrackPoint): boolean {
    for (let sample = 1; sample < SAMPLES; sample++) {
      const atX = x + ((point.x - x) * sample) / SAMPLES;
      const atY = y + ((point.y - y) * sample) / SAMPLES;
      const west = lineAt(atX - GRAZE);
      const east = lineAt(atX + GRAZE);
      const north = lineAt(atY - GRAZE);
      const south = lineAt(atY + GRAZE);
      const isFree =
        this.isFree(west, north) ||
        this.isFree(west, south) ||
        this.isFree(east, north) ||
        this.isFree(east, south);
      if (!isFree) return false;
    }
    return true;
  }

  private point(i: number, j: number): TrackPoint {
    const key = j * (this.world.width + 1) * POINTS + i;
    let point = this.pointsByPlace.get(key);
    if (!point) {
      point = { index: this.points.length, x: i * SPACING - HALF_CELL, y: j * SPACING - HALF_CELL };
      this.pointsByPlace.set(key, point);
      this.points.push(point);
      this.ways.push(undefined);
    }
    return point;
  }

  private findWays(point: TrackPoint): Ways {
    const [i, j] = [lineAt(point.x), lineAt(point.y)];
    const beyond = this.throughPortals(point);
    const ways: Ways = { indexes: beyond.map(({ index }) => index), lengths: beyond.map(() => 0) };
    let blocked = 0;
    for (let corner = 0; corner < 4; corner++)
      if (!this.isFree(i - (corner & 1), j - (corner >> 1))) blocked++;
    const saving = blocked === 1 || beyond.length > 0 ? SHORT_CUT : 0;
    for (const stride of STRIDES) {
      if (!this.isClear(i, j, stride)) continue;
      ways.indexes.push(this.point(i + stride.east, j + stride.south).index);
      ways.lengths.push(stride.length - saving);
    }
    return ways;
  }

  private isClear(i: number, j: number, { east, south, squares }: Stride): boolean {
    if (east !== 0 && south !== 0) {
      for (const square of squares) if (!this.isFree(i + square[0], j + square[1])) return false;
      return true;
    }
    // Even between two blocked squares there may be a gap of just the body's width.
    const left = i + Math.min(0, east);
    const top = j + Math.min(0, south);
    const wide = Math.abs(east);
    const tall = Math.abs(south);
    if (this.isFree(left, top) || this.isFree(left - tall, top - wide)) return true;
    return !this.isBlocked(left, top, wide, tall);
  }

  private isFree(i: number, j: number): boolean {
    const width = this.world.width * POINTS;
    const height = this.world.height * POINTS;
    if (i < 0 || j < 0 || i >= width || j >= height) return false;
    return (this.squares[j * width + i] ||= this.isBlocked(i, j, 1, 1) ? 2 : 1) === 1;
  }

  /** Whether one wall or solid stops a body everywhere inside a square, or along a side of one. */
  private isBlocked(i: number, j: number, wide: number, tall: number): boolean {
    const [cellX, cellY] = [Math.floor(i / POINTS), Math.floor(j / POINTS)];
    const ends = (line: number, cell: number, size: number): number[] => {
      const from = (line - cell * POINTS) * SPACING - HALF_CELL;
      return [from + size, from + size * SPACING - size];
    };
    const [xs, ys] = [ends(i, cellX, wide), ends(j, cellY, tall)];
    const half = this.world.bodyHalfWidth;
    const sideX = xs[0] + half > HALF_CELL ? EAST : xs[1] - half < -HALF_CELL ? WEST : null;
    const sideY = ys[0] + half > HALF_CELL ? SOUTH : ys[1] - half < -HALF_CELL ? NORTH : null;
    if (this.meetsWall(cellX, cellY, sideX, sideY) || this.meetsWall(cellX, cellY, sideY, sideX))
      return true;
    return this.spansAt(cellX, cellY).every(({ solids, floor, ceiling }) =>
      solids.some(
        (solid) =>
          solid.stops.bodies &&
          !solid.slide &&
          solid.bottom < CROUCHED_HEIGHT &&
          floor + solid.top + CROUCHED_HEIGHT > ceiling &&
          xs.every((x) => ys.every((y) => overlaps(solid, x, y, half))),
      ),
    );
  }

  /** Whether a wall lies across one side of a cell, or across another side of the cell there. */
  private meetsWall(x: number, y: number, side: Side | null, then: Side | null): boolean {
    if (side === null || this.spansAt(x, y).some(({ portals }) => portals?.[side])) return false;
    const [nextX, nextY] = [x + STEP_X[side], y + STEP_Y[side]];
    return this.spansAt(nextX, nextY).length === 0 || this.meetsWall(nextX, nextY, then, null);
  }

  /** The points that are one with a point in the mouth of a portal. */
  private throughPortals({ x, y }: TrackPoint): TrackPoint[] {
    const found: TrackPoint[] = [];
    for (const side of SIDES) {
      const [backX, backY] = [x - STEP_X[side] * HALF_CELL, y - STEP_Y[side] * HALF_CELL];
      if ((STEP_X[side] ? backX : backY) % CELL !== 0) continue;
      for (const cellX of cellsAt(backX)) {
        for (const cellY of cellsAt(backY)) {
          const local = [x - cellX * CELL, y - cellY * CELL, CELL] as const;
          for (const span of this.spansAt(cellX, cellY)) {
            const portal = span.portals?.[side];
            if (!portal) continue;
            const { x: toX, y: toY, passage } = portal;
            found.push(
              this.pointAt(toX * CELL + passage.x(...local), toY * CELL + passage.y(...local)),
            );
          }
        }
      }
    }
    return found;
  }

  private spansAt(x: number, y: number): readonly Span[] {
    return columnAt(this.world, x, y).spans;
  }
}

function lineAt(length: number): number {
  return Math.floor((length + HALF_CELL) / SPACING);
}

/** Along one axis: the cell that holds a place, or the two that it lies between. */
function cellsAt(length: number): number[] {
  const [first, last] = [Math.ceil(length / CELL - 0.5), Math.floor(length / CELL + 0.5)];
  return first === last ? [first] : [first, last];
}

function listStrides(): Stride[] {
  const counts = [-3, -2, -1, 0, 1, 2, 3];
  return counts.flatMap((east) =>
    counts.flatMap((south): Stride | [] => {
      if ([2, 3].some((factor) => east % factor === 0 && south % factor === 0)) return [];
      // Cut into so many pieces, each piece lies in one square.
      const pieces = Math.abs(east * south);
      const squares = Array.from({ length: pieces }, (_, piece) => {
        const share = (piece + 0.5) / pieces;
        return [Math.floor(east * share), Math.floor(south * share)] as const;
      });
      return { east, south, squares, length: Math.sqrt(east * east + south * south) * SPACING };
    }),
  );
}
