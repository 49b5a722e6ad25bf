import { greatest } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { MAX_CELLS } from '../map/limits';
import type { MapData } from '../map/write';
import { foldList } from './choose-width';
import { drawSheet } from './draw';
import { checkSize, type Job } from './job';
import type { Line } from './lines';
import { checkEqualRows, isWhole, plainValue } from './sheet';
import { splitLevels } from './split-levels';
import { trimTable, type TableRow } from './table-margins';
import { TILE_ID_BITS } from './tiled/tiles';

const SEPARATORS = [',', ';', '\t', '|', ' '];
const [SAMPLE_LINES, SAMPLE_LENGTH] = [60, 4000];
const DRAWN_WALL = /^(\S)\1{3}|^[#+]\S*[#+]$/;
/** A longer row that stands alone is a whole map, written as one list. */
const LONGEST_LONE_ROW = 15;

/** The separator that splits the rows into the most cells. Undefined for a drawing. */
export function separatorOf(rows: readonly Line[]): string | undefined {
  const sample = rows
    .slice(0, SAMPLE_LINES)
    .map(({ text, offset }) => ({ text: text.slice(0, SAMPLE_LENGTH), offset }));
  const isCell = (cell: string): boolean =>
    /^(.|-?\d+(\.\d+)?)$/u.test(cell) || (/^[a-z]\w+$/i.test(cell) && new Set(cell).size > 2);
  // A tab before or after a row of digits parts nothing.
  const isParted = ({ line, cells, length }: TableRow): boolean =>
    length > 1 &&
    !/^\d{3,}$/.test(line.text.trim()) &&
    cells.filter(isCell).length > 0.6 * cells.filter(Boolean).length;
  return greatest(SEPARATORS, (separator) => {
    const table = readRows(sample, separator);
    const parted = table.filter(isParted);
    // Spaces and bars are cells in a drawing, whose lines part unevenly and whose walls not at all.
    const even = parted.filter(({ length }, y) => length === parted.at(y - 1)?.length);
    const hasWall = table.some(({ cells }) => cells.some((cell) => DRAWN_WALL.test(cell)));
    const isDrawn = ' |'.includes(separator) && (hasWall || even.length * 2 <= parted.length);
    const isTable = !isDrawn && parted.length * 3 > table.length * 2;
    return isTable ? parted.flatMap(({ cells }) => cells).length : undefined;
  });
}

/** CSV and its kin. */
export function importTable(
  lines: Line[],
  captions: Set<Line>,
  separator: string,
  job: Job,
): MapData {
  job.format = 'CSV';
  const [rows, left] = trimTable(splitLevels(readRows(lines, separator), captions, job), job);
  let sheet = checkEqualRows({
    rows: rows.map(({ cells }) => cells),
    offsetOf: (x, y) => fieldOffset(rows[y].line, left + x, separator),
  });
  const sides = [...captions]
    .flatMap(({ text }) => text.split(/\D+/, 3).map(Number))
    .filter(Boolean);
  const isFlat = job.options.width || sides.length > 1 || rows[0].cells.length > LONGEST_LONE_ROW;
  if (rows.length === 1 && isFlat) sheet = foldList(sheet, { sides }, job);
  if (!sheet.rows.some((row) => row.includes('-1'))) return drawSheet(sheet, job);
  if (!job.options.open) job.notes.push('-1 is open, as Tiled writes it.');
  return drawSheet({ ...sheet, open: ['-1'], isMap: sheet.rows[0].length > 4 }, job);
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
    return { line, cells, length: fields.length };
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
