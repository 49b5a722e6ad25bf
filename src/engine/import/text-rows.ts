import { min, sum } from 'd3-array';
import type { MapData } from '../map/write';
import { isProse } from './captions';
import { drawSheet } from './draw';
import { checkSize, Refusal, type Job } from './job';
import type { Line } from './lines';
import { tally, textSheet, widthOf } from './sheet';
import { drawBoard, isBoard } from './sokoban';
import { splitLevels } from './split-levels';

/** Enough of a text to judge it by. */
const SAMPLE = 4096;
const HEXADECIMAL =
  'Each cell seems to be two hexadecimal digits, as in PICO-8. Write one for each';
const RULERS = 'This drawing has row or column numbers round it. Remove them';
/** The marks of rows in which a character is no cell, and the reason for the refusal. */
const NOT_CELLS: readonly [mark: RegExp, fault: string][] = [
  [/^([\da-f]{256}\n){1,64}$|^(?![0\n]+$)((0[\da-f]){3,}\n)+$/, HEXADECIMAL],
  [/^(?!(.*\n)\1)([1-9a-f])\2(00|\2\2|\n){15,}$/, HEXADECIMAL],
  [
    /^( *(\d+([^\w\s]\d+){1,9}[ \t,;]+){2}.*\n)+$/,
    'Each cell is a tuple. Write one number for each',
  ],
  [/^( *0123| +1234|1234\d*\n[^0 .\n]+\n)/, RULERS],
];
/** A number or a letter before a row, and a number after it. */
const ROW_LABELS = [/^ *(\d+(?=\D)|[a-z](?= ))/i, /\D(\d+)$/];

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

/** Rows of characters, in the alphabet of Sokoban if they show it. */
export function drawText(lines: readonly Line[], job: Job): MapData {
  const sheet = textSheet(lines);
  const rows = lines.map(({ text }) => text);
  if (job.options.open) return drawSheet(sheet, job);
  if (isBoard(rows)) return drawBoard(rows);
  const countsRows = (label: RegExp): boolean => {
    const numbers = rows.map((row) => parseInt(label.exec(row)?.[1] ?? '', 36));
    const steps = new Set(numbers.filter((number, y) => Math.abs(number - numbers[y - 1]) === 1));
    return steps.size > Math.max(2, Math.min(7, rows.length - 5));
  };
  const marked = NOT_CELLS.find(([mark]) => mark.test(`${rows.join('\n')}\n`));
  const fault = ROW_LABELS.some(countsRows) ? RULERS : marked?.[1];
  if (fault) throw new Refusal(`${fault}, or give --open.`, lines[0].offset);
  return drawSheet(sheet, job);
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
  const left = min(lines, ({ text }) => /\S/.exec(text)?.index) ?? 0;
  const right = widthOf(lines.map(({ text }) => text.trimEnd()));
  checkSize((right - left) / 2, lines.length, lines[0].offset);
  return lines.map(({ text, offset }) => ({
    text: (text.trim() ? text.replace(/\t\s*$/, '') : ' '.repeat(right)).slice(left, right),
    offset: offset + left,
  }));
}
