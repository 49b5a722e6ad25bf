import { formatOf } from './file-formats';

/** A named part of a PNG or a WebP. */
export interface Chunk {
  readonly name: string;
  readonly data: Uint8Array;
  /** Where it begins and ends in the file, with its header and its checksum or padding. */
  readonly start: number;
  readonly end: number;
}

/** In order. A JPEG has none. */
export function* chunksOf(file: Uint8Array): Generator<Chunk> {
  const format = formatOf(file)?.name;
  if (format !== 'PNG' && format !== 'WebP') return;
  const isPng = format === 'PNG';
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let start = isPng ? 8 : 12, end; start + 8 <= file.length; start = end) {
    const nameAt = isPng ? start + 4 : start;
    const length = isPng ? view.getUint32(start) : view.getUint32(start + 4, true);
    end = start + 8 + length + (isPng ? 4 : length % 2);
    const name = String.fromCharCode(...file.subarray(nameAt, nameAt + 4));
    yield { name, data: file.subarray(start + 8, start + 8 + length), start, end };
  }
}
