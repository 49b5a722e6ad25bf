import { BufferImageSource, type TextureSourceOptions } from 'pixi.js';
import { cssColor } from '../ui/css-color';

export interface PictureSource {
  readonly name: string;
  /** Null if it could not be loaded. */
  readonly image: HTMLImageElement | null;
  /** Painted in place of a missing image, as 0xRRGGBB. */
  readonly color: number;
  /** Whether a wide image is a row of square frames. */
  readonly animated: boolean;
  /** It adds to what is behind it, and hides none of it. */
  readonly additive: boolean;
}

export interface PictureLayers {
  readonly first: number;
  readonly frames: number;
}

export type Filtering = Pick<
  TextureSourceOptions,
  'magFilter' | 'minFilter' | 'mipmapFilter' | 'autoGenerateMipmaps' | 'maxAnisotropy'
>;

const SMALLEST_SIZE = 128;
const LARGEST_SIZE = 512;
/** Every WebGL 2 device has this many. A texture with more than the device's would draw black. */
const MOST_LAYERS = 256;

/** Pictures as the layers of one texture, so that a whole scene is one draw call. */
export class PictureArray {
  readonly source: BufferImageSource;
  readonly size: number;
  private readonly layers = new Map<string, PictureLayers>();

  constructor(pictures: readonly PictureSource[], filtering: Filtering) {
    const tallest = Math.max(SMALLEST_SIZE, ...pictures.map(({ image }) => image?.height ?? 0));
    const size = Math.min(LARGEST_SIZE, 2 ** Math.ceil(Math.log2(tallest)));
    let count = 0;
    pictures.forEach((picture, index) => {
      const spare = MOST_LAYERS - count - (pictures.length - index - 1);
      const frames = Math.max(1, Math.min(frameCount(picture), spare));
      this.layers.set(picture.name, { first: Math.min(count, MOST_LAYERS - 1), frames });
      count = Math.min(count + frames, MOST_LAYERS);
    });

    const pixels = new Uint8Array(size * size * 4 * Math.max(1, count));
    const pen = createPen(size);
    for (const picture of pictures) {
      const { first, frames } = this.layersOf(picture.name);
      for (let frame = 0; frame < frames; frame++) {
        pixels.set(paintFrame(pen, picture, frame), (first + frame) * size * size * 4);
      }
    }
    this.size = size;
    this.source = new BufferImageSource({
      resource: pixels,
      width: size,
      height: size,
      format: 'rgba8unorm',
      viewDimension: '2d-array',
      arrayLayerCount: Math.max(1, count),
      addressMode: 'repeat',
      alphaMode: 'premultiplied-alpha',
      ...filtering,
    });
  }

  layersOf(name: string): PictureLayers {
    return this.layers.get(name) as PictureLayers;
  }
}

function frameCount({ image, animated }: PictureSource): number {
  return image && animated && image.width % image.height === 0 ? image.width / image.height : 1;
}

function createPen(size: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size;
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** One frame's pixels, multiplied by their alpha so that filtering leaves no dark fringe. */
function paintFrame(
  pen: CanvasRenderingContext2D,
  picture: PictureSource,
  frame: number,
): Uint8ClampedArray {
  const size = pen.canvas.width;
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
  const { data } = pen.getImageData(0, 0, size, size);
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3] / 255;
    if (picture.additive) data[i + 3] = 0;
    if (alpha === 1) continue;
    data[i] *= alpha;
    data[i + 1] *= alpha;
    data[i + 2] *= alpha;
  }
  return data;
}
