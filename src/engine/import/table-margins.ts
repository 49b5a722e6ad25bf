// Takes off what a spreadsheet puts around a map: headings, and empty rows and columns.
import { checkSize, type Job } from './job';
import type { Line } from './lines';
import { isWhole, openShareOf, widthOf } from './sheet';

export interface TableRow {
  readonly line: Line;
  /** Without the empty cells at its end. */
  readonly cells: string[];
  /** Whether there were any. */
  readonly isPadded: boolean;
}

/** The map's rows, and the number of columns that stood to the left of them. */
export function trimTable(table: TableRow[], job: Job): [rows: TableRow[], left: number] {
  // A line without even a separator is only spacing.
  let rows = table.filter(({ cells, isPadded }) => cells.length > 0 || isPadded);
  let left = Math.min(...filled(rows).map(({ cells }) => cells.findIndex(Boolean)));
  const row = (y: number): string[] => filled(rows).at(y)?.cells.slice(left) ?? [];
  const column = (x: number): string[] => filled(rows).map(({ cells }) => cells.at(x) ?? '');

  const [corner, ...top] = row(0);
  const hasBoth = !/\d$/.test(corner) && isSeries(top) && isSeries(column(left).slice(1));
  const inner = new Set(filled(rows).flatMap(({ cells }, y) => (y ? cells.slice(left + 1) : [])));
  const isHeading = (labels: string[], next: string[], opposite: string[]): boolean => {
    // Walls may count up too. They then close the map, or reach a number that other cells have.
    const raised = (cell: string): string => (cell === '0' && inner.has('-1') ? '1' : cell);
    const [within, across] = [next, opposite].map((cells) => openShareOf(cells.map(raised)));
    const closes = raised(labels[0]) === '1' && within > 1 / 3 && within < 1 && across <= 1 / 3;
    const isWall = closes || (within > 0 && inner.has(labels[labels.length - 1]));
    const isLong = labels.length > (isWhole(labels[0]) && within > 0 ? 3 : 2);
    return isLong && isSeries(labels) && next.some(Boolean) && !isWall;
  };
  if (hasBoth || isHeading(row(0), row(1), row(-1))) {
    job.notes.push('The first row is taken as headings, and left out.');
    rows = rows.slice(rows.indexOf(filled(rows)[1]));
  }
  if (hasBoth || isHeading(column(left), column(left + 1), column(-1))) {
    job.notes.push('The first column is taken as headings, and left out.');
    left++;
  }
  return [withEmptyCells(rows.map((one) => ({ ...one, cells: one.cells.slice(left) }))), left];
}

function filled(rows: readonly TableRow[]): TableRow[] {
  return rows.filter(({ cells }) => cells.length > 0);
}

/** Numbers that count up from 0 or 1, or names that all differ, such as A, B, C. */
function isSeries(labels: readonly string[]): boolean {
  const first = Number(labels[0]);
  const fits = (label: string, i: number): boolean =>
    first <= 1 ? label === String(first + i) : /^\p{L}/u.test(label);
  return labels.length > 1 && labels.every(fits) && new Set(labels).size === labels.length;
}

/**
 * In a table that leaves open cells empty, an empty row is open and a short one ends in open
 * cells. In any other, the first is only spacing and the second a slip.
 */
function withEmptyCells(rows: TableRow[]): TableRow[] {
  const width = widthOf(rows.map(({ cells }) => cells));
  const hasZeros = rows.some(({ cells }) => cells.includes('0') || cells.includes('-1'));
  const hasGaps = rows.some(({ cells }) => cells.includes(''));
  const isOpenEmpty = hasGaps && !hasZeros;
  const kept = isOpenEmpty ? rows : filled(rows);
  if (kept.length > 1) checkSize(width, kept.length);
  const endsInSeparator = hasZeros && !hasGaps && kept.every(({ isPadded }) => isPadded);
  return kept.map((row) => {
    const length = isOpenEmpty || (row.isPadded && !endsInSeparator) ? width : row.cells.length;
    return { ...row, cells: Array.from({ length }, (_, x) => row.cells[x] ?? '') };
  });
}
