import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { FileError } from '../files';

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
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!reason) throw error;
    throw new FileError(`The file cannot be written: ${reason}.`);
  }
}
