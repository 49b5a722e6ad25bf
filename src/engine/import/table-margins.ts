// Takes off what a spreadsheet puts around a map: titles, headings, and empty rows and columns.
import { tally } from './counting';
import { checkSize, Refusal, type Job } from './job';
import { isWhole, widthOf } from './sheet';
import { splitLevels, type SplitRow } from './split-levels';

export interface TableRow extends SplitRow {
  /** Without the empty cells at its end. */
  readonly cells: string[];
  /** Whether there were any. */
  readonly isPadded: boolean;
}

/** The map's rows, and the number of columns that stood to the left of them. */
export function trimTable(table: readonly TableRow[], job: Job): [rows: TableRow[], left: number] {
  let rows = splitLevels(table, titleTestFor(table), job);
  if (rows.length === 0) throw new Refusal('This table has no rows of cells. Fill some in.');
  // A line without even a separator is only spacing.
  rows = rows.filter(({ cells, isPadded }) => cells.length > 0 || isPadded);
  let left = Math.min(...filled(rows).map(({ cells }) => cells.findIndex(Boolean)));
  const row = (y: number): string[] => rows.at(y)?.cells.slice(left) ?? [];
  const column = (x: number, from = 0): string[] =>
    filled(rows.slice(from)).map(({ cells }) => cells.at(x) ?? '');

  const top = row(0);
  const inner = new Set(rows.slice(1).flatMap(({ cells }) => cells.slice(left + 1)));
  const hasBoth = isCounting(top.slice(1)) && isCounting(column(left, 1)) && !isWhole(top[0]);
  // Walls may count up too, but hardly to a number that no other cell has.
  const isHeading = (labels: string[], next: string[], opposite: string[]): boolean =>
    hasBoth ||
    isLettered(labels) ||
    (labels.length > 3 &&
      isCounting(labels) &&
      !inner.has(labels[labels.length - 1]) &&
      !isOuterWall(labels, next, opposite));
  const isTop = (labels: string[]): boolean => isHeading(labels, row(1), row(-1));
  if (rows.length > 1 && (isTop(top) || (!isWhole(top[0]) && isTop(top.slice(1))))) {
    job.notes.push('The first row is taken as headings, and left out.');
    rows = rows.slice(rows.findIndex(({ cells }, y) => y > 0 && cells.length > 0));
  }
  const hasMore = rows.some(({ cells }) => cells.length > left + 1);
  if (hasMore && isHeading(column(left), column(left + 1), column(-1))) {
    job.notes.push('The first column is taken as headings, and left out.');
    left++;
  }
  return [withEmptyCells(rows.map((one) => ({ ...one, cells: one.cells.slice(left) }))), left];
}

function filled(rows: readonly TableRow[]): TableRow[] {
  return rows.filter(({ cells }) => cells.length > 0);
}

function titleTestFor(table: readonly TableRow[]): (row: TableRow) => boolean {
  const counts = tally(table.flatMap(({ cells }) => cells.filter((cell) => cell.length > 1)));
  const isLabel = (cell: string): boolean =>
    cell.length > 2 - Number(/\p{L}/u.test(cell)) &&
    Number.isNaN(Number(cell)) &&
    (counts.get(cell) ?? 0) < 3;
  const widest = widthOf(table.map(({ cells }) => cells));
  return ({ cells }) =>
    cells.some(isLabel) &&
    cells.filter((cell) => cell && !isLabel(cell)).length * 2 <= widest &&
    (cells.filter(isLabel).length > 1 || cells.filter(Boolean).length < Math.max(widest, 2));
}

/** Whether a row or column of numbers is all that closes the map on its side. */
function isOuterWall(labels: string[], next: string[], opposite: string[]): boolean {
  const isOpen = (cells: string[]): boolean =>
    cells.filter((cell) => /^(0|-1|\.?)$/.test(cell)).length * 3 > cells.length;
  return labels[0] === '1' && isOpen(next) && !isOpen(opposite);
}

function isCounting(labels: readonly string[]): boolean {
  const first = Number(labels[0]);
  const counts = first <= 1 && labels.every((label, i) => label === String(first + i));
  return labels.length > 1 && (counts || isLettered(labels));
}

/** A, B, C, or "row 1", "row 2". */
function isLettered(labels: readonly string[]): boolean {
  if (labels.length < 2 || new Set(labels).size < labels.length) return false;
  const letters = labels.slice(0, 26).join('').toLowerCase();
  const isAlphabet = labels.every(Boolean) && 'abcdefghijklmnopqrstuvwxyz'.startsWith(letters);
  return isAlphabet || labels.every((label) => /^\p{L}.*\d$/u.test(label));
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
