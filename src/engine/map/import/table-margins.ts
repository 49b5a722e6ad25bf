// Takes off what a spreadsheet puts around a map: titles, headings, and empty rows and columns.
import { tally } from './counting';
import { checkSize, listed, Refusal, type Job } from './job';
import { isWhole, type Line } from './sheet';

export interface TableRow {
  /** Without the empty cells at its end. */
  readonly cells: string[];
  readonly line: Line;
  /** Whether there were any. */
  readonly isPadded: boolean;
}

export function trimTable(
  table: readonly TableRow[],
  job: Job,
): { rows: TableRow[]; firstColumn: number } {
  let rows = withoutTitles(table, job);
  let firstColumn = Math.min(...filled(rows).map(({ cells }) => cells.findIndex(Boolean)));
  rows = withoutColumns(rows, firstColumn);

  const top = rows[0].cells;
  const side = (from: number): string[] => filled(rows.slice(from)).map(({ cells }) => cells[0]);
  const inner = new Set(rows.slice(1).flatMap(({ cells }) => cells.slice(1)));
  const hasBoth = isCounting(top.slice(1)) && isCounting(side(1)) && !isWhole(top[0]);
  // Walls may count up by chance, but hardly to a number that no other cell has.
  const isHeading = (labels: string[]): boolean =>
    hasBoth ||
    (labels.length > 3 && isCounting(labels) && !inner.has(labels[labels.length - 1])) ||
    isLettered(labels);
  if (rows.length > 1 && (isHeading(top) || (!isWhole(top[0]) && isHeading(top.slice(1))))) {
    job.notes.push('The first row is taken as headings, and left out.');
    rows = trimEmpty(rows.slice(1));
  }
  if (isHeading(side(0)) && rows.some(({ cells }) => cells.length > 1)) {
    job.notes.push('The first column is taken as headings, and left out.');
    rows = withoutColumns(rows, 1);
    firstColumn++;
  }
  return { rows: withEmptyCells(rows), firstColumn };
}

function filled(rows: readonly TableRow[]): TableRow[] {
  return rows.filter(({ cells }) => cells.length > 0);
}

function trimEmpty(rows: TableRow[]): TableRow[] {
  const isFilled = rows.map(({ cells }) => cells.length > 0);
  return rows.slice(isFilled.indexOf(true), isFilled.lastIndexOf(true) + 1);
}

function withoutColumns(rows: readonly TableRow[], count: number): TableRow[] {
  return rows.map((row) => ({ ...row, cells: row.cells.slice(count) }));
}

function withoutTitles(table: readonly TableRow[], job: Job): TableRow[] {
  const counts = tally(table.flatMap(({ cells }) => cells.filter((cell) => cell.length > 1)));
  const isLabel = (cell: string): boolean =>
    cell.length > 2 - Number(/\p{L}/u.test(cell)) &&
    Number.isNaN(Number(cell)) &&
    (counts.get(cell) ?? 0) < 3;
  const widest = table.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const isTitle = ({ cells }: TableRow): boolean =>
    cells.some(isLabel) &&
    cells.filter((cell) => cell && !isLabel(cell)).length * 2 <= widest &&
    (cells.filter(isLabel).length > 1 || cells.filter(Boolean).length < Math.max(widest, 2));
  const isRow = table.map((row) => row.cells.length > 0 && !isTitle(row));
  if (!isRow.includes(true)) throw new Refusal('This table has no rows of cells. Fill some in.');

  const rows = table.slice(isRow.indexOf(true), isRow.lastIndexOf(true) + 1);
  const stray = rows.find(isTitle);
  if (stray)
    throw new Refusal('This line is not a row. Keep one map in a file.', stray.line.offset);
  const titles = table.filter(isTitle).map(({ cells }) => cells.filter(Boolean).join(' '));
  if (titles.length > 0) job.notes.push(`Left out: ${listed(titles)}.`);
  return rows;
}

function isCounting(labels: readonly string[]): boolean {
  const first = Number(labels[0]);
  const counts = first <= 1 && labels.every((label, i) => label === String(first + i));
  return labels.length > 1 && (counts || isLettered(labels));
}

/** A, B, C, or "row 1", "row 2". */
function isLettered(labels: readonly string[]): boolean {
  if (labels.length < 2 || new Set(labels).size < labels.length) return false;
  const isAlphabet = 'abcdefghijklmnopqrstuvwxyz'.startsWith(
    labels.slice(0, 26).join('').toLowerCase(),
  );
  return (
    (isAlphabet && labels.every(Boolean)) || labels.every((label) => /^\p{L}.*\d$/u.test(label))
  );
}

/**
 * In a table that leaves open cells empty, an empty row is open and a short one ends in open
 * cells. In any other, the first is only spacing and the second a slip.
 */
function withEmptyCells(rows: TableRow[]): TableRow[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const hasZeros = rows.some(({ cells }) => cells.includes('0') || cells.includes('-1'));
  const hasGaps = rows.some(({ cells }) => cells.includes(''));
  const kept = hasGaps && !hasZeros ? rows : filled(rows);
  if (kept.length > 1) checkSize(width, kept.length);
  const pad = (row: TableRow): TableRow => ({
    ...row,
    cells: Array.from({ length: width }, (_, x) => row.cells[x] ?? ''),
  });
  const endsInSeparator = filled(rows).every(({ isPadded }) => isPadded);
  return kept.map((row) =>
    (hasGaps && !hasZeros) || (row.isPadded && !(endsInSeparator && hasZeros && !hasGaps))
      ? pad(row)
      : row,
  );
}
