// Skies need every shade, and only fit their budget with PNG's row filters, which fast-png skips.
import { crc32, deflateSync } from 'node:zlib';
import { clamp } from '../numbers';
import type { Picture } from './picture';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const RGB_COLOR_TYPE = 2;
const PAETH_FILTER = 4;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** The neighbour nearest to the plane through all three; the earlier wins a tie. */
function predict(left: number, above: number, corner: number): number {
  const miss = (value: number): number => Math.abs(left + above - corner - value);
  return [left, above, corner].reduce((best, value) => (miss(value) < miss(best) ? value : best));
}

/** Rounds to 0, 1, 4, 7 and so on: gentle gradients stay exact, and busy parts compress better. */
const coarsen = (step: number): number =>
  Math.sign(step) * (1 + 3 * Math.floor(Math.abs(step) / 3));

/** Encodes an opaque picture, with no channel more than 1 away from its true value. */
export function trueColorPng({ width, height, pixels: original }: Picture): Uint8Array {
  const pixels = original.slice();
  const rows: number[] = [];
  for (let y = 0; y < height; y++) {
    rows.push(PAETH_FILTER);
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const at = (column: number, row: number): number =>
          column < 0 || row < 0 ? 0 : (pixels[(row * width + column) * 4 + channel] ?? 0);
        const predicted = predict(at(x - 1, y), at(x, y - 1), at(x - 1, y - 1));
        const stored = clamp(predicted + coarsen(at(x, y) - predicted), 0, 255);
        // Later pixels must be predicted from what the decoder will see.
        pixels[(y * width + x) * 4 + channel] = stored;
        rows.push(stored - predicted);
      }
    }
  }
  const format = Uint8Array.of(BIT_DEPTH, RGB_COLOR_TYPE, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), format),
    chunk('IDAT', deflateSync(Uint8Array.from(rows), { level: 9 })),
    chunk('IEND'),
  ]);
}
