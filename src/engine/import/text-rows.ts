import type { MapData } from '../map/write';
import { isProse } from './captions';
import { spanOf, sum, tally } from './counting';
import { importCub, isCubRows } from './cub';
import { drawSheet } from './draw';
import { checkSize, Refusal, type Job } from './job';
import type { Line } from './lines';
import { textSheet, widthOf } from './sheet';
import { drawBoard, isBoard } from './sokoban';
import { splitLevels } from './split-levels';
import { isSeries } from './table-margins';

/** Enough of a text to judge it by. */
const SAMPLE = 4096;
/** A number or a letter before a row, and a number after it. */
const ROW_LABELS = [/^ *(\d+(?=\D)|[a-z](?= ))/i, /\D(\d+)$/];
/** Two cells such as 1:0:3 or 1-2, and what parts them. */
const TUPLES = /^\s*(\d+([^\w\s]\d+){1,9}[\s,;]\s*){2}/;
/** What shows that a character is no cell, and the reason for the refusal. */
const NOT_CELLS: [is: (rows: string[]) => boolean, fault: string][] = [
  [isHexadecimal, 'Each cell seems to be two hexadecimal digits, as in PICO-8. Write one for each'],
  [
    (rows) => rows.every((row) => TUPLES.test(row)),
    'Each cell is a tuple. Write one number for each',
  ],
  [hasRulers, 'This drawing has row or column numbers round it. Remove them'],
];

/** Rows such as `#..#`, one character to a cell. */
export function importTextRows(lines: Line[], captions: Set<Line>, job: Job): MapData {
  job.format = 'rows of characters';
  const all = lines.map((line) => ({ line, cells: line.text.trimEnd() }));
  const level = splitLevels(all, captions, job);
  const filled = level.filter(({ cells }) => cells);
  const hasSpaces = filled.some(({ cells }) => cells.trim().includes(' '));
  const inner = level.slice(level.indexOf(filled[0]), level.indexOf(filled[filled.length - 1]) + 1);
  // Lines of spaces at the edge are rows only where every line is written to the full width.
  const written = level.map(({ line }) => line).filter(({ text }) => text);
  const isBoxed = written.every(({ text }) => text.length === written[0].text.length);
  if (hasSpaces && isBoxed && written.length > inner.length) return drawText(written, job);
  // An inner line of spaces is a row if spaces are the floor, or if it is as long as the others.
  const blank = hasSpaces ? ' ' : ' '.repeat(filled[0].cells.length);
  const rows = inner.filter(({ cells, line }) => cells || line.text.includes(blank));
  return drawText(cropped(rows.map(({ line }) => line)), job);
}

/** Rows of characters, in the alphabet of Sokoban or of cub3D if they show it. */
export function drawText(lines: readonly Line[], job: Job): MapData {
  const sheet = textSheet(lines);
  const rows = lines.map(({ text }) => text);
  if (job.options.open) return drawSheet(sheet, job);
  if (isBoard(rows)) return drawBoard(rows);
  if (isCubRows(rows)) return importCub(lines, job);
  const [, fault] = NOT_CELLS.find(([is]) => is(rows)) ?? [];
  if (fault) throw new Refusal(`${fault}, or give --open.`, lines[0].offset);
  return drawSheet(sheet, job);
}

function isHexadecimal(rows: string[]): boolean {
  const all = (pattern: RegExp): boolean => rows.every((row) => pattern.test(row));
  const isCartridge = all(/^[\da-f]{256}$/) && rows.length <= 64;
  const isDoubled = all(/^(([\da-f])\2){5,}$/) && new Set(rows.join('')).size === 2;
  // A map that is only drawn at twice the size doubles its rows too.
  const isScaled = rows.every((row, y) => row === rows[y - (y % 2)]);
  return isCartridge || (isDoubled && !isScaled) || (all(/^(0[\da-f]){3,}$/) && !all(/^0+$/));
}

function hasRulers(rows: string[]): boolean {
  const countsUp = (row: string): boolean => /^ *\d{4}/.test(row) && isSeries([...row.trim()]);
  // A row such as 1234 is a wall, and no ruler, unless it is on top with no open cell in the next row.
  const isWall = (y: number): boolean => rows[y][0] === '1' && (y > 0 || /[0 .]/.test(rows[1]));
  const numbersRows = (label: RegExp): boolean => {
    const labels = rows.map((row) => label.exec(row)?.[1] ?? '');
    const numbers = labels.map((one) => parseInt(one, /\d/.test(one) ? 10 : 36));
    const steps = new Set(numbers.filter((number, y) => Math.abs(number - numbers[y - 1]) === 1));
    return steps.size > Math.max(2, Math.min(8, rows.length - 5));
  };
  return rows.some((row, y) => countsUp(row) && !isWall(y)) || ROW_LABELS.some(numbersRows);
}

/** A map's rows are alike in length or end in its wall, and repeat a few characters. */
export function looksLikeRows(lines: readonly Line[]): boolean {
  const texts = lines.slice(0, SAMPLE).map(({ text }) => text.slice(0, SAMPLE));
  const isWordy = texts.filter(isProse).length * 2 >= texts.length;
  if (texts.length < 2 || isWordy || texts.includes('')) return false;
  const share = (marks: unknown[]): number => Math.max(...tally(marks).values()) / marks.length;
  const ends = texts.flatMap((text) => [text.trim()[0], text.trim().at(-1)]);
  const isWalled =
    share(ends) >= 0.75 || ends.every((end) => !end || /[\d#|+_\u2500-\u259f-]/.test(end));
  if (share(texts.map(({ length }) => length)) <= 0.5 && !isWalled) return false;
  const counts = [...tally(texts.join('').slice(0, SAMPLE)).values()].sort((a, b) => b - a);
  return sum(counts) > texts.length && sum(counts.slice(0, 6)) >= 0.6 * sum(counts);
}

/** Spaces before the first column and after the last are not cells. */
export function cropped(lines: readonly Line[]): Line[] {
  const [left] = spanOf(lines.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  const right = widthOf(lines.map(({ text }) => text.trimEnd()));
  checkSize((right - left) / 2, lines.length, lines[0].offset);
  return lines.map(({ text, offset }) => ({
    text: (text.trim() ? text.replace(/\t\s*$/, '') : ' '.repeat(right)).slice(left, right),
    offset: offset + left,
  }));
}
