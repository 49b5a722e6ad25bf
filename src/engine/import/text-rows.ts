import type { MapData } from '../map/write';
import { commonest, spanOf, sum, tally } from './counting';
import { importCub, isCubRows } from './cub';
import { drawSheet } from './draw';
import { checkSize, Refusal, type Job } from './job';
import { textSheet, widthOf, type Line } from './sheet';
import { drawBoard, isBoard } from './sokoban';
import { splitLevels } from './split-levels';

/** Enough of a text to judge it by. */
const SAMPLE = 4096;
const MOST_TITLES = 20;

/** Rows such as `#..#`, one character to a cell. Null if the lines are no such thing. */
export function importTextRows(all: readonly Line[], job: Job): MapData | null {
  const lines = all.map(({ text, offset }) => ({
    text: text.includes('\t', text.trimEnd().length) ? text.trimEnd() : text,
    offset,
  }));
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const usualLength = commonest(filled.map(({ text }) => text.length)) ?? 0;
  const usualEdge = commonest(filled.map(({ text }) => text[0])) ?? '';
  const isTitle = ({ text }: Line): boolean =>
    (text.length !== usualLength || text[0] !== usualEdge) &&
    (isProse(text) ||
      (/^[\s;#/]*\d[\d ,]*$/.test(text.slice(0, 200)) && !/[\d ]/.test(usualEdge)) ||
      (text[0] !== usualEdge && /^(;|\/\/)/.test(text)) ||
      (Math.abs(text.length - usualLength) > 2 && /^([=-])\1+$/.test(text.slice(0, 200))));
  const drawn = filled.filter((line) => !isTitle(line));
  const isMostlyText = filled.length > 2 * drawn.length + MOST_TITLES;
  if (drawn.length < 2 || isMostlyText || !looksLikeRows(drawn)) return null;

  job.format = 'rows of characters';
  const rows = lines.map((line) => ({ line, cells: line.text.trimEnd() }));
  const level = splitLevels(rows, ({ line }) => isTitle(line), job);
  // Where spaces are the floor, a line of them is a row.
  const hasSpaces = level.some(({ cells }) => cells.trim().includes(' '));
  const body = level.filter(({ cells, line }) => cells || (hasSpaces && line.text.includes(' ')));
  checkSize(0, body.length);
  return drawText(withoutMargin(withoutIndent(body.map(({ line }) => line))), job);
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
  if (isWordy || texts.some((text) => text.length === 0)) return false;
  const share = (marks: unknown[]): number => Math.max(...tally(marks).values()) / marks.length;
  const ends = texts.flatMap((text) => [text.trim()[0], text.trim().at(-1)]);
  const isWalled =
    share(ends) >= 0.75 || ends.every((end) => !end || /[\d#|+_\u2500-\u259f-]/.test(end));
  if (share(texts.map(({ length }) => length)) <= 0.5 && !isWalled) return false;
  const counts = [...tally(texts.join('').slice(0, SAMPLE)).values()].sort((a, b) => b - a);
  return sum(counts) > texts.length && sum(counts.slice(0, 6)) >= 0.6 * sum(counts);
}

export function withoutIndent(lines: readonly Line[]): Line[] {
  const [indent] = spanOf(lines.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  return lines.map(({ text, offset }) => ({ text: text.slice(indent), offset: offset + indent }));
}

/** Spaces that nobody can see, past the last column, are not cells. */
function withoutMargin(lines: readonly Line[]): Line[] {
  const width = widthOf(lines.map(({ text }) => text.trimEnd()));
  checkSize(width / 2, 0, lines[0].offset);
  return lines.map(({ text, offset }) => ({
    text: text.trim() ? text.slice(0, width) : ' '.repeat(width),
    offset,
  }));
}

/** A title, a remark, or the size written above a map. */
function isProse(line: string): boolean {
  const text = line.slice(0, 200).trim();
  if (/^([1-9]\d* ?[x×] ?\d+|([2-9]|[1-9]\d{1,2}) ([2-9]|[1-9]\d{1,2}))$/.test(text)) return true;
  const words: string[] = text.match(/\p{L}{3,}/gu) ?? [];
  const letters = words.filter((word) => new Set(word).size > word.length / 2).join('').length;
  return letters > 0 && letters >= 0.3 * text.length;
}
