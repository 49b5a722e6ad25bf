import { isOurs } from '../is-ours';
import { SMALLEST_MAP } from '../json';
import { MAX_FILE_BYTES, TOO_LARGE } from '../limits';
import { locate } from '../locate';
import type { Problem } from '../problem';
import { withoutByteOrderMark } from '../text';
import { writeMap, type MapData } from '../write';
import { importCode } from './code';
import { importCub, isCub } from './cub';
import { checkSize, Refusal, type Choices, type ImportOptions, type Job } from './job';
import { linesOf } from './sheet';
import { importTable } from './table';
import { importTextRows } from './text-rows';
import { importTiled, isTiled } from './tiled/tiled';

export type { Choices, ImportOptions };

export const OUR_FORMAT = 'Roomcast';

export interface Imported {
  /** A map for `loadMap`. Null exactly when there are problems. */
  readonly text: string | null;
  /** Fits the sentence "Imported from ...". */
  readonly format: string;
  /** What was guessed or left out. */
  readonly notes: string[];
  readonly choices: Choices;
  /** Why it was refused, with the line and column in the source. */
  readonly problems: Problem[];
}

/** Another tool's map as ours. One of ours, sound or faulty, comes back as it is. */
export function importMap(text: string, options: ImportOptions = {}): Imported {
  const job: Job = { options, format: 'an unknown format', notes: [], choices: {} };
  const { notes, choices } = job;
  try {
    if (text.length > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
    const source = withoutFences(withoutByteOrderMark(text));
    // A bare matrix has no other way to say that its 1 is the floor.
    const isRedrawn = options.open !== undefined && source.trimStart().startsWith('[');
    if (isOurs(text) && !isRedrawn)
      return { text, format: OUR_FORMAT, notes, choices, problems: [] };
    const written = writeMap(read(source, job));
    return {
      text: written,
      format: job.format,
      notes: [`Imported from ${job.format}.`, ...notes],
      choices,
      problems: [],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [position] = locate(text, [{ offset: error.offset }]);
    const problem: Problem = { severity: 'error', message: error.message, ...position };
    return { text: null, format: job.format, notes, choices, problems: [problem] };
  }
}

/** Text copied from a chat or a README. Blanking the fences keeps every place as it was. */
function withoutFences(source: string): string {
  return source.replace(/^```[\w+]*$/gm, (fence) => ' '.repeat(fence.length));
}

function read(source: string, job: Job): MapData {
  const { fileName = '' } = job.options;
  if (source.includes('\0')) throw new Refusal('This is not UTF-8 text. Save the map as UTF-8.');
  if (isTiled(source)) return importTiled(source, job);
  if (isCub(source, fileName)) return importCub(linesOf(source), job);
  const mayBeCode = /[[{("'`]/.test(source) && !/\.[ct]sv$/i.test(fileName);
  const map = (mayBeCode ? importCode(source, job) : null) ?? readLines(source, job);
  if (map) return map;
  throw new Refusal(`No rows of cells were found in this. ${SMALLEST_MAP}`);
}

function readLines(source: string, job: Job): MapData | null {
  // What is left of a program or of JSON with no matrix must not be read as a picture of a room.
  if (/^\s*[[{]\s*["\d\]}[{]|[=:][ \t]*[[{]|[=(][ \t]*L?"[^"\r\n]{0,1024}"\)?;/.test(source))
    return null;
  const lines = linesOf(source);
  const map = importTable(lines, job) ?? importTextRows(lines, job);
  // One line is not rows, but a row that long would be refused in any case.
  if (!map && lines.length === 1 && !/\s/.test(lines[0].text)) checkSize(lines[0].text.length, 1);
  return map;
}
