import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isOurs } from '../../engine/map/is-ours';
import { FileError, readBytes } from '../files';
import { writeOutput } from '../output';

/** `text` is exact, with any byte-order mark, or null if there is no file. */
interface FileVersion {
  readonly text: string | null;
  readonly version: string;
}

export function digest(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex');
}

/** The one file that `roomcast edit` writes. Its methods throw a FileError. */
export class EditedFile {
  private written = '';

  constructor(readonly path: string) {}

  read(): FileVersion {
    if (!existsSync(this.path)) return { text: null, version: 'none' };
    const bytes = readBytes(this.path);
    if (!isUtf8(bytes)) {
      throw new FileError('The file is not UTF-8, so saving would garble it. Save it as UTF-8.');
    }
    const [text, version] = [bytes.toString(), digest(bytes)];
    // A map in the middle of being typed may look like anything.
    if (version !== this.written && !isOurs(text)) {
      throw new FileError('The file no longer holds a Roomcast map, so it is left alone.');
    }
    return { text, version };
  }

  /** Writes only over the version that the writer has seen. Gives the new version, or null. */
  write(text: string, over: string): string | null {
    if (this.read().version !== over) return null;
    writeOutput(this.path, text);
    return (this.written = digest(text));
  }
}
