// A file's text as editors really save it: with any line ends, and perhaps a byte-order mark.

import type { Position } from './problem';

export const LINE_END = /\r\n?|\n/;

/** The one that a text uses first. */
export function lineEndOf(text: string): string {
  return LINE_END.exec(text)?.[0] ?? '\n';
}

/** Empty if it has none. */
export function byteOrderMarkOf(text: string): string {
  return text.startsWith('\ufeff') ? '\ufeff' : '';
}

export function withoutByteOrderMark(text: string): string {
  return text.slice(byteOrderMarkOf(text).length);
}

/** Where a line and a column lie in a text that has no byte-order mark. */
export function offsetAt(source: string, { line, column }: Position): number {
  const lineEnds = new RegExp(LINE_END, 'g');
  for (let passed = 1; passed < line; passed++) {
    if (!lineEnds.test(source)) return source.length;
  }
  return lineEnds.lastIndex + column - 1;
}
