// A parser notices a lost bracket late, often at the end of the file. The layout shows where it was.

import { createScanner } from 'jsonc-parser';
import { MAX_NESTING } from './limits';

interface Opener {
  readonly bracket: string;
  /** Counted from 0. */
  readonly line: number;
  /** That of its line. */
  readonly indent: number;
  first?: string;
  /** Its first item is on a later line and no further in, so indents say nothing of it. */
  isFlat?: boolean;
}

interface Fault {
  readonly offset: number;
  readonly message: string;
}

const CLOSERS: Record<string, string> = { '{': '}', '[': ']' };

/** The first place where a `}` or `]` is missing. Null if none is, or if a string is broken. */
export function findUnclosed(source: string): Fault | null {
  const scanner = createScanner(source, true);
  const open: Opener[] = [];
  const surplus: Record<string, number> = { '{': 0, '[': 0 };
  /** For each kind of bracket, the first that seems to be left open. */
  const suspects = new Map<string, Fault>();
  const suspect = ({ bracket, line }: Opener, offset: number): void => {
    const message = `The "${bracket}" on line ${line + 1} is never closed. Add its "${CLOSERS[bracket]}".`;
    if (!suspects.has(bracket)) suspects.set(bracket, { offset, message });
  };
  // `end` is where the last token that is not a comma ends, and `endBefore` the one before it.
  let [last, line, indent, end, endBefore] = ['', -1, 0, 0, 0];
  for (scanner.scan(); scanner.getTokenOffset() < source.length; scanner.scan()) {
    const token = source[scanner.getTokenOffset()];
    if (scanner.getTokenError() || open.length > MAX_NESTING) return null;
    const beginsLine = scanner.getTokenStartLine() > line;
    if (beginsLine)
      [line, indent] = [scanner.getTokenStartLine(), scanner.getTokenStartCharacter()];

    const inner = open.at(-1);
    if (inner) {
      const isCloser = token === '}' || token === ']';
      inner.isFlat ??= open.length === 1 || (beginsLine && indent <= inner.indent);
      inner.first ??= token;
      const isOutdented = beginsLine && !inner.isFlat && indent < inner.indent + (isCloser ? 0 : 1);
      if (token === ':' && inner.bracket === '[') suspect(inner, endBefore);
      else if (isOutdented || isOutOfPlace(token, last, inner)) suspect(inner, end);
    }
    if (token in CLOSERS) {
      open.push({ bracket: token, line, indent });
      surplus[token]++;
    } else if (token === '}' || token === ']') {
      open.pop();
      surplus[token === '}' ? '{' : '[']--;
    }
    if (token !== ',') [endBefore, end] = [end, scanner.getPosition()];
    last = token;
  }
  for (const opener of open.reverse()) suspect(opener, end);
  return [...suspects].find(([bracket]) => surplus[bracket] > 0)?.[1] ?? null;
}

/** Tokens are given by their first characters. */
function isOutOfPlace(token: string, last: string, { bracket, first = '' }: Opener): boolean {
  if (token === '}' || token === ']') return token !== CLOSERS[bracket];
  if (!(token in CLOSERS)) return false;
  // An object has a name before each value, and a list of numbers holds no lists.
  return bracket === '{' ? last === ',' : /\d/.test(first);
}
