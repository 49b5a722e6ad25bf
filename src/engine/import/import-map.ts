import { isOurs } from '../map/is-ours';
import { withoutByteOrderMark } from '../map/text';
import { writeMap, type MapData } from '../map/write';
import { importCode } from './code';
import { importCub, isCub } from './cub';
import { limitPassed, OUR_FORMAT, Refusal, runJob, WHAT_IS_READ } from './job';
import type { Imported, ImportOptions, Job } from './job';
import { importLdtk, isLdtk } from './ldtk';
import { importLines } from './lines';
import { importMovingAi, isMovingAi } from './moving-ai';
import { importOgmo, isOgmo } from './ogmo';
import { withStart } from './rooms';
import { checkLineCount, linesOf } from './sheet';
import { importSokoban, isSokoban } from './sokoban';
import { importTiled, isTiled } from './tiled/tiled';

interface Reader {
  readonly format: string;
  /** Whether a file bears the format's mark. */
  is(source: string, fileName: string): boolean;
  read(source: string, job: Job): MapData;
}

const READERS: readonly Reader[] = [
  { format: 'LDtk', is: isLdtk, read: importLdtk },
  { format: 'Ogmo', is: isOgmo, read: importOgmo },
  { format: 'Tiled', is: isTiled, read: importTiled },
  { format: 'cub3D', is: isCub, read: (source, job) => importCub(linesOf(source), job) },
  { format: 'MovingAI', is: isMovingAi, read: importMovingAi },
  { format: 'Sokoban', is: isSokoban, read: importSokoban },
];

/** A row of data after a word, perhaps with a number or a label, or an array continued by "_". */
const BASIC =
  /^[ \t]*(\w+:?[ \t]+)?(DATA|\.?db|\.byte|defb|dc\.b)[ \t]+("|[-\d]+[ \t]*,)|^[ \t]*DIM\s.* _$/im;

/** The marks of formats that are not read, but that have lines which could pass for rows. */
const UNREAD: readonly [mark: RegExp, what: string][] = [
  [/\0/, 'not text'],
  [/^(pico-8 cartridge|__(map|gfx)__$)/m, 'a PICO-8 cartridge, whose map is not read'],
  [/^(--|\/\/|#|;;) <(MAP|TILES)>$/m, 'a TIC-80 cartridge, whose map is not read'],
  [/^COLLISIONLAYERS$|^=+\s+OBJECTS\s+=/im, 'a PuzzleScript game. Paste one level alone'],
  [/^return \{\s+version = [^]*encoding = "base64"/, "Tiled's export for Lua. Give the TMX file"],
  [BASIC, 'BASIC or assembly, which is not read. Paste the rows of numbers alone'],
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
  const fences = /^```[\w+]*$/gm;
  for (let count = 1; fences.test(source); count++) checkLineCount(count);
  return source.replace(fences, (fence) => ' '.repeat(fence.length));
}

function read(source: string, job: Job): MapData {
  const { fileName = '' } = job.options;
  const reader = READERS.find(({ is }) => is(source, fileName));
  if (reader) {
    job.format = reader.format;
    return reader.read(source, job);
  }
  const unread = UNREAD.find(([mark]) => mark.test(source));
  if (unread) throw new Refusal(`This is ${unread[1]}. ${WHAT_IS_READ}`);

  const mayBeCode = /[[{("'`]/.test(source) && !/\.[ct]sv$/i.test(fileName);
  const map = (mayBeCode ? importCode(source, job) : null) ?? importLines(source, job);
  if (map) return map;
  throw new Refusal(`No rows of cells were found in this. ${WHAT_IS_READ}`);
}
