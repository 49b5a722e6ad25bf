import type { MapData } from '../write';
import { commonest, tally } from './counting';
import { drawSheet } from './draw';
import { checkSize, listed, Refusal, type Job } from './job';
import { textSheet, type Line } from './sheet';

/** Enough of a text to judge it by. */
const SAMPLE = 4096;

/** Rows such as `#..#`, one character to a cell. Null if the lines are no such thing. */
export function importTextRows(all: readonly Line[], job: Job): MapData | null {
  const lines = all.filter(({ text }) => text.trim() !== '').map(withoutTrailingTabs);
  const usualLength = commonest(lines.map(({ text }) => text.length));
  const usualEdge = commonest(lines.map(({ text }) => text[0]));
  const isRow = ({ text }: Line): boolean =>
    (text.length === usualLength && text[0] === usualEdge) || !isProse(text);
  const first = lines.findIndex(isRow);
  const body = lines.slice(first, lines.map(isRow).lastIndexOf(true) + 1);
  if (body.length < 2 || !looksLikeRows(body)) return null;

  job.format = 'rows of characters';
  checkSize(0, body.length);
  const stray = body.find((line) => !isRow(line));
  if (stray) throw new Refusal('This line is not a row. Keep one map in a file.', stray.offset);
  const titles = [...lines.slice(0, first), ...lines.slice(first + body.length)];
  if (titles.length > 0) job.notes.push(`Left out: ${listed(titles.map(({ text }) => text))}.`);
  return drawSheet(textSheet(withoutMargin(withoutIndent(body))), job);
}

/** A map repeats a few characters, where prose spreads over the alphabet. */
export function looksLikeRows(lines: readonly Line[]): boolean {
  const texts = lines.slice(0, SAMPLE).map(({ text }) => text.slice(0, SAMPLE));
  const isWordy = texts.filter(isProse).length * 2 >= texts.length;
  if (isWordy || texts.some((text) => text.length === 0)) return false;
  const counts = [...tally(texts.join('').slice(0, SAMPLE)).values()].sort((a, b) => b - a);
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  return sum(counts) > texts.length && sum(counts.slice(0, 6)) >= 0.6 * sum(counts);
}

export function withoutIndent(lines: readonly Line[]): Line[] {
  const indent = lines.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  return lines.map(({ text, offset }) => ({ text: text.slice(indent), offset: offset + indent }));
}

/** Spaces that nobody can see, past the last column, are not cells. */
function withoutMargin(lines: readonly Line[]): Line[] {
  const width = lines.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  return lines.map(({ text, offset }) => ({ text: text.slice(0, width), offset }));
}

function withoutTrailingTabs({ text, offset }: Line): Line {
  const end = text.trimEnd().length;
  return { text: text.includes('\t', end) ? text.slice(0, end) : text, offset };
}

/** A title, a remark, or the size written above a map. */
function isProse(line: string): boolean {
  const text = line.slice(0, 200).trim();
  if (/^([1-9]\d* ?[x×] ?\d+|([2-9]|[1-9]\d{1,2}) ([2-9]|[1-9]\d{1,2}))$/.test(text)) return true;
  const words: string[] = text.match(/\p{L}{3,}/gu) ?? [];
  const letters = words.filter((word) => new Set(word).size > word.length / 2).join('').length;
  return letters > 0 && letters >= 0.3 * text.length;
}
