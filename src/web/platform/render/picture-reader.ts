/** Decodes pictures for the still renderer, which draws the preview of a published page. */
import { UnusableFile } from '../../../engine/map/file-contents';
import type { PictureReader } from '../../../engine/paint/still/layers';
import type { Pixels } from '../../../engine/paint/still/pixels';
import type { Size } from '../../../engine/share/shrink';
import { readNamedFile, scaledPicture, uprightPicture } from '../own-files';
import { loadPicture, type FileLocator } from './picture-files';

const FILES = import.meta.glob<string>(
  '../../../../assets/{textures,sprites,skies}/{*.png,*.webp,fine/*.webp}',
  {
    eager: true,
    query: '?url',
    import: 'default',
  },
);

export function pictureReader(locate: FileLocator): PictureReader {
  return {
    async builtIn(path) {
      const image = await loadPicture(FILES[`../../../../assets/${path}`]);
      return image && pixelsOf(image);
    },
    async own(named, sizeFor) {
      try {
        const { file, width, height } = await uprightPicture(await readNamedFile(named, locate));
        return pixelsOf(await scaledPicture(file, sizeFor(width, height)));
      } catch (error) {
        if (error instanceof UnusableFile) return null;
        throw error;
      }
    },
  };
}

function pixelsOf(image: CanvasImageSource & Size): Pixels {
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(image, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
