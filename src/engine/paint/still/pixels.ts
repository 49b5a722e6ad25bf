import { encode } from 'fast-png';

/** Red, green, blue and alpha bytes, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Of a still picture, unless another is asked for. */
export const STILL_SIZE = { width: 640, height: 360 };

export function blankPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

/** Three bytes as an opaque pixel in one number, whose lowest byte comes first. */
export function wordOf(red: number, green: number, blue: number): number {
  return red | (green << 8) | (blue << 16) | (255 << 24);
}

export function cropped(from: Pixels, left: number, width: number, height: number): Pixels {
  const part = blankPixels(width, height);
  for (let y = 0; y < height; y++) {
    const start = 4 * (y * from.width + left);
    part.data.set(from.data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return part;
}

/** Half as wide and as tall, each pixel the mean of four. */
export function halved({ width, height, data }: Pixels): Pixels {
  const half = blankPixels(Math.max(1, width >> 1), Math.max(1, height >> 1));
  const bytes = half.data;
  const [right, down] = [width > 1 ? 4 : 0, height > 1 ? 4 * width : 0];
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let x = 0, from = 8 * y * width; x < half.width; x++, from += 4) {
      for (const end = from + 4; from < end; from++) {
        bytes[to++] =
          (data[from] + data[from + right] + data[from + down] + data[from + down + right] + 2) >>
          2;
      }
    }
  }
  return half;
}

/** Frames of one size, in rows. */
export function sheetOf(frames: readonly Pixels[], columns: number): Pixels {
  const [{ width, height }] = frames;
  const sheet = blankPixels(width * columns, height * Math.ceil(frames.length / columns));
  frames.forEach(({ data }, i) => {
    const corner = Math.floor(i / columns) * height * sheet.width + (i % columns) * width;
    for (let y = 0; y < height; y++) {
      sheet.data.set(
        data.subarray(4 * y * width, 4 * (y + 1) * width),
        4 * (corner + y * sheet.width),
      );
    }
  });
  return sheet;
}

export function pngOf(pixels: Pixels): Uint8Array {
  return encode(pixels);
}
