// Finds the rooms that walls enclose, and starts the player in one.
import type { Row } from '../map/doc';
import type { Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { SIDES, STEP_X, STEP_Y } from '../math/sides';
import { best, sum } from './counting';
import type { Job } from './job';
import { columnsOf, type Sheet } from './sheet';

/** What a field, an object or an entity is called when it marks the start. */
export const START_NAME =
  /^(info_)?(player|hero|start|spawn)([ _-]?(start|spawn|point|pos|position|location|cell|1))*$/i;

type CellTest = (x: number, y: number) => boolean;

/** Which cells are open. Its rows are of one length. */
export type Mask = readonly (readonly boolean[])[];

/** What the open cells of a mask amount to. */
export interface Floor {
  /** The sets of open cells that are joined side to side. */
  readonly regions: Cell[][];
  /** The number of open cells, leaving out specks too small for rooms. */
  readonly open: number;
  /** How many of those face a wall in all four directions, near or far. */
  readonly indoors: number;
  /** Whether walls enclose more than a few pockets. */
  readonly hasRoom: boolean;
  /** The cells that each region has indoors, or with no room all its cells. */
  readonly areas: Cell[][];
  /** The largest of those. */
  readonly main: Cell[];
}

const SMALLEST_ROOM = 4;

export function floorOf(mask: Mask): Floor {
  const wallsIn = (line: Mask[0]): number[] => [line.indexOf(false), line.lastIndexOf(false)];
  const [across, down] = [mask.map(wallsIn), columnsOf(mask).map(wallsIn)];
  const isIndoors = ([x, y]: Cell): boolean =>
    across[y][0] < x && x < across[y][1] && down[x][0] < y && y < down[x][1];
  const regions = regionsOf(mask);
  const large = regions.filter(({ length }) => regions.length === 1 || length >= SMALLEST_ROOM);
  const rooms = large.map((cells) => cells.filter(isIndoors));
  const [open, indoors] = [large, rooms].map((parts) => sum(parts.map(({ length }) => length)));
  const hasRoom = indoors >= Math.max(SMALLEST_ROOM, (mask.length * mask[0].length - open) / 8);
  const areas = hasRoom ? regions.map((cells) => cells.filter(isIndoors)) : regions;
  return {
    regions,
    open,
    indoors,
    hasRoom,
    areas,
    main: best(areas, ({ length }) => length) ?? [],
  };
}

function regionsOf(mask: Mask): Cell[][] {
  const unseen = mask.map((row) => [...row]);
  const regionAt = (left: number, top: number): Cell[] => {
    const cells: Cell[] = [[left, top]];
    unseen[top][left] = false;
    for (const [x, y] of cells) {
      for (const side of SIDES) {
        const [toX, toY] = [x + STEP_X[side], y + STEP_Y[side]];
        if (!unseen[toY]?.[toX]) continue;
        unseen[toY][toX] = false;
        cells.push([toX, toY]);
      }
    }
    return cells;
  };
  return mask.flatMap((row, y) => row.flatMap((_, x) => (unseen[y][x] ? [regionAt(x, y)] : [])));
}

/** The values that lie beside one of the `voids`, or at the end of a row or column. */
export function besideVoid(rows: Sheet['rows'], voids: readonly string[]): Set<string> {
  const isExposed = (x: number, y: number): boolean =>
    SIDES.some((side) => voids.includes(rows[y + STEP_Y[side]]?.[x + STEP_X[side]] ?? voids[0]));
  return new Set(rows.flatMap((row, y) => row.filter((_, x) => isExposed(x, y))));
}

export function openIn(grid: readonly Row[]): CellTest {
  return (x, y) => grid[y]?.[x] === 0 || grid[y]?.[x] === '.';
}

export function maskOf(grid: readonly Row[]): Mask {
  const isOpen = openIn(grid);
  return grid.map((row, y) => Array.from({ length: row.length }, (_, x) => isOpen(x, y)));
}

/** A map starts in its first open cell, so it needs a start where that cell is outside or sealed. */
export function withStart(map: MapData, job: Job): MapData {
  const { grid = [], things = [], start } = map;
  if (start?.at) {
    if (openIn(grid)(start.at[0], start.at[1])) return map;
    const where = start.at.join(', ');
    job.notes.push(`Left out, as it is in a wall or outside the map: the start at ${where}.`);
  }
  const mask = maskOf(grid);
  const { regions, areas, main } = floorOf(mask);
  const [first = []] = areas;
  const isCorner = ([x, y]: Cell): boolean => !(x % (mask[0].length - 1) || y % (mask.length - 1));
  // Open ground round a building reaches a corner. If a door joins it to the rooms, it must fill row 0.
  const isMargin = main === first ? mask[0].every(Boolean) : regions[0]?.some(isCorner);
  const cells = isMargin || first.length * 10 <= main.length ? main : [];
  const taken = new Set(things.map(({ at }) => String(at)));
  const free = cells.filter((cell) => !taken.has(String(cell)));
  const at = best(free, ([x, y]) => -(y * grid[0].length + x));
  if (!at || String(at) === String(regions[0][0])) return { ...map, start: undefined };
  job.notes.push(`The player starts inside the walls, at ${at.join(', ')}.`);
  return { ...map, start: { at } };
}

/** Which way a door runs. Undefined between two opposite walls, where a map need not say. */
export function axisAt([x, y]: Cell, isOpen: CellTest): string | undefined {
  const across = Number(!isOpen(x - 1, y)) + Number(!isOpen(x + 1, y));
  const down = Number(!isOpen(x, y - 1)) + Number(!isOpen(x, y + 1));
  if ((across === 2) !== (down === 2)) return undefined;
  return across >= down ? 'x' : 'y';
}
