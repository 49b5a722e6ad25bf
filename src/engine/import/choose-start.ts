import type { Row } from '../map/doc';
import type { Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { best } from './counting';
import type { Job } from './job';
import { areaOf, cellAt, regionsOf, type CellTest, type Region } from './regions';

/** What a field, an object or an entity is called when it marks the start. */
export const START_NAME =
  /^(info_)?(player|hero|start|spawn)([ _-]?(start|spawn|point|pos|position|location|cell|1))*$/i;

export function openIn(grid: readonly Row[]): CellTest {
  return (x, y) => grid[y]?.[x] === 0 || grid[y]?.[x] === '.';
}

/** The open regions that walls enclose. A few pockets among many walls do not count. */
export function roomsOf(grid: readonly Row[]): { regions: Region[]; rooms: Region[] } {
  const regions = regionsOf(grid[0].length, grid.length, openIn(grid));
  const inside = regions.filter(({ isInside }) => isInside);
  const walls = grid[0].length * grid.length - areaOf(regions);
  return { regions, rooms: areaOf(inside) * 8 >= walls ? inside : [] };
}

/** A map starts in its first open cell, so it needs a start where that cell is outside. */
export function withStart(map: MapData, job: Job): MapData {
  const { grid = [], things = [], start } = map;
  const isOpen = openIn(grid);
  if (start?.at && isOpen(start.at[0], start.at[1])) return map;
  if (start?.at)
    job.notes.push(
      `Left out, as it is in a wall or outside the map: the start at ${start.at.join(', ')}.`,
    );

  const width = grid[0].length;
  const { regions, rooms } = roomsOf(grid);
  const [first] = regions;
  const main = best(rooms.length > 0 ? rooms : regions, ({ cells }) => cells.length);
  if (!main) return { ...map, start: undefined };
  const isFit = main === first || (first.isInside && first.cells.length * 10 > main.cells.length);
  const taken = new Set(things.map(({ at }) => String(at)));
  const isFree = (cell: Cell): boolean => !taken.has(String(cell));
  const cells = !isFit ? main.cells : first.isInside ? [] : behindGap(grid, first);
  const index = best(cells, (one) => (isFree(cellAt(one, width)) ? -one : -Infinity));
  if (index === undefined) return { ...map, start: undefined };
  const at = cellAt(index, width);
  job.notes.push(`The player starts inside the walls, at ${at.join(', ')}.`);
  return { ...map, start: { at } };
}

/** Where a margin runs all round a building and in at its door: the cells with a wall on each side. */
function behindGap(grid: readonly Row[], { cells }: Region): number[] {
  const isOpen = openIn(grid);
  const wallsAlong = (length: number, isClear: (i: number) => boolean): number[] => {
    const line = Array.from({ length }, (_, i) => isClear(i));
    return [line.indexOf(false), line.lastIndexOf(false)];
  };
  const width = grid[0].length;
  const rows = grid.map((_, y) => wallsAlong(width, (x) => isOpen(x, y)));
  const columns = Array.from({ length: width }, (_, x) =>
    wallsAlong(grid.length, (y) => isOpen(x, y)),
  );
  if ([rows[0], rows.at(-1), columns[0], columns.at(-1)].some((ends) => ends?.[0] !== -1))
    return [];
  return cells.filter((index) => {
    const [x, y] = cellAt(index, width);
    return rows[y][0] < x && x < rows[y][1] && columns[x][0] < y && y < columns[x][1];
  });
}
