import { isOurs } from '../map/is-ours';
import { withoutByteOrderMark } from '../map/text';
import { writeMap, type MapData } from '../map/write';
import { captionsIn, isFilled } from './captions';
import { importCode } from './code';
import { importCub, isCub } from './cub';
import { limitPassed, OUR_FORMAT, Refusal, runJob, WHAT_IS_READ } from './job';
import type { Imported, ImportOptions, Job } from './job';
import { importLdtk, isLdtk } from './ldtk';
import { checkLineCount, isCode, linesOf } from './lines';
import { importMovingAi, isMovingAi } from './moving-ai';
import { importOgmo, isOgmo } from './ogmo';
import { withStart } from './rooms';
import { importSokoban, isSokoban } from './sokoban';
import { importTable, separatorOf } from './table';
import { importTextRows, looksLikeRows } from './text-rows';
import { importTiled, isTiled } from './tiled/tiled';

type HasMark = (source: string, fileName: string) => boolean;

const READERS: [format: string, is: HasMark, read: (source: string, job: Job) => MapData][] = [
  ['LDtk', isLdtk, importLdtk],
  ['Ogmo', isOgmo, importOgmo],
  ['Tiled', isTiled, importTiled],
  ['cub3D', isCub, (source, job) => importCub(linesOf(source), job)],
  ['MovingAI', isMovingAi, importMovingAi],
  ['Sokoban', isSokoban, importSokoban],
];

/** A row of data after a word such as DATA, a row put in M$(1), or an array continued by "_". */
const BASIC =
  /^[ \t]*(\w+:?[ \t]+)?(DATA(\.\w)?|\.?db|\.byte|defb|dc\.b)[ \t]*("|[-$\d]\w*[ \t]*,|%?[01]{5})|\w\$\(\d+\) *= *"|^[ \t]*DIM\s.* _$/im;
/** A list that begins a file or is given a name. Its lines are not to be read as rows. */
const LIST = /^\s*[[{]\s*["\d\]}[{]|[=:][ \t]*[[{]|=[ \t]*[\w.]+\(/;

const MOST_CAPTIONS = 20;

/** The marks of formats that are not read, but that have lines which could pass for rows. */
const UNREAD: readonly [mark: RegExp, what: string][] = [
  [/\0/, 'not text'],
  [/^(pico-8 cartridge|__(map|gfx)__$)/m, 'a PICO-8 cartridge, whose map is not read'],
  [/^(--|\/\/|#|;;) <(MAP|TILES)>$/m, 'a TIC-80 cartridge, whose map is not read'],
  [/^COLLISIONLAYERS$|^=+\s+OBJECTS\s+=/im, 'a PuzzleScript game. Paste one level alone'],
  [/^return \{\s+version = [^]*encoding = "base64"/, "Tiled's export for Lua. Give the TMX file"],
  [BASIC, 'BASIC or assembly, which is not read. Paste the rows of numbers alone'],
  [/^\s*(0[bx][\da-f]+,?\s+){3}/i, 'a bit mask for each row. Write one number for each cell'],
  [/^\s*<\?xml/, 'XML from an unknown program'],
];

/** Another tool's map as ours. One of ours, sound or faulty, comes back as it is. */
export function importMap(text: string, options: ImportOptions = {}): Imported {
  return runJob(text, options, (job) => {
    const limit = limitPassed(text);
    if (limit) throw new Refusal(limit);
    // A bare matrix has no other way to say that its 1 is the floor.
    const isRedrawn = options.open !== undefined && text.trimStart().startsWith('[');
    if (isRedrawn || !isOurs(text)) return writeMap(withStart(read(withoutFences(text), job), job));
    job.format = OUR_FORMAT;
    return text;
  });
}

/** Text copied from a chat or a README. Blanking the fences keeps every place as it was. */
function withoutFences(text: string): string {
  const source = withoutByteOrderMark(text);
  const fences = /^ {0,8}(```|~~~)[\w+#]* ?$/gm;
  for (let count = 1; fences.test(source); count++) checkLineCount(count);
  return source.replace(fences, (fence) => ' '.repeat(fence.length));
}

function read(source: string, job: Job): MapData {
  const { fileName = '' } = job.options;
  for (const [format, is, readFormat] of READERS) {
    if (!is(source, fileName)) continue;
    job.format = format;
    return readFormat(source, job);
  }
  const unread = UNREAD.find(([mark]) => mark.test(source));
  if (unread) throw new Refusal(`This is ${unread[1]}. ${WHAT_IS_READ}`);

  const mayBeCode = /[[{("'`]/.test(source) && !/\.[ct]sv$/i.test(fileName);
  const map = (mayBeCode ? importCode(source, job) : null) ?? importLines(source, job);
  if (map) return map;
  throw new Refusal(`No rows of cells were found in this. ${WHAT_IS_READ}`);
}

/** A table or a drawing. What is left of a program with no matrix is never a room. */
function importLines(source: string, job: Job): MapData | null {
  if (LIST.test(source)) return null;
  const lines = linesOf(source);
  if (lines.filter(isCode).length * 2 > lines.filter(({ text }) => text).length) return null;
  const captions = captionsIn(lines);
  const rows = lines.filter((line) => isFilled(line) && !captions.has(line));
  if (captions.size > rows.length + MOST_CAPTIONS) return null;
  const separator = separatorOf(rows);
  if (separator) return importTable(lines, captions, separator, job);
  return looksLikeRows(rows) ? importTextRows(lines, captions, job) : null;
}
