import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Bytes that are not text. The message says why, and leaves naming the file to the caller. */
export class NotText extends Error {}

const BINARY =
  'This is a binary file, such as a picture or a sound, or UTF-16 without a byte-order mark. It cannot be read as text.';

/**
 * A file's text: UTF-16 if its byte-order mark says so, and otherwise UTF-8. The mark is kept, so
 * that a file which is written back still has one. Throws a NotText.
 */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    if (encoding === 'utf-8' && bytes.includes(0)) throw new NotText(BINARY);
    throw new NotText(
      `This is not ${encoding.toUpperCase()} text. If it is a map or a replay, save it as UTF-8.`,
    );
  }
  if (text.includes('\0')) throw new NotText(BINARY);
  return text;
}
