import { cssColor } from '../css-color';
import type { PictureSource } from './picture-files';

/** One square frame at a time, as red, green, blue and alpha bytes. */
export class PictureFrame {
  private readonly pen: CanvasRenderingContext2D;

  constructor(readonly size: number) {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = size;
    this.pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  }

  /** Stretches a frame of a picture over the square. */
  paint(picture: PictureSource, frame = 0): Uint8ClampedArray {
    this.draw(picture, frame, this.size);
    return this.read(picture);
  }

  /** Repeats a picture's first frame 2 by 2. */
  paintTiled(picture: PictureSource): Uint8ClampedArray {
    const { pen } = this;
    const half = this.size / 2;
    this.draw(picture, 0, half);
    pen.drawImage(pen.canvas, half, 0);
    pen.drawImage(pen.canvas, 0, half);
    return this.read(picture);
  }

  private draw(picture: PictureSource, frame: number, side: number): void {
    const { pen, size } = this;
    const { image, frames, smooth } = picture;
    pen.clearRect(0, 0, size, size);
    if (image) {
      const width = image.width / frames;
      pen.imageSmoothingEnabled = smooth || Math.max(width, image.height) > side;
      pen.imageSmoothingQuality = 'medium';
      pen.drawImage(image, frame * width, 0, width, image.height, 0, 0, side, side);
    } else if (!(picture.isPending && picture.isSprite)) {
      pen.fillStyle = cssColor(picture.color);
      pen.fillRect(0, 0, side, side);
    }
  }

  /** Colours are multiplied by alpha, so that filtering leaves no dark fringe. */
  private read({ additive }: PictureSource): Uint8ClampedArray {
    const bytes = this.pen.getImageData(0, 0, this.size, this.size).data;
    for (let i = 0; i < bytes.length; i += 4) {
      const opacity = bytes[i + 3];
      if (additive) bytes[i + 3] = 0;
      // A canvas gives black where it is wholly clear.
      if (opacity === 255 || opacity === 0) continue;
      const alpha = opacity / 255;
      bytes[i] *= alpha;
      bytes[i + 1] *= alpha;
      bytes[i + 2] *= alpha;
    }
    return bytes;
  }
}

/**
 * Copies a frame into the right of a layer. If the layer is twice as wide, the rest holds ever
 * smaller copies, for drawing it far away. The copy that is n texels across begins n columns in, and
 * repeats all the way down.
 *
 *   +-+-+----+--------+
 *   | +-+half|        |
 *   | +-+----+ frame  |
 *   | +-+half|        |
 *   +-+-+----+--------+
 */
export function copyIntoLayer(bytes: Uint8ClampedArray, size: number, layer: Uint8Array): void {
  const row = layer.length / size;
  const frameRow = 4 * size;
  for (let y = 0; y < size; y++) {
    layer.set(bytes.subarray(y * frameRow, (y + 1) * frameRow), (y + 1) * row - frameRow);
  }
  if (row === frameRow) return;

  const texels = new Int32Array(layer.buffer, layer.byteOffset, layer.length / 4);
  const width = 2 * size;
  for (let side = size >> 1; side >= 1; side >>= 1) {
    for (let y = 0; y < side; y++) {
      for (let to = y * width + side, end = to + side; to < end; to++) {
        const from = 2 * to;
        const below = from + width;
        texels[to] = meanOf(texels[from], texels[from + 1], texels[below], texels[below + 1]);
      }
    }
    for (let y = side; y < size; y++) {
      const above = (y - side) * width + side;
      texels.copyWithin(y * width + side, above, above + side);
    }
  }
}

/** Of four texels. Two of their bytes are added up at a time, each with room to carry. */
function meanOf(a: number, b: number, c: number, d: number): number {
  const [mask, half] = [0xff00ff, 0x20002];
  const even = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
  const odd = ((a >> 8) & mask) + ((b >> 8) & mask) + ((c >> 8) & mask) + ((d >> 8) & mask) + half;
  return ((even >> 2) & mask) | (((odd >> 2) & mask) << 8);
}
