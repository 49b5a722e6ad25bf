import { clamp } from '../numbers';
import { SAMPLE_RATE, type Signal } from './signal';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/** Mono, 16-bit PCM. */
export function wav(signal: Signal): Uint8Array {
  const file = Buffer.alloc(HEADER_BYTES + signal.length * SAMPLE_BYTES);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // Bytes in the format chunk
  file.writeUInt16LE(1, 20); // Uncompressed
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * SAMPLE_BYTES, 28);
  file.writeUInt16LE(SAMPLE_BYTES, 32);
  file.writeUInt16LE(SAMPLE_BYTES * 8, 34);
  file.write('data', 36);
  file.writeUInt32LE(file.length - HEADER_BYTES, 40);
  signal.forEach((sample, index) => {
    const level = Math.round(clamp(sample, -1, 1) * 0x7fff);
    file.writeInt16LE(level, HEADER_BYTES + index * SAMPLE_BYTES);
  });
  return file;
}
