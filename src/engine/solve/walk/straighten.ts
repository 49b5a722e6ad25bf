import { EAST, NORTH, SOUTH, turnedX, turnedY, turnSide, WEST, type Side } from '../../math/sides';
import { toCells } from '../../math/units';
import { BODY_HALF_WIDTH } from '../../model/rules';
import type { Terrain, Way } from './terrain';

/** In cells, from the centre of the cell where a path begins, with its portals unfolded. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The centre of a place on a path, and the quarter turns that portals have added by then. */
export interface Waypoint extends Point {
  readonly place: number;
  readonly turns: number;
}

const LOOK_AHEAD = 24;
/** Kept between the body and a corner, in cells. */
const ELBOW_ROOM = 0.12;

export function unfold(origin: number, path: readonly Way[]): Waypoint[] {
  const points = [{ place: origin, x: 0, y: 0, turns: 0 }];
  for (const { to, dx, dy, turns } of path) {
    const last = points[points.length - 1];
    const x = last.x + turnedX(dx, dy, -last.turns & 3);
    const y = last.y + turnedY(dx, dy, -last.turns & 3);
    points.push({ place: to, x, y, turns: (last.turns + turns) & 3 });
  }
  return points;
}

/** The index of the farthest point, up to `last`, that a straight walk from `first` leads to. */
export function farthestInLine(
  terrain: Terrain,
  points: readonly Waypoint[],
  first: number,
  last: number,
): number {
  const from = points[first];
  const isOnAxis = (i: number): boolean =>
    Math.max(Math.abs(points[i].x - from.x), Math.abs(points[i].y - from.y)) === i - first;
  let best = first + 1;
  while (best < last && isOnAxis(best + 1)) best++;
  for (let i = Math.min(last, best + LOOK_AHEAD); i > best; i--) {
    if (isClear(terrain, from, points[i])) return i;
  }
  return best;
}

/** Whether the line is all strolls, as is the way round each corner that the body would brush. */
function isClear(terrain: Terrain, from: Waypoint, to: Waypoint): boolean {
  const [x, y] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const sideX = to.x > from.x ? EAST : WEST;
  const sideY = to.y > from.y ? SOUTH : NORTH;
  // Both this and `miss` are distances from the line, times its length.
  const clearance = toCells(BODY_HALF_WIDTH) * (x + y) + ELBOW_ROOM * Math.sqrt(x * x + y * y);
  let { place, turns } = from;

  for (let i = 0, j = 0; i + j < x + y;) {
    const miss = (i + 0.5) * y - (j + 0.5) * x;
    const [side, other] = miss < 0 ? [sideX, sideY] : [sideY, sideX];
    const ahead = turnSide(side as Side, turns);
    const way = terrain.stroll(place, ahead, to.place);
    if (!way) return false;
    if (
      Math.abs(miss) < clearance &&
      !isOpenCorner(terrain, way, ahead, turnSide(other as Side, turns), to.place)
    ) {
      return false;
    }
    place = way.to;
    turns += way.turns;
    if (miss < 0) i++;
    else j++;
  }
  return place === to.place && (turns & 3) === to.turns;
}

function isOpenCorner(terrain: Terrain, way: Way, ahead: Side, aside: Side, goal: number): boolean {
  const beside = terrain.stroll(way.from, aside, goal);
  const thisWay = terrain.stroll(way.to, turnSide(aside, way.turns), goal);
  const thatWay = beside && terrain.stroll(beside.to, turnSide(ahead, beside.turns), goal);
  return thisWay !== null && thisWay.to === thatWay?.to;
}
