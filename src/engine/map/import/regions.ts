import type { Cell } from '../problem';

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
