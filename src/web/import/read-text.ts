import { decodeText, NotText } from '../../engine/map/decode';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../engine/map/limits';

type Read = { readonly name: string } & ({ readonly text: string } | { readonly error: string });

/** The text of a file that was dropped or picked, or why it has none. */
export async function readText(file: File): Promise<Read> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) return { name, error: TOO_LARGE };
  try {
    return { name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
  } catch (error) {
    if (error instanceof NotText) return { name, error: error.message };
    return { name, error: 'It could not be read. Is it a folder?' };
  }
}
