export type Cell = [x: number, y: number];

/** Both count from 1. As in text editors, a column is one UTF-16 unit. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Problem extends Position {
  readonly severity: 'error' | 'warning';
  /** What is wrong, and how to mend it. */
  readonly message: string;
  readonly cell?: Cell;
  /** For programs that tell one sort of problem from the rest. */
  readonly code?: 'trap';
}

/** One line, in the form that terminals and editors turn into a link. */
export function formatProblem(file: string, problem: Problem): string {
  const { line, column, severity, message, cell } = problem;
  const where = cell ? ` (cell ${cell[0]}, ${cell[1]})` : '';
  return printable(`${file}:${line}:${column}: ${severity}: ${message}${where}`);
}

const LONGEST_QUOTE = 60;

/** An author's word, made short and safe enough to go in a message. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(short)}"`;
}

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/gu,
    (character) => `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`,
  );
}
