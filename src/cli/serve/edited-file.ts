import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readExactText } from '../files';
import { writeOutput } from '../output';

/** `text` is exact, with any byte-order mark, or null if there is no file. */
interface FileVersion {
  readonly text: string | null;
  readonly version: string;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The one file that `roomcast edit` writes. Its methods throw a FileError. */
export class EditedFile {
  constructor(readonly path: string) {}

  read(): FileVersion {
    if (!existsSync(this.path)) return { text: null, version: 'none' };
    const text = readExactText(this.path);
    return { text, version: digest(text) };
  }

  /** Writes UTF-8, and only over the version that the writer has seen. Gives the new version, or null. */
  write(text: string, over: string): string | null {
    if (this.read().version !== over) return null;
    writeOutput(this.path, text);
    return digest(text);
  }
}
