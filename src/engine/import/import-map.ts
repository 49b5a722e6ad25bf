import { isOurs } from '../map/is-ours';
import { MAX_FILE_BYTES, TOO_LARGE } from '../map/limits';
import { withoutByteOrderMark } from '../map/text';
import { writeMap, type MapData } from '../map/write';
import { withoutBasic } from './basic';
import { withStart } from './choose-start';
import { importCode } from './code';
import { importCub, isCub } from './cub';
import {
  OUR_FORMAT,
  Refusal,
  runJob,
  WHAT_IS_READ,
  type Imported,
  type ImportOptions,
  type Job,
} from './job';
import { importLdtk, isLdtk } from './ldtk';
import { importLines } from './lines';
import { importMovingAi, isMovingAi } from './moving-ai';
import { importOgmo, isOgmo } from './ogmo';
import { linesOf } from './sheet';
import { importSokoban, isSokoban } from './sokoban';
import { importTiled, isTiled } from './tiled/tiled';

export { OUR_FORMAT, WHAT_IS_READ } from './job';
export type { Choices, Imported, ImportOptions } from './job';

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

/** The marks of formats that are not read, but that have lines which could pass for rows. */
const UNREAD: readonly [mark: RegExp, what: string][] = [
  [/\0/, 'not text'],
  [/^(pico-8 cartridge|__(map|gfx)__$)/m, 'a PICO-8 cartridge, whose map is not read'],
  [/^(--|\/\/|#|;;) <(MAP|TILES)>$/m, 'a TIC-80 cartridge, whose map is not read'],
  [
    /^COLLISIONLAYERS$|^=+\s+OBJECTS\s+=/im,
    'a PuzzleScript game. Paste the rows of one level alone',
  ],
  [
    /^return \{\s+version = [^]*encoding = "base64"/,
    "Tiled's export for Lua. Give the TMX file instead",
  ],
  [/^\s*<\?xml/, 'XML from an unknown program'],
];

/** Another tool's map as ours. One of ours, sound or faulty, comes back as it is. */
export function importMap(text: string, options: ImportOptions = {}): Imported {
  return runJob(text, options, (job) => {
    if (text.length > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
    const source = withoutFences(withoutByteOrderMark(text));
    // A bare matrix has no other way to say that its 1 is the floor.
    const isRedrawn = options.open !== undefined && source.trimStart().startsWith('[');
    if (isRedrawn || !isOurs(text)) return writeMap(withStart(read(source, job), job));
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
  const reader = READERS.find(({ is }) => is(source, fileName));
  if (reader) {
    job.format = reader.format;
    return reader.read(source, job);
  }
  const unread = UNREAD.find(([mark]) => mark.test(source));
  if (unread) throw new Refusal(`This is ${unread[1]}. ${WHAT_IS_READ}`);

  const plain = withoutBasic(source);
  const mayBeCode = /[[{("'`]/.test(plain) && !/\.[ct]sv$/i.test(fileName);
  const map = (mayBeCode ? importCode(plain, job) : null) ?? importLines(plain, job);
  if (map) return map;
  throw new Refusal(`No rows of cells were found in this. ${WHAT_IS_READ}`);
}
