// Takes off what a spreadsheet puts around a map: headings, and empty rows and columns.
import { sum, transpose } from 'd3-array';
import { checkSize, Refusal, type Job } from './job';
import type { Line } from './lines';
import { maskOf, roomsIn } from './rooms';
import { widthOf } from './sheet';

export interface TableRow {
  readonly line: Line;
  /** Without the empty cells at its end. */
  readonly cells: string[];
  /** The number of cells, including the empty ones at its end. */
  readonly length: number;
}

const EMPTY_LINE = 'This empty line may be a row of open cells. Give it its tabs, or remove it.';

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
  const hasSide = hasBoth || hasHeadings(transpose(block()));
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
  const inner = table.slice(table.indexOf(rows[0]), table.indexOf(rows[rows.length - 1]) + 1);
  const mask = maskOf(block(), (cell) => !cell);
  const isField = sum(mask.flat(), Number) > Math.max(3, 2 * roomsIn(mask).flat().length);
  // An editor that trims lines leaves nothing of a row of tabs, so that it looks like spacing.
  const isTrimmed = isField && new Set(rows.map(({ length }) => length)).size > 1;
  const gaps = (isTrimmed ? table.slice(0, table.indexOf(inner[0])) : [])
    .concat(inner)
    .filter(({ line }) => !line.text);
  if (gaps[0] && gaps.length < rows.length - 1 && rows[0].line.text.includes('\t'))
    throw new Refusal(EMPTY_LINE, gaps[0].line.offset);
  if (!hasTop && !hasSide && isField) return [cut(all, 0, widthOf(all)), 0];
  return [
    cut(
      inner.filter((row) => all.includes(row)),
      left,
      right(),
    ),
    left,
  ];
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
function isSeries(labels: readonly string[]): boolean {
  const first = Number(labels[0]);
  const counts = (label: string, i: number): boolean =>
    label === String(first + i) || label === String((first + i) % 10);
  const names = new Set(labels.filter((label) => /^\p{L}/u.test(label)));
  return labels.length > 1 && (first <= 1 ? labels.every(counts) : names.size === labels.length);
}
