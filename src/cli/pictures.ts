import { UnusableFile, checkPictureSize } from '../engine/map/file-contents';
import { DAMAGED_FILE } from '../engine/map/named-files';
import type { Pixels } from '../engine/paint/still/pixels';
import type { Encodable, Size } from '../engine/share/shrink';

/** Cameras write files with harmless oddities, which browsers show and which only warn. */
const OPTIONS = { autoOrient: true, failOn: 'error', limitInputPixels: false } as const;

function refuse(): never {
  throw new UnusableFile(DAMAGED_FILE);
}

/** Reads only the header, and leaves the pixels to `encode`. Either may throw an UnusableFile. */
export async function decodePicture(bytes: Uint8Array): Promise<Encodable> {
  // It takes a while to load, and most maps have no pictures of their own.
  const { default: sharp } = await import('sharp');
  const { autoOrient: size } = await sharp(bytes, OPTIONS).metadata().catch(refuse);
  checkPictureSize(size.width, size.height);
  return {
    ...size,
    encode({ width, height, quality, isJpeg }) {
      const image = sharp(bytes, OPTIONS).resize(width, height, { fit: 'fill' });
      if (quality === null) image.png({ compressionLevel: 9 });
      else if (isJpeg) image.jpeg({ quality: Math.round(100 * quality) });
      else image.webp({ quality: Math.round(100 * quality), effort: 2, smartSubsample: true });
      return image.toBuffer().catch(refuse);
    },
  };
}

/** Its red, green, blue and alpha bytes, stretched to a size if one is given. Throws an UnusableFile. */
export async function readPixels(bytes: Uint8Array, size?: Size): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, OPTIONS).toColourspace('srgb').ensureAlpha();
  if (size) image.resize(size.width, size.height, { fit: 'fill' });
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true }).catch(refuse);
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/** Throws an UnusableFile unless the whole of a picture can be decoded. */
export async function checkPicture(bytes: Uint8Array): Promise<void> {
  const { width, height, encode } = await decodePicture(bytes);
  await encode({ width: Math.min(width, 64), height: Math.min(height, 64), quality: null });
}
