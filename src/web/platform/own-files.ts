/** Reads, checks and encodes the files of a map. Only a map that has some needs this. */
import {
  UnusableFile,
  bytesOfEmbedded,
  checkBytes,
  checkPictureSize,
} from '../../engine/map/file-contents';
import { DAMAGED_FILE, isEmbedded, type NamedFile } from '../../engine/map/named-files';
import { formatOf } from '../../engine/map/file-formats';
import type { FileAccess } from '../../engine/share/embed-files';
import type { Encodable, Size } from '../../engine/share/shrink';
import { turned, turnOf } from './orientation';
import type { FileLocator } from './render/picture-files';

export function fileAccess(locate: FileLocator): FileAccess {
  return { read: (file) => readNamedFile(file, locate), decode: decodePicture };
}

/** Throws an UnusableFile. */
export async function readNamedFile(
  { source, medium }: Pick<NamedFile, 'source' | 'medium'>,
  locate: FileLocator,
): Promise<Uint8Array> {
  const address = isEmbedded(source) ? source : locate(source);
  // An exported page may fetch nothing, not even a `data:` address.
  const bytes =
    address && isEmbedded(address) ? bytesOfEmbedded(address) : await fetchFile(address);
  checkBytes(bytes, medium);
  return bytes;
}

async function fetchFile(address: string | null): Promise<Uint8Array> {
  const response = address === null ? null : await fetch(address).catch(() => null);
  const bytes = await response?.arrayBuffer().catch(() => null);
  if (bytes && response?.ok) return new Uint8Array(bytes);
  // The command's server says why it will not give a file that the map names.
  const reason = bytes && new TextDecoder().decode(bytes);
  throw new UnusableFile(reason || 'The file is missing. Open it along with the map.');
}

/** A file that every browser shows the right way up, and its size. Throws an UnusableFile. */
export async function uprightPicture(bytes: Uint8Array): Promise<Size & { file: Blob }> {
  const turn = turnOf(bytes);
  const file = blobOf(turn?.unturned ?? bytes);
  const size = await pictureSize(file);
  if (!turn) return { ...size, file };
  const stored = await scaledPicture(file, size);
  const canvas = turned(stored, turn.axes);
  stored.close();
  const upright = await canvas.convertToBlob({ type: file.type, quality: 0.95 });
  return { width: canvas.width, height: canvas.height, file: upright };
}

export function blobOf(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: formatOf(bytes)?.type });
}

/** The right way up. The pixels are not decoded, so a picture that is too large costs nothing. */
async function pictureSize(picture: Blob): Promise<Size> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width === 0) throw new UnusableFile(DAMAGED_FILE);
  checkPictureSize(width, height);
  return { width, height };
}

/** Decodes a picture off the main thread, the right way up, and stretches it to a size. */
export async function scaledPicture(picture: Blob, { width, height }: Size): Promise<ImageBitmap> {
  const whole = await createImageBitmap(picture).catch(() => null);
  if (!whole) throw new UnusableFile(DAMAGED_FILE);
  // Browsers disagree on whether a size comes before or after the turn, so this is a second step.
  return createImageBitmap(whole, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
    premultiplyAlpha: 'premultiply',
  }).finally(() => whole.close());
}

/** Throws an UnusableFile. */
export async function decodePicture(bytes: Uint8Array): Promise<Encodable> {
  const { file: blob, ...size } = await uprightPicture(bytes);
  // Safari writes no WebP, and gives a PNG instead. Only what may be see-through risks that.
  const lossyType = blob.type === 'image/jpeg' ? blob.type : 'image/webp';
  let canvas: OffscreenCanvas | undefined;
  return {
    ...size,
    async encode({ width, height, quality, isJpeg }) {
      if (canvas?.width !== width || canvas.height !== height) {
        const bitmap = await scaledPicture(blob, { width, height });
        canvas = new OffscreenCanvas(width, height);
        canvas.getContext('2d', { willReadFrequently: true })!.drawImage(bitmap, 0, 0);
        bitmap.close();
      }
      const encoded = await canvas.convertToBlob(
        quality === null
          ? { type: 'image/png' }
          : { type: isJpeg ? 'image/jpeg' : lossyType, quality },
      );
      return new Uint8Array(await encoded.arrayBuffer());
    },
  };
}
