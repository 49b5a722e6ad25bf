/** Where the built-in pictures are. The first frame needs only those of surfaces, and not this. */
import type { Sky } from '../../../engine/world/built-in-materials';
import { DIAL_FACE } from '../../../engine/world/look';
import { dialFaceAddress } from './dial-face';
import { textureAddress, type PictureFolder } from './picture-files';

const FILES = import.meta.glob<string>(
  '../../../../assets/{sprites,skies,styles}/*.{png,jpg,webp}',
  {
    eager: true,
    query: '?url',
    import: 'default',
  },
);

export function builtInPictureAddress(folder: PictureFolder, name: string): string | undefined {
  if (name.startsWith(DIAL_FACE)) return dialFaceAddress(Number(name.slice(DIAL_FACE.length)));
  return folder === 'textures'
    ? textureAddress(name)
    : FILES[`../../../../assets/sprites/${name}.png`];
}

/** A map's own style has no picture, and an exported page has none at all. */
export function stylePictureAddress(style: string): string | undefined {
  return FILES[`../../../../assets/styles/${style}.jpg`];
}

export function skyAddress(sky: Sky): string {
  return FILES[`../../../../assets/skies/${sky}.webp`];
}
