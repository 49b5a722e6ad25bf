// What lies round a map's edge is either ground that walls stand on, or rock with a floor cut in it.
import type { Cell } from '../map/problem';
import { best, spanOf, sum } from './counting';
import { floorOf, type Mask } from './rooms';
import { cellsWhere } from './sheet';

/** Thin lines may be either: walls that enclose nothing, or passages with no room. */
type Verdict = 'ground' | 'rock' | 'either' | undefined;

/** Judges the `outer` cells by the shape of the others. Undefined if that shows nothing. */
export function groundOrRock(outer: Mask, isUsuallyOpen: boolean): Verdict {
  const inner = outer.map((row) => row.map((is) => !is));
  const [{ regions }, yards] = [floorOf(inner), floorOf(outer)];
  const cells = best(regions, ({ length }) => length) ?? [];
  // Each measure is a share of the inner cells.
  const area = sum(regions.map(({ length }) => length));
  const enclosed = yards.hasRoom ? yards.main.length / area : 0;
  const [broad, broadOuter] = [squaresIn(inner, 2) / area, squaresIn(outer, 2) / area];
  const isThin = broad < 0.15 && (enclosed >= 0.4 || broadOuter > 0.25);

  // A floor is one piece. Walls may be many, and are thin.
  if (cells.length < 0.9 * area) return isThin ? 'ground' : undefined;

  // Walls that close a building or a yard run all round it, but for a gate.
  const [[left, width], [top, height]] = [0, 1].map((axis) => spanOf(cells.map((at) => at[axis])));
  const isWithin = ([x, y]: Cell): boolean =>
    x > left && x < left + width - 1 && y > top && y < top + height - 1;
  const gaps = 2 * (width + height) - 4 - cells.filter((cell) => !isWithin(cell)).length;
  if (gaps <= 1 && enclosed >= 0.4) return 'ground';

  // A dungeon has rooms that are thicker than any wall. So has a boulder, but it is a plain block.
  const isPassage = ([x, y]: Cell): boolean =>
    (outer[y][x - 1] && outer[y][x + 1]) || (outer[y - 1]?.[x] && outer[y + 1]?.[x]);
  const hasRooms = broad >= 1 / 3 && squaresIn(inner, 3) > 0 && cells.length < width * height;
  if (hasRooms && (enclosed < 1 / 3 || cells.some(isPassage))) return 'rock';

  // A maze fills the map. A small one with no loop cannot be told from a fence with one gate.
  const reach = Math.min(width / (outer[0].length - 2), height / (outer.length - 2));
  const isFence = gaps === 1 && yards.regions.length === 1 && width * height > 1.2 * cells.length;
  const isMaze = reach >= 0.75 && broad >= broadOuter && !(isFence && isUsuallyOpen);
  return isMaze ? 'rock' : isThin && broadOuter > 0.25 ? 'either' : undefined;
}

/** The number of squares of a size that the mask holds, clear of its edge. */
function squaresIn(mask: Mask, size: number): number {
  const within = mask.slice(1, -1).map((row) => row.slice(1, -1));
  const steps = [...Array(size).keys()];
  const isSquare = (is: boolean, x: number, y: number): boolean =>
    is && steps.every((down) => steps.every((across) => within[y + down]?.[x + across]));
  return cellsWhere(within, isSquare).length;
}
