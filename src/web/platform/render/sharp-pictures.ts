/** The sharpest built-in pictures. The high tier fetches one as a close-up when the eye comes near. */
import { CloseUps } from './close-ups';
import { loadPicture, type PictureSource } from './picture-files';
import type { RoomPictures } from './room-pictures';

const FILES = import.meta.glob<string | undefined>(
  '../../../../assets/{textures,sprites,skies}/sharp/*.webp',
  { eager: true, query: '?url', import: 'default' },
);

/** The pixels along a side of one cell of a material, or of a sprite. */
const SIDE = 512;

const addressOf = (path: string): string | undefined => FILES[`../../../../assets/${path}.webp`];

/** Tells each picture where its sharp file is, and fetches the sharp sky. An exported page has none. */
export async function withSharpPictures(pictures: RoomPictures): Promise<RoomPictures> {
  const surfaces = pictures.surfaces.map(withSharpFile);
  const overlays = pictures.overlays.map(withSharpFile);
  const hasAny = [...surfaces, ...overlays].some(({ sharp }) => sharp);
  const sky = await loadPicture(pictures.sky && addressOf(`skies/sharp/${pictures.skyName}`));
  return {
    ...pictures,
    surfaces,
    overlays,
    sky: sky ?? pictures.sky,
    closeUps: hasAny ? (...parts): CloseUps => new CloseUps(...parts) : pictures.closeUps,
  };
}

/** A material that differs from cell to cell has a file of 2 by 2 cells, whose name says so. */
function withSharpFile(source: PictureSource): PictureSource {
  if (source.own || !source.image) return source;
  const path = `${source.isSprite ? 'sprites' : 'textures'}/sharp/${source.name}`;
  const cells = addressOf(path) ? 1 : 2;
  const address = addressOf(path) ?? addressOf(`${path}.2x2`);
  const side = cells * SIDE;
  return address ? { ...source, sharp: { address, cells, width: side, height: side } } : source;
}
