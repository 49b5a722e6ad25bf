import type { MapData } from '../map/write';
import { commonest, spanOf, sum, tally } from './counting';
import { importCub, isCubRows } from './cub';
import { drawSheet } from './draw';
import { checkSize, Refusal, type Job } from './job';
import type { Line } from './lines';
import { textSheet, widthOf } from './sheet';
import { drawBoard, isBoard } from './sokoban';
import { splitLevels } from './split-levels';

/** Enough of a text to judge it by. */
const SAMPLE = 4096;
const MOST_TITLES = 20;
const SIZE = /^(?!111|1 1 1)[1-9]\d{0,3}( ?[ ,;x×] ?[1-9]\d{0,3}){1,2}$/;
/** One word, such as E1M1, and not a wall of one letter. */
const NAME = /^(\p{L})(?!\1)[\p{L}\d]+$/u;

/** Rows such as `#..#`, one character to a cell. Null if the lines are no such thing. */
export function importTextRows(lines: readonly Line[], job: Job): MapData | null {
  const all = lines.map((line) => ({ line, cells: line.text.trimEnd() }));
  const filled = all.filter(({ cells }) => cells);
  const isTitle = titleTestFor(filled.map(({ cells }) => cells));
  const titles = new Set(filled.filter(({ cells }) => isTitle(cells)));
  const drawn = filled.filter((row) => !titles.has(row)).map(({ line }) => line);
  if (titles.size > drawn.length + MOST_TITLES || !looksLikeRows(drawn)) return null;

  job.format = 'rows of characters';
  const level = splitLevels(all, titles, job);
  // A line of spaces is a row where spaces are the floor, or where it is as long as the others.
  const hasSpaces = level.some(({ cells }) => cells.trim().includes(' '));
  const blank = hasSpaces ? ' ' : ' '.repeat(level[0].cells.length);
  const rows = level.filter(({ cells, line }) => cells || line.text.includes(blank));
  return drawText(cropped(rows.map(({ line }) => line)), job);
}

/** A title is unlike the rows in shape, and is words, numbers, a comment or a line under them. */
function titleTestFor(texts: readonly string[]): (text: string) => boolean {
  const plain = texts.filter((text) => !isProse(text) && !SIZE.test(text));
  const width = commonest(plain.map(({ length }) => length)) ?? 0;
  const edge = commonest(plain.map((text) => text[0])) ?? '';
  const sides = [width, texts.length - 1, texts.length - 2];
  return (whole) => {
    const text = whole.slice(0, 200).trim();
    const [isOdd, isApart] = [whole.length !== width, whole[0] !== edge];
    if (!isOdd && !isApart && !/^# \p{L}+$/u.test(text)) return false;
    if (isProse(text) || SIZE.test(text)) return true;
    // Among rows of digits, a number must be small or be a side.
    if (/^[;#/ ]*\d[\d ,]*$/.test(text))
      return !/[\d\s]/.test(edge) || /^(\D|..?$)/.test(text) || (isOdd && sides.includes(+text));
    const isRule = Math.abs(whole.length - width) > 2 && /^([=-])\1+$/.test(text);
    return isRule || (isApart && (/^(;|\/\/)/.test(text) || (isOdd && NAME.test(text))));
  };
}

/** Rows of characters, in the alphabet of Sokoban or of cub3D if they show it. */
export function drawText(lines: readonly Line[], job: Job): MapData {
  const sheet = textSheet(lines);
  const rows = lines.map(({ text }) => text);
  if (job.options.open) return drawSheet(sheet, job);
  if (isBoard(rows)) return drawBoard(rows);
  if (isCubRows(rows)) return importCub(lines, job);
  const all = (pattern: RegExp): boolean => rows.every((row) => pattern.test(row));
  if ((all(/^(0[\da-f]){3,}$/) && !all(/^0+$/)) || (all(/^[\da-f]{256}$/) && !all(/^[01]+$/))) {
    const fault = 'These rows seem to have two hexadecimal digits to a cell, as in PICO-8.';
    throw new Refusal(`${fault} Write one for each cell, or give --open.`, lines[0].offset);
  }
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
  const [left] = spanOf(lines.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  const right = widthOf(lines.map(({ text }) => text.trimEnd()));
  checkSize((right - left) / 2, lines.length, lines[0].offset);
  return lines.map(({ text, offset }) => ({
    text: (text.trim() ? text.replace(/\t\s*$/, '') : ' '.repeat(right)).slice(left, right),
    offset: offset + left,
  }));
}

function isProse(line: string): boolean {
  const text = line.slice(0, 200).trim();
  const words: string[] = text.match(/\p{L}{3,}/gu) ?? [];
  const letters = words.filter((word) => new Set(word).size > word.length / 2).join('').length;
  return letters > 0 && letters >= 0.3 * text.length;
}
