import { isOurs } from '../is-ours';
import { SMALLEST_MAP } from '../json';
import { MAX_FILE_BYTES, TOO_LARGE } from '../limits';
import { withoutByteOrderMark } from '../text';
import { writeMap, type MapData } from '../write';
import { importCode } from './code';
import { importCub, isCub } from './cub';
import {
  checkSize,
  OUR_FORMAT,
  Refusal,
  runJob,
  type Imported,
  type ImportOptions,
  type Job,
} from './job';
import { linesOf } from './sheet';
import { importTable } from './table';
import { importTextRows } from './text-rows';
import { importTiled, isTiled } from './tiled/tiled';

export { OUR_FORMAT, WHAT_IS_READ } from './job';
export type { Choices, Imported, ImportOptions } from './job';

/** Another tool's map as ours. One of ours, sound or faulty, comes back as it is. */
export function importMap(text: string, options: ImportOptions = {}): Imported {
  return runJob(text, options, (job) => {
    if (text.length > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
    const source = withoutFences(withoutByteOrderMark(text));
    // A bare matrix has no other way to say that its 1 is the floor.
    const isRedrawn = options.open !== undefined && source.trimStart().startsWith('[');
    if (isRedrawn || !isOurs(text)) return writeMap(read(source, job));
    job.format = OUR_FORMAT;
    return text;
  });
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
