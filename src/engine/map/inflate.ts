import { Decompress } from 'fflate';

/** Deflate unpacks to at most about 1,000 times its size, so a piece stays within a few MB. */
export const PIECE_BYTES = 4096;
/** Twice the longest stored block. Bytes that give nothing for longer lie past the stream's end. */
const LONGEST_SILENCE = 128 * 1024;

/**
 * Unpacks zlib or gzip data, or gives null as soon as it passes `mostBytes`. Throws if the data is
 * malformed. Its checksum is not checked.
 */
export function inflate(packed: Uint8Array, mostBytes: number): Uint8Array | null {
  const pieces: Uint8Array[] = [];
  let [at, lastOutputAt, length] = [0, 0, 0];
  const stream = new Decompress((piece) => {
    if (piece.length > 0) lastOutputAt = at;
    pieces.push(piece);
    length += piece.length;
  });
  for (; at < packed.length; at += PIECE_BYTES) {
    stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    if (length > mostBytes) return null;
    if (at - lastOutputAt > LONGEST_SILENCE) throw new Error('The data goes on past its end.');
  }
  const bytes = new Uint8Array(length);
  for (const piece of pieces.reverse()) bytes.set(piece, (length -= piece.length));
  return bytes;
}
