import { dsvFormat } from 'd3-dsv';
import { MAX_SIDE } from '../map/limits';
import type { MapData } from '../map/write';
import { foldList } from './choose-width';
import { best, commonest, tally } from './counting';
import { drawSheet } from './draw';
import { checkSize, type Job } from './job';
import { checkEqualRows, isWhole, plainValue, type Line } from './sheet';
import { trimTable, type TableRow } from './table-margins';
import { TILE_ID_BITS } from './tiled/tiles';

const SEPARATORS = [',', ';', '\t', '|', ' '];
const SAMPLE_LINES = 60;
const SAMPLE_LENGTH = 4000;
/** The tallest map, with titles above it. */
const MOST_ROWS = MAX_SIDE + 100;
/** The largest map on one line, with three digits to a cell. */
const LONGEST_LINE = 4 * MAX_SIDE * MAX_SIDE;

/** CSV and its kin, below any size line's `sides`. Null if no separator parts the lines into cells. */
export function importTable(lines: readonly Line[], sides: number[], job: Job): MapData | null {
  const sample = lines
    .filter(({ text }) => /[^\s,;"]/.test(text))
    .slice(0, SAMPLE_LINES)
    .map(({ text }) => text.slice(0, SAMPLE_LENGTH));
  const found = (one: string): number => cellsFound(sample, one, sides.length > 0 ? 1 : 2);
  const separator = best(SEPARATORS, found) as string;
  if (found(separator) === 0) return null;

  job.format = 'CSV';
  const [rows, left] = trimTable(readRows(lines, separator), job);
  let sheet = checkEqualRows({
    rows: rows.map(({ cells }) => cells),
    offsetOf: (x, y) => fieldOffset(rows[y].line, left + x, separator),
  });
  const isFlat = job.options.width || sides.length > 0 || rows[0].cells.length > MAX_SIDE;
  if (rows.length === 1 && isFlat) sheet = foldList(sheet, { sides }, job);
  const holdsMinusOne = sheet.rows.some((row) => row.includes('-1'));
  if (holdsMinusOne && !job.options.open) job.notes.push('-1 is open, as Tiled writes it.');
  return drawSheet({ ...sheet, open: holdsMinusOne ? ['-1'] : undefined }, job);
}

function split(line: string, separator: string): string[] {
  const text = separator === ' ' ? line.trim().replace(/\s+/g, ' ') : line;
  const [fields = []] = dsvFormat(separator).parseRows(text);
  return fields.map((field) => field.trim().replace(/^(["'])(.*)\1$/, '$2'));
}

/** How many cells a separator yields, or 0 if it yields mostly other things. */
function cellsFound(sample: readonly string[], separator: string, fewestRows: number): number {
  const table = sample.map((line) => split(line, separator));
  const counts = tally(table.flat());
  const isCell = (field: string): boolean =>
    /^(.|[-+]?\d+(\.\d+)?)$/u.test(cellValue(field)) ||
    (/^[a-z]\w+$/i.test(field) && (counts.get(field) ?? 0) > 2 && new Set(field).size > 2);
  const rows = table.filter((row) => {
    const filled = row.filter(Boolean);
    return row.length > 1 && filled.filter(isCell).length > 0.7 * filled.length;
  });
  // A line with no words in it is no title, so it must part as the others do.
  const unparted = table.filter((row) => row.length === 1 && !/\p{L}{2}/u.test(row[0]));
  if (unparted.length * 2 >= rows.length) return 0;
  if (separator === ' ' || separator === '|') {
    const width = commonest(rows.map((row) => row.length));
    const even = rows.filter((row) => row.length === width).length;
    const hasWall = table.some((row) =>
      row.some((field) => /^(\S)\1{3}|^[#+]\S*[#+]$/.test(field)),
    );
    if (even < fewestRows || even * 2 <= rows.length || hasWall) return 0;
  }
  return rows.flat().filter(isCell).length;
}

function readRows(lines: readonly Line[], separator: string): TableRow[] {
  const rows: TableRow[] = [];
  const values = new Map<string, string>();
  let filled = 0;
  for (const line of lines) {
    const isFilled = /[^\s,;|"]/.test(line.text);
    if (line.text.length > LONGEST_LINE || (isFilled && ++filled > MOST_ROWS))
      checkSize(Infinity, 0, line.offset);
    const cells = (isFilled ? split(line.text, separator) : []).map((field) => {
      if (!values.has(field)) values.set(field, cellValue(field));
      return values.get(field) as string;
    });
    while (cells.at(-1) === '') cells.pop();
    if (filled > 1) checkSize(cells.length / 2, 0, line.offset);
    const isPadded = [line.text, line.text.trimEnd()].some((text) => text.endsWith(separator));
    rows.push({ cells, line, isPadded });
  }
  return rows;
}

/** Tiled keeps a tile's flips in its top bits, and then writes it as a signed number. */
function cellValue(field: string): string {
  // Spreadsheets also write -1 as (1), 1 as 1,0, and digits at full width.
  const value = plainValue(
    field
      .replace(/[０-９－]/g, (wide) => wide.normalize('NFKC'))
      .replace(/^−|^\((\d+)\)$/, '-$1')
      .replace(/^(-?\d+),0{1,2}$/, '$1'),
  );
  const size = Math.abs(Number(value));
  const isFlipped = isWhole(value) && size > TILE_ID_BITS && size <= 0xffffffff;
  return isFlipped ? String(Number(value) & TILE_ID_BITS) : value;
}

function fieldOffset({ text, offset }: Line, index: number, separator: string): number {
  if (separator === ' ') return offset + ([...text.matchAll(/\S+/g)][index]?.index ?? 0);
  return offset + text.split(separator, index).reduce((sum, field) => sum + field.length + 1, 0);
}
