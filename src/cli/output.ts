import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { isGame } from '../engine/game/read';
import { decodeText } from '../engine/map/decode';
import { formatOf } from '../engine/map/file-formats';
import { hasOurFields } from '../engine/map/is-ours';
import { MAX_FILE_BYTES } from '../engine/map/limits';
import { loadMap } from '../engine/map/load';
import { isPlainMap, isZip } from '../engine/open/open-map';
import { parseScript } from '../engine/replay/script';
import { isPlayerPage } from '../engine/share/page';
import { FileError, readBytes, systemReason, tryFile, withPlainErrors } from './files';

/** Whether two paths lead to one file, by whatever links or spelling. */
export function isSameFile(a: string, b: string): boolean {
  if (!fs.existsSync(a) || !fs.existsSync(b)) return false;
  const [first, second] = [a, b].map((path) => fs.statSync(path, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}

/** An exported page holds several maps and their art. */
const LARGEST_OUTPUT = 8 * MAX_FILE_BYTES;

/** How each kind of file that a command writes is known. */
const KINDS = {
  map: asText((text) => isPlainMap(text) && (hasOurFields(text) || loadMap(text).world !== null)),
  game: asText(isGame),
  replay: asText(isReplay),
  page: asText(isPlayerPage),
  picture: (bytes: Uint8Array) => formatOf(bytes)?.name === 'PNG',
  // The zip of a game's own files holds an author's work, and no page.
  zip: (bytes: Uint8Array) =>
    isZip(bytes) &&
    Buffer.from(bytes).includes('index.html') &&
    !Buffer.from(bytes).includes('game.json'),
};

function asText(
  test: (text: string, path: string) => boolean,
): (bytes: Uint8Array, path: string) => boolean {
  return (bytes, path) => {
    const { value: text } = tryFile(() => withPlainErrors(() => decodeText(bytes)));
    return text !== undefined && (text.trim() === '' || test(text, path));
  };
}

/** Whether a command may write there: there is no file, or it is empty, or of the kind that is written. */
export function mayReplace(path: string, kind: keyof typeof KINDS): boolean {
  if (!fs.existsSync(path) || !fs.statSync(path).isFile()) return true;
  const { value: bytes } = tryFile(() => readBytes(path, LARGEST_OUTPUT));
  return bytes !== undefined && (bytes.length === 0 || KINDS[kind](bytes, path));
}

/** Under any other name it must be mostly sound: prose with a line like "back 2" is no replay. */
function isReplay(text: string, path: string): boolean {
  if (/\.replay$/i.test(path) && !/^\s*[[{</]/.test(text)) return true;
  const { map, commands, errors } = parseScript(text);
  return commands.length + (map ? 1 : 0) > errors.length;
}

/** Ends the command if `-o` names a file that holds anything but the kind that it writes. */
export function checkOutput(
  path: string | undefined,
  kind: keyof typeof KINDS,
  command: Command,
): void {
  if (path === undefined || mayReplace(path, kind)) return;
  command.error(
    `error: ${path} is there already, and cannot be read as a Roomcast ${kind}. ` +
      'Choose another file with -o, or delete that one first.',
  );
}

/** Leaves the old text or the new, never a part. A link stays a link, and the mode is kept. */
export function writeOutput(path: string, text: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced.
    if (old && !old.isFile()) return fs.writeFileSync(path, text);
    if (old) fs.accessSync(path, fs.constants.W_OK);
    const file = endOfLinks(path);
    draft = join(dirname(file), `.roomcast-${randomUUID()}`);
    fs.writeFileSync(draft, text, { flag: 'wx', mode: old?.mode, flush: true });
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, file);
  } catch (error) {
    if (draft && fs.existsSync(draft)) fs.rmSync(draft);
    const reason = systemReason(error) ?? 'its name is not allowed';
    throw new FileError(`The file cannot be written: ${reason}.`);
  }
}

/** Unlike `realpath`, this follows a link to a file that is not there yet. */
function endOfLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return endOfLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
