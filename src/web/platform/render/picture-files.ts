import type { footprintOf } from '../../../engine/paint/footprint';

const FILES = import.meta.glob<string>('../../../../assets/textures/*.png', {
  eager: true,
  query: '?url',
  import: 'default',
});

export interface PictureSource {
  readonly name: string;
  /** Null if it could not be loaded, or is pending. */
  readonly image: HTMLImageElement | ImageBitmap | null;
  /** Painted in place of a missing image, as 0xRRGGBB. */
  readonly color: number;
  /** It is the map's own, and still on its way. */
  readonly isPending: boolean;
  readonly isSprite: boolean;
  /** Whether it is a row of square frames if its width is a whole multiple of its height. */
  readonly mayBeRow: boolean;
  readonly frames: number;
  /** The width of a frame over its height. */
  readonly aspect: number;
  /** False for pixel art. */
  readonly smooth: boolean;
  /** It adds to what is behind it, and hides none of it. */
  readonly additive: boolean;
  readonly own?: OwnPicture;
  /** A built-in picture's file for close-ups, and the cells that it covers each way. */
  readonly sharp?: Readonly<{ address: string; cells: number; width: number; height: number }>;
  /** For a sprite. The code comes with the sprites, after the first frame. */
  readonly footprintOf?: typeof footprintOf;
}

/** The file of one of the map's own pictures, and its size the right way up. */
export interface OwnPicture {
  readonly file: Blob;
  readonly width: number;
  readonly height: number;
  readonly finish: Partial<Record<'relief' | 'gloss' | 'glow', number | ImageBitmap>>;
}

/** A surface's picture over 2 by 2 cells, as red, green, blue and alpha bytes. Alpha is 255 less the glow. */
export interface FineLayer {
  readonly size: number;
  readonly colors: Uint8ClampedArray;
  /**
   * Two bytes a texel: height and gloss. Null in a layer that was made for the medium tier, whose
   * colours are embossed already.
   */
  readonly relief: Uint8Array | null;
  /** The colours with the relief painted in, for the medium tier. */
  readonly embossed: () => Uint8ClampedArray;
  /** The mean of its gloss, from 0 to 1. */
  readonly gloss: number;
}

export type PictureFolder = 'textures' | 'sprites';

export function textureAddress(name: string): string | undefined {
  return FILES[`../../../../assets/textures/${name}.png`];
}

/** Where to find a file that a map names by a path, or null if it did not come with the map. */
export type FileLocator = (path: string) => string | null;

/** The picture at an address, or null if it cannot be had. */
export async function loadPicture(
  address: string | null | undefined,
): Promise<HTMLImageElement | null> {
  if (!address) return null;
  const image = new Image();
  image.src = address;
  return image.decode().then(
    () => image,
    () => null,
  );
}
