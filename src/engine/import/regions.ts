import type { Cell } from '../map/problem';
import { best } from './counting';
import { widthOf, type Sheet } from './sheet';

/** Cells that are joined side to side. */
export interface Region {
  /** The index of each, counted along the rows. The first in reading order comes first. */
  readonly cells: number[];
  /** Whether it is clear of the grid's corners and, but for a gap or two, of its edge. */
  readonly isInside: boolean;
}

export type CellTest = (x: number, y: number) => boolean;

export function regionsOf(width: number, height: number, belongs: CellTest): Region[] {
  const regions: Region[] = [];
  const seen = new Uint8Array(width * height);
  let cells: number[] = [];
  const visit = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >= width || y >= height || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    if (belongs(x, y)) cells.push(y * width + x);
  };
  for (let first = 0; first < seen.length; first++) {
    visit(...cellAt(first, width));
    if (cells.length === 0) continue;
    let [onEdge, hasCorner] = [0, false];
    for (const index of cells) {
      const [x, y] = cellAt(index, width);
      const sides = Number(x === 0 || x === width - 1) + Number(y === 0 || y === height - 1);
      if (sides > 0) onEdge++;
      hasCorner ||= sides === 2;
      visit(x - 1, y);
      visit(x + 1, y);
      visit(x, y - 1);
      visit(x, y + 1);
    }
    const isInside = !hasCorner && onEdge <= Math.min(cells.length / 3, (width + height) / 2);
    regions.push({ cells, isInside });
    cells = [];
  }
  return regions;
}

export function cellAt(index: number, width: number): Cell {
  return [index % width, Math.floor(index / width)];
}

export function areaOf(regions: readonly Region[]): number {
  return regions.reduce((sum, { cells }) => sum + cells.length, 0);
}

/** How some values lie in a sheet. Walls are thin, so squares of four like cells suggest floor. */
interface Layout {
  /** Their largest enclosed region, or half of all such, as a share of the other cells. */
  readonly enclosed: number;
  readonly squares: number;
  readonly otherSquares: number;
}

export function layoutOf(sheet: Sheet, values: readonly string[]): Layout {
  const { rows } = sheet;
  const [width, height, wanted] = [widthOf(sheet), rows.length, new Set(values)];
  const has: CellTest = (x, y) => wanted.has(rows[y][x]);
  let [squares, otherSquares] = [0, 0];
  for (let y = 2; y < height - 1; y++) {
    for (let x = 2; x < width - 1; x++) {
      const count = +has(x, y) + +has(x - 1, y) + +has(x, y - 1) + +has(x - 1, y - 1);
      if (count === 4) squares++;
      else if (count === 0) otherSquares++;
    }
  }
  const regions = regionsOf(width, height, has);
  const rooms = regions.filter(({ isInside, cells }) => isInside && cells.length > 1);
  const largest = best(rooms, ({ cells }) => cells.length)?.cells.length ?? 0;
  const enclosed = Math.max(largest, areaOf(rooms) / 2) / (width * height - areaOf(regions));
  return { enclosed, squares, otherSquares };
}

/** Whether values that line the edge are the ground that thin or hollow walls stand on. */
export function isMargin(sheet: Sheet, values: readonly string[]): boolean {
  const { enclosed, squares, otherSquares } = layoutOf(sheet, values);
  return enclosed >= 0.25 || squares > otherSquares * 8;
}
