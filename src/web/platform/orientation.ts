/** Every browser turns a JPEG as its EXIF data asks, but not all turn a PNG or a WebP. */
import { formatOf } from '../../engine/map/file-formats';
import { chunksOf } from '../../engine/map/picture-chunks';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;
/** Some programs write this before the data, as in a JPEG. */
const PREFIX = 'Exif\0\0';

/** For each orientation from 2: where the file's x axis and y axis point once it is upright. */
const AXES = [
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

export interface Turn {
  /** The file without its EXIF data, which no browser will turn. */
  readonly unturned: Uint8Array;
  readonly axes: readonly number[];
}

/** Null unless it is a PNG or a WebP that is not stored upright. */
export function turnOf(file: Uint8Array): Turn | null {
  for (const { name, data, start, end } of chunksOf(file)) {
    if (name.toUpperCase() !== 'EXIF') continue;
    const axes = AXES[orientationIn(data) - 2] as number[] | undefined;
    if (!axes) return null;
    const unturned = new Uint8Array(file);
    // A WebP's header has the length of the whole, so its chunk is given a name that means nothing.
    if (formatOf(file)?.name === 'WebP')
      return { unturned: unturned.fill(0x58, start, start + 4), axes };
    return {
      unturned: unturned.copyWithin(start, end).subarray(0, file.length - (end - start)),
      axes,
    };
  }
  return null;
}

/** From 1 to 8. It is 1 if the data has none, or is cut short. */
function orientationIn(exif: Uint8Array): number {
  const hasPrefix = String.fromCharCode(...exif.subarray(0, PREFIX.length)) === PREFIX;
  const tiff = exif.subarray(hasPrefix ? PREFIX.length : 0);
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  if (tiff.length < 8) return 1;
  const isLittleEndian = tiff[0] === 0x49;
  const short = (at: number): number =>
    at + 2 <= tiff.length ? view.getUint16(at, isLittleEndian) : 0;
  const directory = view.getUint32(4, isLittleEndian);
  for (let entry = 0; entry < short(directory); entry++) {
    const at = directory + 2 + ENTRY_BYTES * entry;
    if (short(at) === ORIENTATION_TAG) return short(at + 8);
  }
  return 1;
}

export function turned(image: ImageBitmap, [a, b, c, d]: readonly number[]): OffscreenCanvas {
  const { width, height } = image;
  const canvas = a === 0 ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.setTransform(a, b, c, d, canvas.width / 2, canvas.height / 2);
  pen.drawImage(image, -width / 2, -height / 2);
  return canvas;
}
