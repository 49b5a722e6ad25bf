import { isPlaceSeen, type PlanCell, type PlanPoint } from './plan-shapes';
import type { Seen } from './seen';

/** An area's label, at the middle of a row of its cells that is `width` long. */
export interface PlanLabel extends PlanPoint {
  readonly text: string;
  readonly width: number;
}

/** The labels of the areas among some cells, on one storey or on all. Each lies in what was seen of its area. */
export function labelsOf(cells: readonly PlanCell[], seen: Seen, storey?: number): PlanLabel[] {
  const areas = new Map<string, PlanCell[]>();
  for (const cell of cells) {
    const { label } = cell.span.area;
    if (!label || (storey ?? cell.span.storey) !== cell.span.storey) continue;
    if (!isPlaceSeen(seen, cell, 0, 0)) continue;
    if (!areas.has(label)) areas.set(label, []);
    areas.get(label)?.push(cell);
  }
  return [...areas].map(([text, own]) => {
    const east = own.reduce((sum, cell) => sum + cell.east, 0) / own.length;
    const south = own.reduce((sum, cell) => sum + cell.south, 0) / own.length;
    // The middle of a bent area may be outside it.
    const away = (cell: PlanCell): number => Math.hypot(cell.east - east, cell.south - south);
    const middle = own.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
    const row = new Set(own.filter((cell) => cell.south === middle.south).map((cell) => cell.east));
    let [first, last] = [middle.east, middle.east];
    while (row.has(first - 1)) first--;
    while (row.has(last + 1)) last++;
    return { text, east: (first + last) / 2, south: middle.south, width: last - first + 1 };
  });
}
