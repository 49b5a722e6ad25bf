import { MAX_FILE_BYTES, MAX_SIDE, TOO_LARGE, TOO_WIDE } from '../map/limits';
import { locate } from '../map/locate';
import { quote, type Problem } from '../map/problem';

export const OUR_FORMAT = 'Roomcast';

/** Ends the refusal of a file in any other format. */
export const WHAT_IS_READ =
  'Roomcast reads its own maps, arrays in code or JSON, CSV, rows of characters, Tiled, LDtk, ' +
  'Ogmo, cub3D, Sokoban, MovingAI, and a PNG with a pixel for each cell.';

export interface ImportOptions {
  /** Only its ending counts, as a hint of the format. */
  readonly fileName?: string;
  /** Which of several levels, counted from 1. */
  readonly level?: number;
  /** Which layer or matrix holds the walls: its name, or its number counted from 1. */
  readonly layer?: string;
  /** The values that are open, as the source spells them. All others are walls. */
  readonly open?: readonly string[];
  /** The cells in each row of a flat list. */
  readonly width?: number;
  /** The text of a file in or below the map's folder, or null if it is not at hand. */
  readBeside?(path: string): string | null;
}

/** Each is there if the source leaves it in doubt, or if its option was given. */
export interface Choices {
  /** The levels' titles, and the number of the one taken, counted from 1. */
  level?: { readonly among: string[]; readonly chosen: number };
  layer?: { readonly among: string[]; readonly chosen: string };
  open?: { readonly among: string[]; readonly chosen: string[] };
  width?: { readonly among: number[]; readonly chosen: number };
}

/** One import: what was asked for, and what there is to tell the author. */
export interface Job {
  readonly options: ImportOptions;
  /** Fits the sentence "Imported from ...". */
  format: string;
  /** What was guessed or left out. */
  readonly notes: string[];
  readonly choices: Choices;
}

export interface Imported extends Readonly<Omit<Job, 'options'>> {
  /** A map for `loadMap`. Null exactly when there are problems. */
  readonly text: string | null;
  /** Why it was refused, with the line and column in the source. */
  readonly problems: Problem[];
}

/** Ends an import. The offset is into the source. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

/** Runs a reader, which gives the text of a map or throws a Refusal with a place in `source`. */
export function runJob(
  source: string,
  options: ImportOptions,
  read: (job: Job) => string,
): Imported {
  const job: Job = { options, format: 'an unknown format', notes: [], choices: {} };
  const { notes, choices } = job;
  try {
    const text = read(job);
    if (!choices.level && (options.level ?? 1) !== 1)
      throw new Refusal(`There is no level ${options.level}: this file holds one map.`);
    if (job.format !== OUR_FORMAT) notes.unshift(`Imported from ${job.format}.`);
    return { text, format: job.format, notes, choices, problems: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [position] = locate(source, [{ offset: error.offset }]);
    const problem: Problem = { severity: 'error', message: error.message, ...position };
    return { text: null, format: job.format, notes, choices, problems: [problem] };
  }
}

/** The limit that a text is over, if any. The JSON scanner needs much memory for a run of spaces. */
export function limitPassed(text: string): string | undefined {
  if (text.length > MAX_FILE_BYTES) return TOO_LARGE;
  for (const [run] of text.matchAll(/[ \t]{16}[ \t]*/g)) {
    if (run.length > 4_000_000)
      return 'The file is over the limit of 4 million spaces in a row. Remove them.';
  }
  return undefined;
}

export function checkSize(width: number, height: number, offset = 0): void {
  if (width > MAX_SIDE || height > MAX_SIDE) throw new Refusal(TOO_WIDE, offset);
}

const MOST_LISTED = 8;

export function listed(words: readonly string[]): string {
  const rest = words.length - MOST_LISTED;
  return words.slice(0, MOST_LISTED).map(quote).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export function noteLeftOut(job: Job, names: readonly string[], why?: string): void {
  if (names.length > 0) job.notes.push(`Left out${why ? `, as ${why}` : ''}: ${listed(names)}.`);
}
