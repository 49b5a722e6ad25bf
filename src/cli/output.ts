import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { FileError, systemReason } from './files';

/** Whether two paths lead to one file, by whatever links or spelling. */
export function isSameFile(a: string, b: string): boolean {
  if (!fs.existsSync(a) || !fs.existsSync(b)) return false;
  const [first, second] = [a, b].map((path) => fs.statSync(path, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}

/** Writes what `-o` asks for. A file that is there already is replaced whole or not at all. */
export function writeOutput(path: string, text: string): void {
  if (fs.existsSync(path) && fs.statSync(path).isFile()) return replaceFile(path, text);
  try {
    fs.writeFileSync(path, text);
  } catch (error) {
    const reason = systemReason(error);
    throw new FileError(`The file cannot be written: ${reason ?? 'its name is not allowed'}.`);
  }
}

/** Leaves the old text or the new, never a part. A link stays a link, and the mode is kept. */
export function replaceFile(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const file = fs.realpathSync(path);
    fs.accessSync(file, fs.constants.W_OK);
    const { mode } = fs.statSync(file);
    draft = join(dirname(file), `.roomcast-${randomUUID()}`);
    fs.writeFileSync(draft, text, { flag: 'wx', mode, flush: true });
    fs.chmodSync(draft, mode);
    fs.renameSync(draft, file);
  } catch (error) {
    if (draft) fs.rmSync(draft, { force: true });
    const reason = systemReason(error);
    if (!reason) throw error;
    throw new FileError(`The file cannot be written: ${reason}.`);
  }
}
