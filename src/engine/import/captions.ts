// Finds the lines of a table or a drawing that are no rows: titles, comments, sizes and rules.
import { greatest, min } from 'd3-array';
import { isCode, type Line } from './lines';
import { tally } from './sheet';

/** Enough of a line to judge it by. */
const SAMPLE = 200;
const SIZE_OR_DATE = /^(\d+ ?[x×] ?\d+|\d{4}-\d\d-\d\d)\W*$/;
/** A size or a place. */
const NUMBERS = /^[1-9]\d{0,3}( ?[ ,;\t] ?[1-9]\d{0,3}){1,2}[,;]?$/;
const RULE = /^([=-])\1+$/;
/** A word such as E1M1, and not a wall of one letter. */
const NAME = /^["[]?(\p{L})(?!\1)[\p{L}\d]/u;
/** Marks a row of a table: the same word twice running, or three numbers with separators. */
const CELLS = /\b([a-z]\w+)\W{1,4}\1\b|(\d[,;\t] ?){2}\d/i;

export function isFilled({ text }: Line): boolean {
  return /[^\s,;"]/.test(text);
}

/** A caption is unlike the usual row, and is words, a rule or a few numbers. */
export function captionsIn(all: readonly Line[]): Set<Line> {
  const lines = all.filter(isFilled);
  const texts = lines.map(({ text }) => text.slice(0, SAMPLE).trim());
  const cellWords = new Set(texts.flatMap((text) => CELLS.exec(text)?.[1] ?? []));
  const isRow = (text: string): boolean =>
    CELLS.test(text) || text.split(/\W+/).some((word) => cellWords.has(word));
  const isWords = texts.map(
    (text, y) => isCode(lines[y]) || SIZE_OR_DATE.test(text) || (isProse(text) && !isRow(text)),
  );
  const plain = texts.filter((text, y) => !isWords[y] && !RULE.test(text));
  const row = usualRow(plain);
  const indent = min(lines, ({ text }) => text.search(/[^\t]/)) ?? 0;
  const isTable = /[\d,;\t]|^(\S[ |]){4}/.test(row);

  const isCaption = ({ text: whole }: Line, y: number): boolean => {
    const text = texts[y];
    const isShaped = [text, whole.slice(0, SAMPLE)].map(shapeOf).includes(shapeOf(row));
    const isFramed = text.length === row.length && [row[0], texts[y - 1]?.[0]].includes(text[0]);
    if (isFramed && (isShaped || text.at(-1) === row.at(-1))) return false;
    if (isWords[y]) return true;
    // A row of a table may begin with empty cells.
    if (whole[indent] === '\t') return false;
    // A line that ends in empty cells may be a row, so it is a size only if it gives the width.
    if (/[,;\t"]{2} *$/.test(whole.slice(-8))) {
      const [first, second, ...rest] = whole.replaceAll('"', '').split(/[,;\t] */, 2000);
      // One more cell is split off where each line ends in a separator.
      const hasWidth = [first, second].some((side) => [1, 2].includes(+side - rest.length));
      const isSize = hasWidth && +first * +second > 0 && parseInt(texts[y + 1]) !== +first;
      if (rest.length > 1) return isSize && !rest.some(Boolean);
    }
    if (RULE.test(text)) return isTable || Math.abs(text.length - row.length) > 2;
    if (/^\d[\d ]*$/.test(text) && !isTable) return true;
    // Another level may have rows of another shape.
    const isLike = (near = ''): boolean => shapeOf(near) === shapeOf(text) && /\b0\b/.test(near);
    if (isShaped || isLike(texts[y - 1]) || isLike(texts[y + 1])) return false;
    // Among rows of digits, a lone number must be small enough to be a side.
    const mostSide = /^\d+$/.test(row) ? Math.max(99, row.length, lines.length) : 9999;
    if (/^[1-9]\d*$/.test(text)) return Number(text) <= mostSide;
    return NUMBERS.test(text) || (text[0] !== row[0] && NAME.test(text));
  };
  return new Set(lines.filter(isCaption));
}

/** A line of the length that most of the text has, and that begins as most of those do. */
function usualRow(texts: readonly string[]): string {
  const [width] =
    greatest(tally(texts.map(({ length }) => length)), ([n, count]) => n * count) ?? [];
  const alike = texts.filter(({ length }) => length === width).reverse();
  const edges = tally(alike.map((text) => text[0]));
  return greatest(alike, (text) => edges.get(text[0])) ?? '';
}

/** The separator of a row of a table and its number of cells, or else the length of the line. */
function shapeOf(text: string): string {
  const separator = [/,/, /;/, /\t/, /\|/, / +/].find((one) => one.test(text));
  return separator ? `${text.split(separator).length} ${separator}` : `${text.length}`;
}

export function isProse(line: string): boolean {
  const text = line.slice(0, SAMPLE).replace(/^\s+|[\s,;]+$/g, '');
  const words: string[] = text.match(/\p{L}{3,}/gu) ?? [];
  const letters = words.filter((word) => new Set(word).size > word.length / 2).join('').length;
  return letters > 0 && letters >= 0.3 * text.length;
}
