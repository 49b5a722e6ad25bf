import { existsSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { FileError } from './files';
import { replaceFile } from './replays/replace-file';

/** Whether two paths lead to one file, by whatever links or spelling. */
export function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const [first, second] = [a, b].map((path) => statSync(path, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}

/** Writes what `-o` asks for. A file that is there already is replaced whole or not at all. */
export function writeOutput(path: string, text: string): void {
  if (existsSync(path) && statSync(path).isFile()) return replaceFile(path, text);
  try {
    writeFileSync(path, text);
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw new FileError(`The file cannot be written: ${reason ?? 'its name is not allowed'}.`);
  }
}
