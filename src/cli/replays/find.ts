import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, withPlainErrors } from '../files';

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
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

function search(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (isPassedOver(entry.name)) return [];
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return search(path);
    return isReplayName(entry.name) ? [path] : [];
  });
}
