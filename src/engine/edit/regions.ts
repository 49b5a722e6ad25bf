import { paintOver, type Paint } from './cells';
import type { CellRef } from './draft';
import { operation, type Operation } from './operation';

/** A rectangle of cells in one storey, from its north-west corner. */
export interface Region extends CellRef {
  readonly width: number;
  readonly height: number;
}

export function regionBetween(a: CellRef, b: CellRef): Region {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    storey: a.storey,
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** A place between cells, as the start's may be, counts as the nearest. */
export function isInside(region: Region, { x, y, storey }: CellRef): boolean {
  const [dx, dy] = [Math.round(x) - region.x, Math.round(y) - region.y];
  return storey === region.storey && dx >= 0 && dy >= 0 && dx < region.width && dy < region.height;
}

/** Each cell shares a side with the last, so that a line of open cells can be walked. */
export function lineCells(from: CellRef, to: CellRef): CellRef[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const cells: CellRef[] = [];
  for (let i = 0, j = 0; i + j <= across + down;) {
    cells.push({ x: from.x + i * stepX, y: from.y + j * stepY, storey: from.storey });
    if ((2 * i + 1) * down <= (2 * j + 1) * across) i++;
    else j++;
  }
  return cells;
}

/** Row by row. */
export function rectangleCells({ x, y, storey, width, height }: Region): CellRef[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
    storey,
  }));
}

function isOnEdge({ x, y, width, height }: Region, cell: CellRef): boolean {
  return cell.x === x || cell.y === y || cell.x === x + width - 1 || cell.y === y + height - 1;
}

/** A hollow room: walls on the edge of the region, and open cells within. */
export function paintRoom(region: Region, wall: Paint, inside: Paint = { meaning: {} }): Operation {
  return operation((revision) =>
    paintOver(revision, rectangleCells(region), (cell) => (isOnEdge(region, cell) ? wall : inside)),
  );
}
