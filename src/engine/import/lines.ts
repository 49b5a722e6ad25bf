// A map that is not in brackets: a table, or rows of characters.
import type { MapData } from '../map/write';
import { checkSize, type Job } from './job';
import { linesOf, type Line } from './sheet';
import { importTable } from './table';
import { importTextRows } from './text-rows';

const BRACKETED = /^\s*[[{]\s*["\d\]}[{]|[=:][ \t]*[[{]|[=(][ \t]*L?"[^"\r\n]{0,1024}"\)?;/;
const STATEMENT = /^\s*[a-z][\w .]*[-+:]?= ?[-\w"']|(\);?|\{|\}[;,]?)\s*$/i;
const SIZE = /^\s*([1-9]\d{0,3})(?:\s*[\s,;x×]\s*([1-9]\d{0,3}))?[\s,;]*$/i;

/** Null if the lines are neither. What is left of a program with no matrix is never a room. */
export function importLines(source: string, job: Job): MapData | null {
  if (BRACKETED.test(source)) return null;
  const all = linesOf(source);
  const filled = all.filter(({ text }) => /[^\s,;]/.test(text));
  const statements = filled.filter(({ text }) => STATEMENT.test(text.slice(0, 200)));
  if (statements.length * 2 > filled.length) return null;

  const { sides, sizeLines } = sizeAbove(filled);
  const lines = all.filter((line) => !sizeLines.includes(line));
  const map = importTable(lines, sides, job) ?? importTextRows(lines, job);
  if (sides.length > 0) job.notes.push(`Left out: the size, ${sides.join(' by ')}.`);
  // One line is not rows, but a row that long would be refused in any case.
  if (!map && lines.length === 1 && !/\s/.test(lines[0].text)) checkSize(lines[0].text.length, 1);
  return map;
}

/** One or two numbers above a map are its size if they count its rows, or the cells of its one line. */
function sizeAbove(lines: readonly Line[]): { sides: number[]; sizeLines: Line[] } {
  const sides: number[] = [];
  for (let count = 1; count <= 2 && count < lines.length && sides.length < 2; count++) {
    const [{ text }, next] = [lines[count - 1], lines[count].text];
    const match = text.length < 2000 && SIZE.exec(text.replace(/"/g, '').replace(/\s+/g, ' '));
    if (!match) break;
    sides.push(...match.slice(1).filter(Boolean).map(Number));
    const rows = lines.length - count;
    const cells = rows === 1 ? next.split(/[\s,;]+/, 2e6).filter(Boolean).length : 0;
    const isShort = match[0].replace(/[\s,;]+$/, '').trim().length < next.trim().length;
    const isCounted = (rows > 1 && sides.includes(rows)) || sides[0] * sides[1] === cells;
    if (isShort && isCounted && !/^\s*\d{1,2}\s*$/.test(next))
      return { sides, sizeLines: lines.slice(0, count) };
  }
  return { sides: [], sizeLines: [] };
}
