import { BufferImageSource, type TextureSourceOptions } from 'pixi.js';
import { footprintOf, type Footprint } from './footprint';
import type { PictureSource } from './picture-files';
import { frameCount, PictureFrame } from './picture-frame';
import type { Quality } from './quality';

interface PictureLayers {
  readonly first: number;
  readonly frames: number;
  /** By frame. Only sprites have any. */
  readonly footprints: Footprint[];
}

/** As each tier's lookup expects them. */
const WHOLE_NUMBERS: TextureSourceOptions = { format: 'r32uint', scaleMode: 'nearest' };
const FILTERED: TextureSourceOptions = {
  format: 'rgba8unorm',
  scaleMode: 'linear',
  autoGenerateMipmaps: true,
  maxAnisotropy: 4,
};

const SMALLEST_SIZE = 128;
const LARGEST_SIZE = 512;
/** Every WebGL 2 device has this many. A texture with more than the device's would draw black. */
const MOST_LAYERS = 256;

/** Pictures as the layers of one texture, so that a whole scene is one draw call. */
export class PictureArray {
  readonly source: BufferImageSource;
  readonly size: number;
  private readonly layers = new Map<string, PictureLayers>();

  constructor(pictures: readonly PictureSource[], quality: Quality) {
    const tallest = Math.max(SMALLEST_SIZE, ...pictures.map(({ image }) => image?.height ?? 0));
    const size = Math.min(LARGEST_SIZE, 2 ** Math.ceil(Math.log2(tallest)));
    let count = 0;
    pictures.forEach((picture, index) => {
      const spare = MOST_LAYERS - count - (pictures.length - index - 1);
      const frames = Math.max(1, Math.min(frameCount(picture), spare));
      this.layers.set(picture.name, {
        first: Math.min(count, MOST_LAYERS - 1),
        frames,
        footprints: [],
      });
      count = Math.min(count + frames, MOST_LAYERS);
    });

    const width = quality === 'medium' ? 2 * size : size;
    const layerBytes = width * size * 4;
    const bytes = new Uint8Array(layerBytes * Math.max(1, count));
    const painted = new PictureFrame(size);
    for (const picture of pictures) {
      const { first, frames, footprints } = this.layersOf(picture.name);
      for (let frame = 0; frame < frames; frame++) {
        painted.paint(picture, frame);
        if (picture.animated) footprints.push(footprintOf(painted.bytes, size));
        painted.copyTo(new Uint8Array(bytes.buffer, (first + frame) * layerBytes, layerBytes));
      }
    }
    this.size = size;
    this.source = new BufferImageSource({
      ...(quality === 'high' ? FILTERED : WHOLE_NUMBERS),
      resource: quality === 'high' ? bytes : new Uint32Array(bytes.buffer),
      width,
      height: size,
      viewDimension: '2d-array',
      arrayLayerCount: Math.max(1, count),
      addressMode: 'repeat',
      alphaMode: 'premultiplied-alpha',
    });
  }

  layersOf(name: string): PictureLayers {
    return this.layers.get(name) as PictureLayers;
  }
}
