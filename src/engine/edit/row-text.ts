import type { Glyph } from '../map/doc';
import { overwrite } from './layout';
import type { Node } from '../map/syntax';
import { insertion, type TextEdit } from './changes';

// Text edits within one row of a grid.

const CHARACTER = /\\ud[89ab]..\\ud[c-f]..|\\u....|\\.|./gisu;
const ITEM_OR_COMMENT = /\/\/[^\r\n]*|\/\*[^]*?\*\/|"(?:[^"\\]|\\.)*"|[^\s,/]+/g;

type Range = readonly [from: number, to: number];

/** Where the first so many cells are written. */
function cellRanges(text: string, row: Node, count = Infinity): Range[] {
  const isText = typeof row.value === 'string';
  const start = row.start + 1;
  const ranges: Range[] = [];
  for (const match of text
    .slice(start, row.end - 1)
    .matchAll(isText ? CHARACTER : ITEM_OR_COMMENT)) {
    if (!isText && match[0].startsWith('/')) continue;
    if (ranges.push([start + match.index, start + match.index + match[0].length]) >= count) break;
  }
  return ranges;
}

function spelling(glyph: Glyph): string {
  return typeof glyph === 'string' ? JSON.stringify(glyph).slice(1, -1) : String(glyph);
}

/** Numbers that are lined up in columns stay so, as far as there is room. */
export function cellEdits(text: string, row: Node, glyphs: ReadonlyMap<number, Glyph>): TextEdit[] {
  const ranges = cellRanges(text, row, Math.max(...glyphs.keys()) + 1);
  const written = text.slice(row.start, row.end);
  const isPadded = typeof row.value !== 'string' && /, {2,}-?\d|^\[ +\d(?!.* \]$)/.test(written);
  const gap = /,\d/.test(written) ? 0 : 1;
  const edits = [...glyphs].map(([x, glyph]) => {
    const [start, to] = ranges[x];
    if (!isPadded) return { from: start, to, insert: spelling(glyph) };
    let from = start;
    while (text[from - 1] === ' ') from--;
    from = Math.min(start, from + (x > 0 ? gap : 0));
    return { from, to, insert: spelling(glyph).padStart(to - from) };
  });
  return joinRuns(
    text,
    edits.sort((a, b) => a.from - b.from),
  );
}

/** Neighbouring cells make one edit, so that filling a large map does not make a million. */
function joinRuns(text: string, edits: readonly TextEdit[]): TextEdit[] {
  const runs: TextEdit[] = [];
  for (const edit of edits) {
    const last = runs.at(-1);
    if (!last || edit.from - last.to > ', '.length) {
      runs.push(edit);
    } else {
      const insert = last.insert + text.slice(last.to, edit.from) + edit.insert;
      runs[runs.length - 1] = { from: last.from, to: edit.to, insert };
    }
  }
  return runs;
}

/** Adds cells at the ends of a row, or cuts them off if negative. One cell at least must stay. */
export function marginEdits(
  text: string,
  row: Node,
  west: number,
  east: number,
  glyph: Glyph,
): TextEdit[] {
  const ranges = cellRanges(text, row);
  const [first, last] = [Math.max(0, -west), ranges.length - 1 - Math.max(0, -east)];
  if (first > last) return [];
  const separator = separatorOf(text, row);
  const [start, end] = [ranges[0][0], ranges[ranges.length - 1][1]];
  const cut = (from: number, to: number): TextEdit =>
    typeof row.value === 'string' ? { from, to, insert: '' } : overwrite(text, from, to, '');
  return [
    west < 0
      ? cut(start, ranges[first][0])
      : insertion(start, (spelling(glyph) + separator).repeat(west)),
    east < 0
      ? cut(ranges[last][1], end)
      : insertion(end, (separator + spelling(glyph)).repeat(east)),
  ].filter(({ from, to, insert }) => from < to || insert !== '');
}

/** A new row of one glyph, written like another. */
export function rowLike(text: string, model: Node, width: number, glyph: Glyph): string {
  const cells = Array<string>(width).fill(spelling(glyph)).join(separatorOf(text, model));
  if (typeof model.value === 'string') return `"${cells}"`;
  const written = text.slice(model.start, model.end);
  return `${/^\[ */.exec(written)?.[0]}${cells}${text[model.end - 2] === ' ' ? ' ]' : ']'}`;
}

function separatorOf(text: string, { value, start, end }: Node): string {
  return typeof value === 'string' ? '' : (/, *(?=\d\b)/.exec(text.slice(start, end))?.[0] ?? ', ');
}
