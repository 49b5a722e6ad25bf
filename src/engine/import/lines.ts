import { MAX_SIDE } from '../map/limits';
import { checkSize, Refusal } from './job';

export interface Line {
  readonly text: string;
  readonly offset: number;
}

/** The largest map on one line, with three digits to a cell. */
export const LONGEST_LINE = 4 * MAX_SIDE * MAX_SIDE;
/** Room for a large collection of levels. */
const MOST_LINES = 100_000;
const SIDES = `A map has a limit of ${MAX_SIDE} by ${MAX_SIDE} cells.`;
/** A comment, an import, an assignment, a string that is handed on, or the end of a call or a block. */
const CODE =
  /^\s*(\/\/ |\/\*\*? *$|\/\* |# [a-z]{3}|; \d+$|#define |(im|ex)port |[a-z][\w .]*[-+:]?= ?[-\w"'])|[=(] ?L?"|(\);?|\{|\}[;,]?)\s*$/i;

/** A run of empty lines is given as one, and not at all at the end. */
export function linesOf(source: string): Line[] {
  const lines: Line[] = [];
  let end = 0;
  for (const { 0: text, index: offset } of source.matchAll(/[^\r\n]+/g)) {
    if (text.length > LONGEST_LINE) checkSize(Infinity, 0, offset);
    const lineEnd = end === 0 ? 0 : source.startsWith('\r\n', end) ? 2 : 1;
    if (offset - end > lineEnd) lines.push({ text: '', offset: offset - 1 });
    end = offset + text.length;
    checkLineCount(lines.push({ text, offset }));
  }
  return lines;
}

export function checkLineCount(count: number): void {
  if (count > MOST_LINES)
    throw new Refusal(`The file is over the limit of 100,000 lines. ${SIDES}`);
}

export function isCode({ text }: Line): boolean {
  return CODE.test(text.slice(0, 200));
}
