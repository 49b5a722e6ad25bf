// Finds the rooms that walls enclose, and starts the player in one.
import { greatest, least, sum, transpose } from 'd3-array';
import type { Row } from '../map/doc';
import type { Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { SIDES, STEP_X, STEP_Y } from '../math/sides';
import type { Job } from './job';
import { widthOf, type Sheet } from './sheet';

/** What a field, an object or an entity is called when it marks the start. */
export const START_NAME =
  /^(info_)?(player|hero|start|spawn)([ _-]?(start|spawn|point|pos|position|location|cell|1))*$/i;

type CellTest = (x: number, y: number) => boolean;

/** Which cells are open. Its rows are of one length. */
export type Mask = readonly (readonly boolean[])[];

const [SMALLEST_ROOM, MOST_WALLS_TO_A_CELL] = [4, 20];

/** Of each region, the cells that face a wall on all four sides. None if those are mere pockets. */
export function roomsIn(mask: Mask): Cell[][] {
  const wallsIn = (line: Mask[0]): number[] => [line.indexOf(false), line.lastIndexOf(false)];
  const [across, down] = [mask.map(wallsIn), transpose(mask).map(wallsIn)];
  const isIndoors = ([x, y]: Cell): boolean =>
    across[y][0] < x && x < across[y][1] && down[x][0] < y && y < down[x][1];
  const areas = regionsOf(mask).map((cells) => cells.filter(isIndoors));
  const rooms = areas.map((cells) => (cells.length < SMALLEST_ROOM ? [] : cells));
  const walls = sum(mask.flat(), (isOpen) => Number(!isOpen));
  return rooms.flat().length * MOST_WALLS_TO_A_CELL > walls ? rooms : [];
}

/** The sets of open cells that are joined side to side, in reading order. */
export function regionsOf(mask: Mask): Cell[][] {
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

export function maskOf(
  rows: readonly ArrayLike<string | number>[],
  isOpen = (value: string): boolean => value === '0' || value === '.',
): Mask {
  const length = widthOf(rows);
  return rows.map((row) => Array.from({ length }, (_, x) => x < row.length && isOpen(`${row[x]}`)));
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
  const rooms = roomsIn(mask);
  const main = greatest(rooms, ({ length }) => length) ?? [];
  const taken = new Set(things.map(({ at }) => String(at)));
  const at = least(main, ([x, y]) => (taken.has(`${x},${y}`) ? NaN : y * grid[0].length + x));
  // The first region may be the main room and still begin outside, if a door joins it to a margin.
  if (!at || (main === rooms[0] && mask[0].includes(false))) return { ...map, start: undefined };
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
