import { gzipSync, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { unpackGame, packGame } from '../game/pack';
import { GAME_FILE, isGame } from '../game/read';
import { decodeText, NotText } from '../map/decode';
import { bytesOfEmbedded, embedded } from '../map/file-contents';
import { formatOf, formatOfName } from '../map/file-formats';
import { PIECE_BYTES } from '../map/inflate';
import { MAX_FILE_BYTES, MAX_GAME_FILES } from '../map/limits';
import { isEmbedded } from '../map/named-files';
import { quote } from '../map/problem';
import { pathFault } from '../map/reader/files';
import { ShareError } from './link';

export const PAGE_FILE = 'index.html';

const MOST_UNPACKED = 2 * MAX_FILE_BYTES;
const DAMAGED = 'This zip is damaged or cut short. Get it again.';
/** What begins each entry of a zip's list of files, and the record that ends that list. */
const [LISTED, LIST_END] = [0x02014b50, 0x06054b50];

/** Every file has the same date, so that the same game always gives the same zip. */
export function writeZip(files: ReadonlyMap<string, string | Uint8Array>): Uint8Array {
  const entries = [...files].map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: '2000-01-01T12:00' });
}

/** The files of a packed game, as they would lie in its folder. */
export function filesInGame(packed: string): Map<string, string | Uint8Array> {
  const { text, files } = unpackGame(packed);
  const contents = [...files].map(
    ([path, content]) => [path, isEmbedded(content) ? bytesOfEmbedded(content) : content] as const,
  );
  return new Map([...contents, [GAME_FILE, text]]);
}

/** What a zip holds: a packed game, or else the text of an exported page. Throws a ShareError. */
export function readZip(zip: Uint8Array): string {
  const files = unzip(zip);
  const byDepth = [...files.keys()].sort((a, b) => a.split('/').length - b.split('/').length);
  const textOf = (path: string): string => {
    try {
      return decodeText(files.get(path) as Uint8Array);
    } catch (error) {
      throw error instanceof NotText
        ? new ShareError(`${quote(path)} cannot be read. ${error.message}`)
        : error;
    }
  };
  const named = (name: string): string | undefined =>
    byDepth.find((path) => `/${path.toLowerCase()}`.endsWith(`/${name}`));
  const game =
    named(GAME_FILE) ?? byDepth.find((path) => /\.json$/i.test(path) && isGame(textOf(path)));
  const page = named(PAGE_FILE);
  if (game === undefined && page !== undefined) return textOf(page);
  if (game === undefined)
    throw new ShareError(`This zip holds no game: it has neither ${GAME_FILE} nor ${PAGE_FILE}.`);

  const folder = game.replace(/[^/]*$/, '');
  const carried = unpackGame(textOf(game)).files;
  for (const [path, bytes] of files) {
    const inside = path.slice(folder.length);
    if (path === game || !path.startsWith(folder) || pathFault(inside, '', 'game')) continue;
    if (formatOfName(path) && formatOf(bytes)) carried.set(inside, embedded(bytes));
    else if (/\.(jsonc?|replay)$/i.test(path)) carried.set(inside, textOf(path));
  }
  return packGame(textOf(game), carried);
}

/** Leaves out folders and hidden files. It stops as soon as a limit is passed. */
function unzip(zip: Uint8Array): Map<string, Uint8Array> {
  const checksums = listedChecksums(zip);
  /** By the names that the zip gives. */
  const pieces = new Map<string, Uint8Array[]>();
  let [count, total, unfinished] = [0, 0, 0];
  const stream = new Unzip((file) => {
    if (/^\/|^\w:|(^|\/)\.\.(\/|$)/.test(pathOf(file.name)))
      throw new ShareError(`This zip names a path outside itself: ${quote(file.name)}.`);
    if (++count > MAX_GAME_FILES)
      throw new ShareError('This zip is over the limit of 5,000 files.');
    const parts: Uint8Array[] = [];
    pieces.set(file.name, parts);
    unfinished++;
    file.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      if ((total += piece.length) > MOST_UNPACKED)
        throw new ShareError('This zip unpacks to more than the limit of 64 MB.');
      parts.push(piece);
      if (isLast) unfinished--;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  const names: string[] = [];
  try {
    for (let at = 0; at < zip.length; at += PIECE_BYTES)
      stream.push(zip.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= zip.length);
    // Nothing is unpacked here. It goes through the list at the zip's end.
    unzipSync(zip, { filter: ({ name }) => names.push(name) > count && refuseAsDamaged() });
  } catch (error) {
    throw error instanceof ShareError ? error : new ShareError(DAMAGED);
  }
  if (unfinished > 0 || count !== checksums.length || count !== names.length) refuseAsDamaged();
  const files = new Map<string, Uint8Array>();
  for (const [i, name] of names.entries()) {
    const bytes = pieces.has(name) && joined(pieces.get(name)!);
    if (!bytes || checksumOf(bytes) !== checksums[i]) refuseAsDamaged();
    if (!/\/$|(^|\/)(\.[^/]|__MACOSX\/)/.test(pathOf(name))) files.set(pathOf(name), bytes);
  }
  return files;
}

function refuseAsDamaged(): never {
  throw new ShareError(DAMAGED);
}

function pathOf(name: string): string {
  return name.replaceAll('\\', '/').replace(/^\.\//, '');
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

/** fflate checks no checksum, and tells none. They are in the list at the zip's end. */
function listedChecksums(zip: Uint8Array): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let end = zip.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== LIST_END) end--;
  if (end < 0) refuseAsDamaged();
  const checksums: number[] = [];
  for (
    let at = view.getUint32(end + 16, true);
    at + 46 <= end && view.getUint32(at, true) === LISTED;
  ) {
    checksums.push(view.getUint32(at + 16, true));
    at +=
      46 +
      view.getUint16(at + 28, true) +
      view.getUint16(at + 30, true) +
      view.getUint16(at + 32, true);
  }
  return checksums;
}

/** gzip ends with the same CRC-32 as a zip lists. Level 0 only copies the bytes. */
function checksumOf(bytes: Uint8Array): number {
  const packed = gzipSync(bytes, { level: 0 });
  return new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 8, true);
}
