import { Decompress } from 'fflate';

/** Deflate unpacks to at most about 1,000 times its size, so a piece stays within a few MB. */
const PIECE_BYTES = 4096;

/** Throws as soon as there is more than `size` bytes. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Decompress((piece) => {
    bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return bytes.subarray(0, length);
}
