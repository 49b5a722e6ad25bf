// Takes off what a spreadsheet puts around a map: headings, and empty rows and columns.
import { checkSize, type Job } from './job';
import type { Line } from './lines';
import { floorOf } from './rooms';
import { columnsOf, widthOf } from './sheet';

export interface TableRow {
  readonly line: Line;
  /** Without the empty cells at its end. */
  readonly cells: string[];
  /** The number of cells, including the empty ones at its end. */
  readonly length: number;
}

/** The map's rows, and the number of columns that stood to the left of them. */
export function trimTable(table: TableRow[], job: Job): [rows: TableRow[], left: number] {
  let rows = table.filter(({ cells }) => cells.length > 0);
  let left = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const right = (): number => widthOf(rows.map(({ cells }) => cells));
  const block = (): string[][] => cut(rows, left, right()).map(({ cells }) => cells);

  const [[corner, ...top], ...below] = block();
  const hasBoth = !/\d$/.test(corner) && isSeries(top) && isSeries(below.map(([label]) => label));
  const hasTop = hasBoth || hasHeadings(block());
  if (hasTop) job.notes.push('The first row is taken as headings, and left out.');
  if (hasTop) rows = rows.slice(1);
  const hasSide = hasBoth || hasHeadings(columnsOf(block()));
  if (hasSide) job.notes.push('The first column is taken as headings, and left out.');
  if (hasSide) left++;

  // Where open cells are written out, an empty row is only spacing, and a short one is a mistake.
  const values = new Set(rows.flatMap(({ cells }) => cells.slice(left)));
  if (values.has('0') || values.has('-1') || !values.has('')) {
    const width = right();
    return [rows.flatMap((row) => cut([row], left, Math.min(row.length, width))), left];
  }
  // Where open cells are left empty, so are open rows. Those round a field are part of it.
  const all = table.filter(({ cells, length }) => cells.length > 0 || length > 1);
  const { open, indoors } = floorOf(block().map((row) => row.map((cell) => !cell)));
  if (!hasTop && !hasSide && indoors * 2 < open) return [cut(all, 0, widthOf(all)), 0];
  const inner = all.slice(all.indexOf(rows[0]), all.indexOf(rows[rows.length - 1]) + 1);
  return [cut(inner, left, right()), left];
}

function cut(rows: TableRow[], left: number, right: number): TableRow[] {
  if (rows.length > 1) checkSize((right - left) / 2, rows.length / 2);
  const cellsOf = ({ cells }: TableRow): string[] =>
    Array.from({ length: right - left }, (_, x) => cells[left + x] ?? '');
  return rows.map((row) => ({ ...row, cells: cellsOf(row) }));
}

/** Whether the first row is headings. 1, 2, 3 is a wall if it closes more gaps than the other sides have. */
function hasHeadings([first, next, ...rest]: string[][]): boolean {
  const labels = first.filter(Boolean);
  if (!rest.length || !isSeries(labels)) return false;
  if (labels.every((label) => /^\p{L}./u.test(label))) return true;
  const open = [next, ...rest].some((row) => row.includes('-1')) ? /^(-1)?$/ : /^[0._]?$/;
  const gapsIn = (cells: string[]): number => cells.filter((cell) => open.test(cell)).length;
  const sides = rest.flatMap((row, y) => (y < rest.length - 1 ? [row[0], ...row.slice(-1)] : row));
  const closes = gapsIn(next) > gapsIn(sides) && gapsIn(next) < next.length && !gapsIn(labels);
  return labels.length > 2 && !closes;
}

/** Numbers that count up from 0 or 1, perhaps by their last digit, or names that all differ. */
export function isSeries(labels: readonly string[]): boolean {
  const first = Number(labels[0]);
  const counts = (label: string, i: number): boolean =>
    label === String(first + i) || label === String((first + i) % 10);
  const names = new Set(labels.filter((label) => /^\p{L}/u.test(label)));
  return labels.length > 1 && (first <= 1 ? labels.every(counts) : names.size === labels.length);
}
