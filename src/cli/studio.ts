import { UnusableFile } from '../engine/map/file-contents';
import type { PictureReader } from '../engine/paint/still/layers';
import type { Studio } from '../engine/paint/still/studio';
import type { World } from '../engine/world/world';
import { readBuiltInFile } from './built-in-files';
import { readNamedFile, type Home } from './named-files';
import { decodePicture, readPixels } from './pictures';

const builtIn: PictureReader['builtIn'] = async (path) => {
  const bytes = readBuiltInFile(path);
  return bytes && readPixels(bytes);
};

/** As in the page, a picture of the map's own that cannot be used is drawn in a flat colour. */
export function pictureReader(home: Home): PictureReader {
  return {
    builtIn,
    async own(file, sizeFor) {
      try {
        const bytes = readNamedFile(home, file);
        const { width, height } = await decodePicture(bytes);
        return await readPixels(bytes, sizeFor(width, height));
      } catch (error) {
        if (error instanceof UnusableFile) return null;
        throw error;
      }
    },
  };
}

/** Most commands draw nothing, so the code for it is loaded here. */
export async function openStudio(world: World, home: Home): Promise<Studio> {
  const { Studio } = await import('../engine/paint/still/studio');
  return Studio.open(world, pictureReader(home));
}
