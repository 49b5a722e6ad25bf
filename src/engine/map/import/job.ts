import { MAX_SIDE, TOO_WIDE } from '../limits';
import { quote } from '../problem';

export interface ImportOptions {
  /** Only its ending counts, as a hint of the format. */
  readonly fileName?: string;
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
  layer?: { readonly among: string[]; readonly chosen: string };
  open?: { readonly among: string[]; readonly chosen: string[] };
  width?: { readonly among: number[]; readonly chosen: number };
}

/** One import: what was asked for, and what there is to tell the author. */
export interface Job {
  readonly options: ImportOptions;
  format: string;
  readonly notes: string[];
  readonly choices: Choices;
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

export function checkSize(width: number, height: number, offset = 0): void {
  if (width > MAX_SIDE || height > MAX_SIDE) throw new Refusal(TOO_WIDE, offset);
}

const MOST_LISTED = 8;

export function listed(words: readonly string[]): string {
  const rest = words.length - MOST_LISTED;
  return words.slice(0, MOST_LISTED).map(quote).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
