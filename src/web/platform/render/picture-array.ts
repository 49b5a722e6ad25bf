import { BufferImageSource, type TextureSourceOptions } from 'pixi.js';
import type { Look } from '../../../engine/world/look';
import type { Layers } from '../../../engine/paint/palette';
import { BYTES_A_TEXEL, layerSize, WITH_RELIEF } from './picture-budget';
import type { FineLayer, PictureSource } from './picture-files';
import { copyIntoLayer, PictureFrame } from './picture-frame';
import type { Quality } from './quality';

export interface PictureLayers extends Layers {
  readonly source: PictureSource;
  /** The mean of its gloss, from 0 to 1. It is 0 until the fine pictures have come. */
  readonly gloss: number;
}

/** As each tier's lookup expects them. */
const WHOLE_NUMBERS: TextureSourceOptions = { format: 'r32uint', scaleMode: 'nearest' };
const FILTERED: TextureSourceOptions = {
  format: 'rgba8unorm',
  scaleMode: 'linear',
  autoGenerateMipmaps: true,
};

/** Every WebGL 2 device has this many. A texture with more than the device's would draw black. */
const MOST_LAYERS = 256;
/** Pixel art is enlarged this much where there is room, so that a filter leaves its edges sharp. */
const PIXEL_ART_SCALE = 4;

/** Pictures as the layers of one texture, so that a whole scene is one draw call. */
export class PictureArray {
  readonly source: BufferImageSource;
  /** Height and gloss as red and green, in the same layers. Only the high tier has it. */
  readonly relief: BufferImageSource | null = null;
  /** The texels along a side of a layer. */
  readonly size: number;
  /** The cells along a side of a layer. */
  readonly cells: number;
  /** The texture memory that it takes. */
  readonly bytes: number;
  /** Its pictures, in the order of their layers. */
  readonly all: readonly PictureLayers[];
  /** Whether alpha is read as glow. The medium tier does so only if one of the map's own pictures glows. */
  readonly hasGlow: boolean;
  private readonly layers = new Map<string, PictureLayers>();
  /** The pictures that are never taken for a row of frames. */
  private readonly stills = new Map<string, PictureLayers>();

  /** `budget` is in bytes. `fine`, if given, has a layer for each picture. */
  constructor(
    pictures: readonly PictureSource[],
    quality: Quality,
    budget: number,
    fine: readonly FineLayer[] | null = null,
  ) {
    let count = 0;
    const all = pictures.map((source, index): PictureLayers => {
      const spare = MOST_LAYERS - count - (pictures.length - index - 1);
      const frames = source.isSprite ? Math.max(1, Math.min(source.frames, spare)) : 1;
      const first = Math.min(count, MOST_LAYERS - 1);
      const layers = { source, first, frames, footprints: [], gloss: fine?.[index].gloss ?? 0 };
      (source.isSprite && !source.mayBeRow ? this.stills : this.layers).set(source.name, layers);
      count = Math.min(count + frames, MOST_LAYERS);
      return layers;
    });
    count = Math.max(1, count);
    const wanted = Math.max(0, ...pictures.map((picture) => wantedSize(picture, quality)));
    const size = (this.size = fine?.at(0)?.size ?? layerSize(wanted, count, quality, budget));
    this.cells = fine ? 2 : 1;
    this.all = all;
    this.hasGlow = !!fine && (quality === 'high' || pictures.some(({ own }) => own?.finish.glow));

    const width = quality === 'medium' ? 2 * size : size;
    const layerBytes = width * size * 4;
    const textureOf = (bytes: Uint8Array, options: TextureSourceOptions): BufferImageSource =>
      new BufferImageSource({
        ...(quality === 'high' ? { ...FILTERED, ...options } : WHOLE_NUMBERS),
        resource: quality === 'high' ? bytes : new Uint32Array(bytes.buffer),
        width,
        height: size,
        viewDimension: '2d-array',
        arrayLayerCount: count,
        addressMode: 'repeat',
        alphaMode: 'premultiplied-alpha',
      });

    const colors = new Uint8Array(layerBytes * count);
    const painter = new PictureFrame(size);
    all.forEach(({ source, first, frames, footprints }, index) => {
      for (let frame = 0; frame < frames; frame++) {
        const finer = quality === 'medium' ? fine?.[index].embossed() : fine?.[index].colors;
        const bytes = finer ?? painter.paint(source, frame);
        if (source.footprintOf)
          footprints.push(source.footprintOf(bytes, size, source.aspect !== 1));
        const from = (first + frame) * layerBytes;
        copyIntoLayer(bytes, size, colors.subarray(from, from + layerBytes));
      }
    });
    this.source = textureOf(colors, { maxAnisotropy: 8 });

    if (quality === 'high' && fine?.at(0)?.relief) {
      const reliefs = new Uint8Array(colors.length / 2);
      all.forEach(({ first }, index) =>
        reliefs.set(fine[index].relief ?? [], (first * layerBytes) / 2),
      );
      this.relief = textureOf(reliefs, { format: 'rg8unorm' });
    }
    this.bytes = count * size * size * BYTES_A_TEXEL[quality] * (this.relief ? WITH_RELIEF : 1);
  }

  layersOf(name: string): PictureLayers {
    return this.layers.get(name) as PictureLayers;
  }

  layersFor({ picture, isStill }: Look): PictureLayers {
    return (isStill ? this.stills : this.layers).get(picture) as PictureLayers;
  }

  destroy(): void {
    this.source.destroy();
    this.relief?.destroy();
  }
}

function wantedSize({ image, frames, smooth }: PictureSource, quality: Quality): number {
  const scale = !smooth && quality === 'high' ? PIXEL_ART_SCALE : 1;
  return image ? scale * Math.max(image.width / frames, image.height) : 0;
}
