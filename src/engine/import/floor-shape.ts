// Tells a floor that is cut in rock from walls that stand on open ground.
import { extent, greatest, max, range, sum } from 'd3-array';
import type { Cell } from '../map/problem';
import { regionsOf, roomsIn, type Mask } from './rooms';
import { cellsWhere } from './sheet';

/** How like a floor some cells are: 2 for a dungeon, 1 for a maze or a hall, -1 for a building. */
export function floorLikeness(mask: Mask, isOnGround = false): number {
  const rest = mask.map((row) => row.map((is) => !is));
  const cells = greatest(regionsOf(mask), ({ length }) => length) ?? [];
  // A floor is one piece, where walls may be many.
  if (cells.length <= 0.9 * sum(mask.flat(), Number)) return 0;

  // Walls that close a building run all round it, but for a gate.
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [0, 1].map((axis) =>
    extent(cells, (at) => at[axis]),
  );
  const [width, height] = [right - left + 1, bottom - top + 1];
  const ring = cells.filter(([x, y]) => x === left || x === right || y === top || y === bottom);
  const enclosed = max(roomsIn(rest), ({ length }) => length) ?? 0;
  const gates = 2 * (width + height) - 4 - ring.length;
  if (gates <= 1 && enclosed >= 0.4 * cells.length) return -1;

  // A dungeon has rooms and passages, and keeps off the edge. A plain block is a boulder.
  const isPassage = ([x, y]: Cell): boolean =>
    (rest[y][x - 1] && rest[y][x + 1]) || (rest[y - 1]?.[x] && rest[y + 1]?.[x]);
  const [across, down] = [mask[0].length - 2, mask.length - 2];
  const isByEdge = ([x, y]: Cell): boolean => x === 1 || y === 1 || x === across || y === down;
  if (hasRooms(mask) && cells.length < width * height) {
    if (cells.some(isPassage)) return cells.filter(isByEdge).length < across + down ? 2 : 1;
    if (enclosed * 3 < cells.length) return 1;
  }
  // A maze or a hall fills the map. On ground, a small one with no loop may be a fence with a gate.
  const isFence = gates === 1 && width * height > 1.2 * cells.length;
  if (isOnGround && isFence && regionsOf(rest).length === 1) return 0;
  const reach = Math.min(width / across, height / down);
  return reach >= 0.75 && squaresIn(mask, 2) >= squaresIn(rest, 2) ? 1 : 0;
}

/** Whether much of it is thicker than walls are. */
export function hasRooms(mask: Mask): boolean {
  return squaresIn(mask, 3) > 0 && squaresIn(mask, 2) * 3 >= sum(mask.flat(), Number);
}

/** Whether much of it is more than one cell wide. */
export function isThick(mask: Mask): boolean {
  return squaresIn(mask, 2) * 4 >= sum(mask.flat(), Number);
}

/** The number of squares of a size that the mask holds, clear of its edge. */
function squaresIn(mask: Mask, size: number): number {
  const within = mask.slice(1, -1).map((row) => row.slice(1, -1));
  const steps = range(size);
  const isSquare = (is: boolean, x: number, y: number): boolean =>
    is && steps.every((down) => steps.every((across) => within[y + down]?.[x + across]));
  return cellsWhere(within, isSquare).length;
}
