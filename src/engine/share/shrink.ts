/** How pictures are made fit to share. The command and the page each bring their own encoder. */
import { formatOf } from '../map/file-formats';
import { chunksOf } from '../map/picture-chunks';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Encoding extends Size {
  /** From 0 to 1. Null asks for a PNG, which loses nothing. */
  readonly quality: number | null;
  /** For programs that read nothing newer. */
  readonly isJpeg?: boolean;
}

/** A picture that has been decoded, and is the right way up. */
export interface Encodable extends Size {
  /** Writes the pixels alone, with nothing else of the original file. */
  encode(encoding: Encoding): Promise<Uint8Array>;
}

export interface ShrinkOptions {
  readonly frames?: number;
  readonly smooth?: boolean;
}

/** More than a full-HD screen shows. */
const MOST_SHARED_PIXELS = 2048 * 1536;
/** A dozen such pictures and the player make a page of under 10 MB. */
export const MOST_SHARED_BYTES = 480_000;
const QUALITIES = [0.85, 0.7, 0.5];
/** A picture that is too heavy even at the lowest quality keeps this share of its pixels, and again. */
const STEP = 0.7;

/** The picture with no camera data, and within the limits above. One that is so already is kept. */
export async function shrink(
  bytes: Uint8Array,
  picture: Encodable,
  { frames, smooth }: ShrinkOptions = {},
): Promise<Uint8Array> {
  const { width, height } = picture;
  const isLight = ({ length }: Uint8Array): boolean => length <= MOST_SHARED_BYTES;
  const isSmall = width * height <= MOST_SHARED_PIXELS;
  if (isSmall && isLight(bytes) && holdsOnlyPixels(bytes)) return bytes;
  if (isSmall && (smooth === false || formatOf(bytes)?.name === 'PNG')) {
    const exact = await picture.encode({ width, height, quality: null });
    if (isLight(exact)) return exact;
  }
  let qualities = QUALITIES;
  for (let pixels = Math.min(MOST_SHARED_PIXELS, width * height); ; pixels *= STEP) {
    for (const quality of qualities) {
      const encoded = await picture.encode({ ...sizeWithin(picture, pixels, frames), quality });
      if (isLight(encoded)) return encoded;
    }
    qualities = QUALITIES.slice(-1);
  }
}

/** A row of frames stays one, and no other picture becomes one by rounding. */
export function sizeWithin({ width, height }: Size, pixels: number, frames?: number): Size {
  const scale = Math.sqrt(pixels / (width * height));
  if (scale >= 1) return { width, height };
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  const isRow = width % height === 0;
  const count = frames ?? (isRow ? width / height : 1);
  const size = { width: count * scaled(width / count), height: scaled(height) };
  const seemsRow = frames === undefined && !isRow && size.width % size.height === 0;
  return seemsRow ? { ...size, width: size.width + 1 } : size;
}

/** The chunks that say what a picture looks like, and nothing of who made it, where or when. */
const PIXEL_CHUNKS = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|sBIT|bKGD|pHYs|VP8[ LX]|ALPH)$/;
const JPEG = { scan: 0xda, end: 0xffd9, firstExtra: 0xe1 };

/** False for EXIF, XMP, comments, colour profiles, bytes past the end, and whatever is unknown. */
function holdsOnlyPixels(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (formatOf(bytes)?.name === 'JPEG') {
    let at = 2;
    for (
      ;
      at + 4 <= bytes.length && bytes[at + 1] !== JPEG.scan;
      at += 2 + view.getUint16(at + 2)
    ) {
      if (bytes[at] !== 0xff || bytes[at + 1] >= JPEG.firstExtra) return false;
    }
    // Within the scans, 0xff is followed by 0 unless it begins a marker.
    for (; at + 2 < bytes.length; at++) {
      const marker = bytes[at] === 0xff ? view.getUint16(at) : 0;
      if (marker === JPEG.end || (marker & 0xff) >= JPEG.firstExtra) return false;
    }
    return view.getUint16(bytes.length - 2) === JPEG.end;
  }
  let length = 0;
  for (const { name, end } of chunksOf(bytes)) {
    if (!PIXEL_CHUNKS.test(name)) return false;
    length = end;
  }
  return length === bytes.length;
}
