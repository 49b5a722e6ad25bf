/** The most characters of a line to show. A whole map may be on one. */
const EXCERPT_WIDTH = 100;

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A numbered line, clipped around a column, with a caret under that column if one is given. */
export function excerpt(lines: readonly string[], line: number, column?: number): string[] {
  const text = lines[line - 1] ?? '';
  if (text.trim() === '') return [];
  const index = (column ?? 1) - 1;
  const from = Math.max(0, Math.min(index - EXCERPT_WIDTH / 2, text.length - EXCERPT_WIDTH));
  const to = from + EXCERPT_WIDTH;
  const before = (from > 0 ? '…' : '') + text.slice(from, index);
  const after = text.slice(index, to) + (to < text.length ? '…' : '');

  const number = `  ${line}`;
  const shown = `${number} | ${before}${after}`;
  if (column === undefined) return [shown];
  return [shown, `${' '.repeat(number.length)} | ${' '.repeat([...before].length)}^`];
}
