import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { FileError, withPlainErrors } from '../files';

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
  const files = withPlainErrors(() => search(folder));
  if (files.length === 0) throw new FileError('This folder holds no .replay files.');
  return files.sort();
}

/** Follows links to folders. Each folder is read once, by a path with no link in it if it has one. */
function search(root: string): string[] {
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
      else if (isReplayName(path) || (!extname(path) && !existsSync(path))) files.push(path);
    }
  };
  for (const start of starts) read(start);
  return files;
}
