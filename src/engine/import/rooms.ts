// Finds the rooms that walls enclose, and starts the player in one.
import type { Row } from '../map/doc';
import type { Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { SIDES, STEP_X, STEP_Y } from '../math/sides';
import { best, sum } from './counting';
import type { Job } from './job';
import type { Sheet } from './sheet';

/** What a field, an object or an entity is called when it marks the start. */
export const START_NAME =
  /^(info_)?(player|hero|start|spawn)([ _-]?(start|spawn|point|pos|position|location|cell|1))*$/i;

type CellTest = (x: number, y: number) => boolean;

/** Cells that are joined side to side. The first in reading order comes first. */
export interface Region {
  readonly cells: Cell[];
  /** Whether it is clear of the grid's corners and, but for a gap or two, of its edge. */
  readonly isInside: boolean;
}

export function regionsOf(width: number, height: number, belongs: CellTest): Region[] {
  const regions: Region[] = [];
  const seen = new Uint8Array(width * height);
  const sidesAt = ([x, y]: Cell): number =>
    Number(x === 0 || x === width - 1) + Number(y === 0 || y === height - 1);
  let cells: Cell[] = [];
  const visit = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >= width || y >= height || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    if (belongs(x, y)) cells.push([x, y]);
  };
  for (let first = 0; first < seen.length; first++) {
    visit(first % width, Math.floor(first / width));
    if (cells.length === 0) continue;
    for (const [x, y] of cells) for (const side of SIDES) visit(x + STEP_X[side], y + STEP_Y[side]);
    const edge = cells.map(sidesAt).filter(Boolean);
    const mostGaps = Math.min(cells.length / 3, (width + height) / 2);
    regions.push({ cells, isInside: !edge.includes(2) && edge.length <= mostGaps });
    cells = [];
  }
  return regions;
}

export function areaOf(regions: readonly Region[]): number {
  return sum(regions.map(({ cells }) => cells.length));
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

/** The open regions, and those that walls enclose. A few pockets among many walls are no rooms. */
export function roomsOf(grid: readonly Row[]): { regions: Region[]; rooms: Region[] } {
  const regions = regionsOf(grid[0].length, grid.length, openIn(grid));
  const inside = regions.filter(({ isInside }) => isInside);
  const walls = grid[0].length * grid.length - areaOf(regions);
  return { regions, rooms: areaOf(inside) * 8 >= walls ? inside : [] };
}

/** A map starts in its first open cell, so it needs a start where that cell is outside. */
export function withStart(map: MapData, job: Job): MapData {
  const { grid = [], things = [], start } = map;
  if (start?.at) {
    if (openIn(grid)(start.at[0], start.at[1])) return map;
    const where = start.at.join(', ');
    job.notes.push(`Left out, as it is in a wall or outside the map: the start at ${where}.`);
  }
  const { regions, rooms } = roomsOf(grid);
  const [first] = regions;
  const main = best(rooms.length > 0 ? rooms : regions, ({ cells }) => cells.length);
  let cells = main?.cells ?? [];
  if (first?.isInside && first.cells.length * 10 > cells.length) cells = [];
  else if (main === first) cells = indoors(grid, cells);
  const taken = new Set(things.map(({ at }) => String(at)));
  const free = cells.filter((cell) => !taken.has(String(cell)));
  const at = best(free, ([x, y]) => -(y * grid[0].length + x));
  if (at) job.notes.push(`The player starts inside the walls, at ${at.join(', ')}.`);
  return { ...map, start: at && { at } };
}

/** Where a margin runs all round a building and in at its door: the cells with a wall on each side. */
function indoors(grid: readonly Row[], cells: Cell[]): Cell[] {
  const isOpen = openIn(grid);
  const rows = grid.map((row, y) => Array.from({ length: row.length }, (_, x) => isOpen(x, y)));
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  const [across, down] = [rows, columns].map((lines) =>
    lines.map((line) => [line.indexOf(false), line.lastIndexOf(false)]),
  );
  if ([across[0], across.at(-1), down[0], down.at(-1)].some((walls) => walls?.[0] !== -1))
    return [];
  const isBetween = ([first, last]: number[], at: number): boolean => first < at && at < last;
  return cells.filter(([x, y]) => isBetween(across[y], x) && isBetween(down[x], y));
}

/** Which way a door runs. Undefined between two opposite walls, where a map need not say. */
export function axisAt([x, y]: Cell, isOpen: CellTest): string | undefined {
  const across = Number(!isOpen(x - 1, y)) + Number(!isOpen(x + 1, y));
  const down = Number(!isOpen(x, y - 1)) + Number(!isOpen(x, y + 1));
  if ((across === 2) !== (down === 2)) return undefined;
  return across >= down ? 'x' : 'y';
}
