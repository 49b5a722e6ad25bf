import { EAST, NORTH, SOUTH, WEST, type Side } from '../../math/sides';
import { toCells } from '../../math/units';
import { BODY_HALF_WIDTH } from '../../model/rules';
import { STAY, type Passage } from '../../world/passage';
import type { Edge } from './edge';
import type { Point } from './point';
import type { Terrain } from './terrain';

/** A spot or the centre of a place on a path, and the way there from the start of the path. */
export interface Waypoint extends Point {
  readonly place: number;
  readonly passage: Passage;
}

const LOOK_AHEAD = 24;
/** Kept between the body and a corner, in cells. */
const ELBOW_ROOM = 0.12;

export function unfold({ puzzle, origin }: Terrain, path: readonly Edge[]): Waypoint[] {
  const pointAt = (place: number, passage: Passage): Waypoint => {
    const spot = puzzle.places.spot(place);
    const [x, y, back] = [toCells(spot.x), toCells(spot.y), passage.inverse()];
    return { place, x: back.x(x, y), y: back.y(x, y), passage };
  };
  const points = [pointAt(origin, STAY)];
  for (const { to, passage } of path) {
    points.push(pointAt(to, points[points.length - 1].passage.followedBy(passage)));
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

/** Whether the line is all plain walks, as is the way round each corner that the body would brush. */
function isClear(terrain: Terrain, from: Waypoint, to: Waypoint): boolean {
  const [x, y] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const sideX = to.x > from.x ? EAST : WEST;
  const sideY = to.y > from.y ? SOUTH : NORTH;
  // Both this and `miss` are distances from the line, times its length.
  const clearance = toCells(BODY_HALF_WIDTH) * (x + y) + ELBOW_ROOM * Math.sqrt(x * x + y * y);
  let { place, passage } = from;

  for (let i = 0, j = 0; i + j < x + y;) {
    const miss = (i + 0.5) * y - (j + 0.5) * x;
    const [side, other] = miss < 0 ? [sideX, sideY] : [sideY, sideX];
    const ahead = passage.side(side as Side);
    const edge = terrain.stroll(place, ahead, to.place);
    if (!edge) return false;
    if (
      Math.abs(miss) < clearance &&
      !isOpenCorner(terrain, edge, ahead, passage.side(other as Side), to.place)
    ) {
      return false;
    }
    place = edge.to;
    passage = passage.followedBy(edge.passage);
    if (miss < 0) i++;
    else j++;
  }
  return place === to.place && passage.turns === to.passage.turns;
}

function isOpenCorner(
  terrain: Terrain,
  edge: Edge,
  ahead: Side,
  aside: Side,
  goal: number,
): boolean {
  const beside = terrain.stroll(edge.from, aside, goal);
  const thisWay = terrain.stroll(edge.to, edge.passage.side(aside), goal);
  const thatWay = beside && terrain.stroll(beside.to, beside.passage.side(ahead), goal);
  return thisWay !== null && thisWay.to === thatWay?.to;
}
