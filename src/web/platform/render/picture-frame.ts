import { cssColor } from '../css-color';
import type { PictureSource } from './picture-files';

export function frameCount({ image, animated }: PictureSource): number {
  return image && animated && image.width % image.height === 0 ? image.width / image.height : 1;
}

/** One square frame at a time, as red, green, blue and alpha bytes. */
export class PictureFrame {
  private readonly pen: CanvasRenderingContext2D;
  bytes = new Uint8ClampedArray(0);

  constructor(private readonly size: number) {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = size;
    this.pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  }

  /** Colours are multiplied by alpha, so that filtering leaves no dark fringe. */
  paint(picture: PictureSource, frame: number): void {
    const { pen, size } = this;
    const { image } = picture;
    pen.clearRect(0, 0, size, size);
    if (image) {
      const width = image.width / frameCount(picture);
      // Small pictures are pixel art, and stay sharp.
      pen.imageSmoothingEnabled = image.height > size;
      pen.drawImage(image, frame * width, 0, width, image.height, 0, 0, size, size);
    } else {
      pen.fillStyle = cssColor(picture.color);
      pen.fillRect(0, 0, size, size);
    }

    const bytes = (this.bytes = pen.getImageData(0, 0, size, size).data);
    for (let i = 0; i < bytes.length; i += 4) {
      const alpha = bytes[i + 3] / 255;
      if (picture.additive) bytes[i + 3] = 0;
      if (alpha === 1) continue;
      bytes[i] *= alpha;
      bytes[i + 1] *= alpha;
      bytes[i + 2] *= alpha;
    }
  }

  /**
   * Copies the frame into the right of a layer. If the layer is twice as wide, the rest holds ever
   * smaller copies, for drawing it far away. The copy that is n texels across begins n columns in, and
   * repeats all the way down.
   *
   *   +-+-+----+--------+
   *   | +-+half|        |
   *   | +-+----+ frame  |
   *   | +-+half|        |
   *   +-+-+----+--------+
   */
  copyTo(layer: Uint8Array): void {
    const { size, bytes } = this;
    const row = layer.length / size;
    const frameRow = 4 * size;
    for (let y = 0; y < size; y++) {
      layer.set(bytes.subarray(y * frameRow, (y + 1) * frameRow), (y + 1) * row - frameRow);
    }
    if (row === frameRow) return;

    for (let side = size / 2; side >= 1; side /= 2) {
      const left = 4 * side;
      for (let y = 0; y < side; y++) {
        for (let i = 0; i < left; i++) {
          const from = 2 * (y * row + left + i) - (i & 3);
          const sum = layer[from] + layer[from + 4] + layer[from + row] + layer[from + row + 4];
          layer[y * row + left + i] = (sum + 2) >> 2;
        }
      }
      for (let y = side; y < size; y++) {
        const above = (y - side) * row + left;
        layer.copyWithin(y * row + left, above, above + left);
      }
    }
  }
}
