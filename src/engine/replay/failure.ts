import { printable, type Cell, type Problem } from '../map/problem';
import { LINE_END } from '../map/text';

/** How a state differs from a check or a checkpoint, or why a step cannot be done. */
export interface Mismatch {
  readonly message: string;
  readonly expected: string;
  readonly actual: string;
  /** The cell that the line is about, if it is about one. */
  readonly cell?: Cell;
}

export interface Failure extends Partial<Mismatch> {
  /** With `script` and `map`, the replay could not begin. */
  readonly cause: 'script' | 'map' | 'map-changed' | 'check' | 'checkpoint' | 'step';
  readonly line: number;
  readonly tick: number;
  /** Several lines if several things are wrong. */
  readonly message: string;
  /** Present when the map is at fault. Their lines are the map's own. */
  readonly problems?: readonly Problem[];
  /** The path walked up to a failed check or checkpoint, drawn as rows of text. */
  readonly trail?: readonly string[];
}

/** The most characters of a line to show. One checkpoint may name thousands of things. */
const EXCERPT_WIDTH = 100;

export function failureAtStart(cause: Failure['cause'], line: number, message: string): Failure {
  return { cause, line, tick: 0, message };
}

/** A failure as the command, the library and the Vitest helper all show it. */
export function explainFailure(file: string, text: string, failure: Failure): string[] {
  const { line, tick, message, trail = [] } = failure;
  const [first, ...rest] = message.split('\n');
  const source = (text.split(LINE_END, line)[line - 1] ?? '').trim().replaceAll('\t', ' ');
  const excerpt = source.length > EXCERPT_WIDTH ? `${source.slice(0, EXCERPT_WIDTH)}…` : source;
  const when = failure.expected === undefined ? '' : ` at tick ${tick}`;
  const details = [
    ...(excerpt ? [`${line} | ${excerpt}`] : []),
    ...rest,
    ...(trail.length > 0 ? ['', ...trail] : []),
  ];
  return [
    `${file}:${line}: failed${when}: ${first}`,
    ...details.map((detail) => detail && `  ${detail}`),
  ].map(printable);
}
