import { decodeText, NotText } from '../../../engine/map/decode';
import { formatOfName } from '../../../engine/map/file-formats';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../../engine/map/limits';

/** Whether it is a picture or a sound, such as a map may name. */
export const isMedia = ({ name }: File): boolean => formatOfName(name) !== undefined;

interface Unread {
  readonly name: string;
  readonly error: string;
}

/** What a dropped or picked file holds, or why it cannot be read. `decode` may throw a NotText. */
export async function readFile<Content>(
  file: File,
  decode: (bytes: Uint8Array) => Content,
): Promise<{ readonly name: string; readonly content: Content } | Unread> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) return { name, error: TOO_LARGE };
  try {
    return { name, content: decode(new Uint8Array(await file.arrayBuffer())) };
  } catch (error) {
    if (error instanceof NotText) return { name, error: error.message };
    return { name, error: 'It could not be read. Is it a folder?' };
  }
}

export async function readText(
  file: File,
): Promise<{ readonly name: string; readonly text: string } | Unread> {
  const read = await readFile(file, decodeText);
  return 'error' in read ? read : { name: read.name, text: read.content };
}
