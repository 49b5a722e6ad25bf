import { glyphsOf, gridPath, STOREY_HEIGHT, type MapDoc, type Row, type StoreyDoc } from '../doc';
import { SMALLEST_MAP } from '../json';
import { MAX_CELLS, MAX_SIDE, MAX_STOREYS, TOO_MANY_CELLS } from '../limits';
import type { Path } from '../locate';
import type { Report } from '../report';
import { storeySchema } from '../schema';
import { describe, readFields } from './fields';

const SIZE_LIMIT = `over the limit of ${MAX_SIDE} by ${MAX_SIDE} cells. Make the grid smaller.`;

/** Checks the shape of the grids, but not yet their glyphs. Null if they cannot be compiled. */
export function readStoreys(
  layout: MapDoc['layout'],
  values: unknown[],
  report: Report,
): StoreyDoc[] | null {
  if (values.length === 0 || values.length > MAX_STOREYS) {
    const message =
      values.length === 0
        ? 'There are no storeys. Add one: { "grid": [ ... ] }.'
        : `${values.length} storeys are over the limit of ${MAX_STOREYS} storeys. Remove some.`;
    report.error(['storeys'], message);
    return null;
  }
  const storeys = values.map((value, index) => {
    const fields = readFields(storeySchema, value, ['storeys', index], report);
    const grid = fields && readGrid(fields.grid, gridPath({ layout }, index), report);
    return grid && { z: fields.z ?? index * STOREY_HEIGHT, grid };
  });
  if (!storeys.every((storey) => storey !== null)) return null;

  const sizes = storeys.map(({ grid }) => [widthOf(grid), grid.length]);
  const [width, height] = sizes[0];
  sizes.forEach(([otherWidth, otherHeight], index) => {
    if (otherWidth === width && otherHeight === height) return;
    report.error(
      gridPath({ layout }, index),
      `Storey ${index} is ${otherWidth} by ${otherHeight} cells, but storey 0 is ${width} by ` +
        `${height}. All storeys must be the same size: fill the smaller with walls.`,
    );
  });
  if (width * height * storeys.length <= MAX_CELLS) return storeys;
  report.error(['storeys'], TOO_MANY_CELLS);
  return null;
}

function readGrid(rows: unknown[], path: Path, report: Report): Row[] | null {
  const refuse = (where: Path, message: string): null => (report.error(where, message), null);
  if (rows.length > 0 && rows.every((row) => typeof row === 'number')) {
    return refuse(path, `This is one flat list. Put each row in its own [ ]. ${SMALLEST_MAP}`);
  }
  if (rows.length > MAX_SIDE) return refuse(path, `${rows.length} rows are ${SIZE_LIMIT}`);
  rows.forEach((row, y) => {
    if (isRow(row)) return;
    report.error([...path, y], `A row cannot be ${describe(row)}. Write [1, 0, 1] or "#.#".`);
  });
  if (!rows.every(isRow)) return null;

  const long = rows.findIndex((row) => row.length > 2 * MAX_SIDE || lengthOf(row) > MAX_SIDE);
  if (long >= 0) return refuse([...path, long], `Row ${long} is ${SIZE_LIMIT}`);
  const width = widthOf(rows);
  if (width === 0) return refuse(path, `The grid is empty. ${SMALLEST_MAP}`);

  rows.forEach((row, y) => {
    if (typeof row !== 'string') checkNumbers(row, path, y, report);
    const length = lengthOf(row);
    if (length === width) return;
    const mend = length < width ? `Add ${width - length}` : `Remove ${length - width}`;
    report.error(
      [...path, y],
      `Row ${y} has length ${length}, but other rows have length ${width}. ` +
        `${length === 0 ? 'Remove or fill the empty row' : mend}, so that all are equal.`,
      [Math.min(length, width), y],
    );
  });
  return rows;
}

function checkNumbers(row: unknown[], path: Path, y: number, report: Report): void {
  for (let x = 0; x < row.length; x++) {
    if (typeof row[x] === 'number' || report.isFull) continue;
    const advice = 'Write a number, or the whole row as one string.';
    report.error([...path, y, x], `A cell cannot be ${describe(row[x])}. ${advice}`, [x, y]);
  }
}

export function isRow(value: unknown): value is Row {
  return typeof value === 'string' || Array.isArray(value);
}

export function lengthOf(row: Row): number {
  const hasPairs = typeof row === 'string' && /[\ud800-\udbff]/.test(row);
  return hasPairs ? glyphsOf(row).length : row.length;
}

/** The length that most rows have, so that the odd row out is the one that gets the blame. */
export function widthOf(grid: readonly Row[]): number {
  const votes = new Map<number, number>();
  for (const length of grid.map(lengthOf)) {
    if (length > 0) votes.set(length, (votes.get(length) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
