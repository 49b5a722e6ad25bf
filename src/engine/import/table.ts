import { dsvFormat } from 'd3-dsv';
import { MAX_CELLS, MAX_SIDE } from '../map/limits';
import type { MapData } from '../map/write';
import { foldList } from './choose-width';
import { best, tally } from './counting';
import { drawSheet } from './draw';
import { checkSize, type Job } from './job';
import { isCode, type Line } from './lines';
import { checkEqualRows, isWhole, plainValue, widthOf } from './sheet';
import { splitLevels } from './split-levels';
import { trimTable, type TableRow } from './table-margins';
import { TILE_ID_BITS } from './tiled/tiles';

const SEPARATORS = [',', ';', '\t', '|', ' '];
const SAMPLE_LINES = 60;
const SAMPLE_LENGTH = 4000;
const TITLE_OR_SIZE = /\p{L}[\p{L}\d]|^[;#/\s]*([1-9]\d?|\d{1,4}[ ,x×]\d{1,4})\s*$/u;
const DRAWN_WALL = /^(\S)\1{3}|^[#+]\S*[#+]$/;

/** CSV and its kin. Null if no separator parts the lines into cells. */
export function importTable(lines: readonly Line[], job: Job): MapData | null {
  const isUnderline = ({ text }: Line, y: number): boolean =>
    /^[=-]+$/.test(text) && TITLE_OR_SIZE.test(lines[y - 1]?.text ?? '');
  const sample = lines
    .filter((line, y) => /[^\s,;"]/.test(line.text) && !isUnderline(line, y))
    .slice(0, SAMPLE_LINES)
    .map(({ text, offset }) => ({ text: text.slice(0, SAMPLE_LENGTH), offset }));
  const separator = best(SEPARATORS, (one) => cellsFound(sample, one)) as string;
  if (cellsFound(sample, separator) === 0) return null;

  const table = readRows(lines, separator);
  const titles = titlesIn(table);
  job.format = 'CSV';
  const [rows, left] = trimTable(splitLevels(table, titles, job), job);
  let sheet = checkEqualRows({
    rows: rows.map(({ cells }) => cells),
    offsetOf: (x, y) => fieldOffset(rows[y].line, left + x, separator),
  });
  const sides = sidesIn(titles);
  const isFlat = job.options.width || sides.length > 0 || rows[0].cells.length > MAX_SIDE;
  if (rows.length === 1 && isFlat) sheet = foldList(sheet, { sides }, job);
  const holdsMinusOne = sheet.rows.some((row) => row.includes('-1'));
  if (holdsMinusOne && !job.options.open) job.notes.push('-1 is open, as Tiled writes it.');
  return drawSheet({ ...sheet, open: holdsMinusOne ? ['-1'] : undefined }, job);
}

/** How many cells a separator yields, or 0 if it yields mostly other things. */
function cellsFound(sample: readonly Line[], separator: string): number {
  const table = readRows(sample, separator);
  const titles = titlesIn(table);
  const isCell = (cell: string): boolean =>
    /^(.?|-?\d+(\.\d+)?)$/u.test(cell) || (/^[a-z]\w+$/i.test(cell) && new Set(cell).size > 2);
  // A tab before or after a row of digits parts nothing.
  const isParted = ({ line, cells, isPadded }: TableRow): boolean =>
    (cells.length > 1 || isPadded) && !/^\d{3,}$/.test(line.text.trim());
  const parted = table.filter((row) => isParted(row) && !titles.has(row)).map(({ cells }) => cells);
  const rows = parted.filter((cells) => cells.filter(isCell).length > 0.7 * cells.length);
  const unparted = table.filter((row) => !isParted(row) && !TITLE_OR_SIZE.test(row.line.text));
  if (unparted.length * 2 >= rows.length) return 0;
  if (separator === ' ' || separator === '|') {
    // These are cells in a drawing, whose lines part unevenly and whose walls do not part at all.
    const even = rows.filter(({ length }, y) => length === rows.at(y - 1)?.length);
    const hasWall = table.some(({ cells }) => cells.some((cell) => DRAWN_WALL.test(cell)));
    const isLone = rows.length === 1 && (sidesIn(titles).length === 0 || rows[0].length < 4);
    if (even.length * 2 <= rows.length || hasWall || isLone) return 0;
  }
  return rows.flat().length;
}

/** The lines of words that the rows do not repeat, and those that give a size or a place. */
function titlesIn(table: readonly TableRow[]): Set<TableRow> {
  const widest = widthOf(table.map(({ cells }) => cells));
  // A row of a map is long, and repeats a value. A sentence may be as long, but does not.
  const isRow = (cells: string[]): boolean =>
    cells.length * 2 > widest && (cells.length < 4 || new Set(cells).size < cells.length);
  const counts = tally(table.flatMap(({ cells }) => (isRow(cells) ? cells : [])));
  const isLabel = (cell: string): boolean =>
    /^(\p{L}.|.\p{L}|...)/u.test(cell) && Number.isNaN(Number(cell)) && (counts.get(cell) ?? 0) < 3;
  const width = widthOf(table.map(({ cells }) => (cells.slice(1).some(isLabel) ? [] : cells)));
  const height = table.filter(({ cells, isPadded }) => cells.length > 0 || isPadded).length;
  const hasZeros = table.some(({ cells }) => cells.includes('0') || cells.includes('-1'));
  const titles = new Set<TableRow>();
  table.forEach((row, y) => {
    const filled = row.cells.filter(Boolean);
    const labels = filled.filter(isLabel).length;
    const isWords =
      (filled.length - labels) * 2 <= widest && (labels > 1 || filled.length < widest);
    const [above, next] = [table[y - 1], table[y + 1] ?? row];
    const isOnTop = !above || titles.has(above) || (!above.cells.length && !above.isPadded);
    const numbers = row.cells.length < 4 ? row.cells.map(Number) : [];
    const isShort = numbers.length < width;
    // Where cells are left empty a row may be short too, so a size must then be the true one.
    const below = height - titles.size - (next.cells.length === 1 ? 2 : 1);
    const isTrue = numbers.includes(below) || (titles.has(above) && String(numbers) === `${width}`);
    const isNarrow = isShort || row.line.text.length < next.line.text.length;
    const fits = isTrue && isNarrow && numbers.length < 3;
    const isLikely = isOnTop && (fits || (isShort && hasZeros && !row.isPadded));
    const isSize = isLikely && Math.min(...numbers) >= 1 && Math.max(...numbers) > 1;
    if (isCode(row.line) || (labels > 0 ? isWords : isSize)) titles.add(row);
  });
  return titles;
}

function sidesIn(titles: ReadonlySet<TableRow>): number[] {
  return [...titles].flatMap(({ cells }) => (cells.every(isWhole) ? cells.map(Number) : []));
}

function readRows(lines: readonly Line[], separator: string): TableRow[] {
  const format = dsvFormat(separator);
  let count = 0;
  return lines.map((line) => {
    const text = separator === ' ' ? line.text.trim().replace(/\s+/g, ' ') : line.text;
    const [fields = []] = format.parseRows(text);
    count += fields.length;
    if (count > MAX_CELLS) checkSize(Infinity, 0, line.offset);
    const cells = fields.map((field) => cellValue(field.trim()));
    while (cells.at(-1) === '') cells.pop();
    return { line, cells, isPadded: fields.length > Math.max(1, cells.length) };
  });
}

/** Tiled keeps a tile's flips in its top bits, and then writes it as a signed number. */
function cellValue(field: string): string {
  if (/^(\w|[1-9]\d{1,5})$/.test(field)) return field;
  // Spreadsheets also write -1 as (1), 1 as 1,0, and digits at full width.
  const value = plainValue(
    field
      .replace(/^(["'])(.*)\1$/, '$2')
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
