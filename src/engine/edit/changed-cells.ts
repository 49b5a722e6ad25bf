import type { Glyph, MapDoc } from '../map/doc';
import type { CellRef } from './draft';
import { indexable, rowHolds } from './meanings';

/** The cells whose glyph or meaning differs, or null if anything else does too. */
export function changedCells(before: MapDoc, after: MapDoc): CellRef[] | null {
  if (allButCells(before) !== allButCells(after)) return null;
  const glyphs = Object.keys({ ...before.legend, ...after.legend });
  const cells = glyphs
    .filter((glyph) => JSON.stringify(before.legend[glyph]) !== JSON.stringify(after.legend[glyph]))
    .flatMap((glyph) => cellsHolding(after, glyph))
    .filter(({ x, y, storey }) => {
      const [old, row] = [before, after].map((doc) => indexable(doc.storeys[storey].grid[y]));
      return old[x] === row[x];
    });
  for (const [storey, { grid }] of after.storeys.entries()) {
    for (const [y, written] of grid.entries()) {
      if (written === before.storeys[storey].grid[y]) continue;
      const [old, row] = [before.storeys[storey].grid[y], written].map(indexable);
      if (old.length !== row.length) return null;
      for (let x = 0; x < row.length; x++) if (old[x] !== row[x]) cells.push({ x, y, storey });
    }
  }
  return cells;
}

function allButCells(doc: MapDoc): string {
  const storeys = doc.storeys.map(({ z, grid }) => [z, grid.length]);
  return JSON.stringify({ ...doc, layout: null, legend: null, storeys });
}

export function cellsHolding({ storeys }: MapDoc, glyph: Glyph): CellRef[] {
  const cells: CellRef[] = [];
  storeys.forEach(({ grid }, storey) =>
    grid.forEach((written, y) => {
      if (!rowHolds(written, glyph)) return;
      const row = indexable(written);
      const wanted = typeof written === 'string' ? String(glyph) : Number(glyph);
      for (let x = 0; x < row.length; x++) if (row[x] === wanted) cells.push({ x, y, storey });
    }),
  );
  return cells;
}
