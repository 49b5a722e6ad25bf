import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { isGame, readGame } from '../../engine/game/read';
import { isOurs } from '../../engine/map/is-ours';
import { FileError, readText, tryFile, withPlainErrors } from '../files';

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isReplayName(name: string): boolean {
  return /\.replay$/i.test(name);
}

/** Hidden files and installed packages are no part of a folder of tests. */
export function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** The replays in a folder and those below it, in order. Throws a FileError if there are none. */
export function replaysIn(folder: string): string[] {
  if (!isFolder(folder)) throw new FileError('There is no such folder.');
  const files = withPlainErrors(() => search(folder, isReplayName));
  if (files.length === 0) throw new FileError('This folder holds no .replay files.');
  return files.sort();
}

/** The same for games, and the maps that are no game's rooms. Other JSON files are passed over. */
export function mapsIn(folder: string): string[] {
  if (!isFolder(folder)) throw new FileError('There is no such folder.');
  const found = withPlainErrors(() =>
    search(folder, (name) => /(?<!\.schema)\.jsonc?$/i.test(name)),
  );
  const rooms = new Set<string>();
  const files = found.filter((file) => {
    const { value: text } = tryFile(() => readText(file));
    if (text === undefined || !isGame(text)) return text === undefined || isOurs(text);
    for (const room of readGame(text).doc?.rooms ?? []) rooms.add(join(dirname(file), room));
    return true;
  });
  if (files.length === 0) throw new FileError('This folder holds no maps.');
  return files.filter((file) => !rooms.has(file)).sort();
}

/** Follows links to folders. Each folder is read once, by a path with no link in it if it has one. */
function search(root: string, isWanted: (path: string) => boolean): string[] {
  const files: string[] = [];
  const seen = new Set<string>();
  const starts = [root];
  const read = (folder: string): void => {
    const real = realpathSync(folder);
    if (seen.has(real)) return;
    seen.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (isPassedOver(entry.name)) continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory()) read(path);
      else if (entry.isSymbolicLink() && isFolder(path)) starts.push(path);
      // A broken link may have led to a folder of replays, so it is listed, to fail as missing.
      else if (isWanted(path) || (!extname(path) && !existsSync(path))) files.push(path);
    }
  };
  for (const start of starts) read(start);
  return files;
}
