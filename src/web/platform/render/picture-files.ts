import type { Sky } from '../../../engine/world/built-in-materials';

const FILES = import.meta.glob<string>(
  '../../../../assets/{textures,sprites,skies,styles}/*.{png,jpg}',
  {
    eager: true,
    query: '?url',
    import: 'default',
  },
);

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

export type PictureFolder = 'textures' | 'sprites';

export function builtInPictureAddress(folder: PictureFolder, name: string): string | undefined {
  return FILES[`../../../../assets/${folder}/${name}.png`];
}

/** A map's own style has no picture, and an exported page has none at all. */
export function stylePictureAddress(style: string): string | undefined {
  return FILES[`../../../../assets/styles/${style}.jpg`];
}

export function skyAddress(sky: Sky): string {
  return FILES[`../../../../assets/skies/${sky}.png`];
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
