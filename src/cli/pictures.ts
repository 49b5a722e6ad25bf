import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { MapDoc } from '../engine/map/doc';
import { isPng } from '../engine/open/open-map';
import { FileError, readBytes, withPlainErrors } from './files';

/** The textures that are files beside the map and not embedded in it, as [name, path]. */
export function pictureFiles(doc: MapDoc): [string, string][] {
  return Object.entries(doc.textures).flatMap(([name, { image }]) =>
    image.startsWith('data:') ? [] : [[name, image]],
  );
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The file that a map names. Maps come from strangers, so links are followed before judging. */
export function fileBeside(mapFile: string, path: string): string {
  const folder = withPlainErrors(() => realpathSync(dirname(mapFile)));
  const file = withPlainErrors(() => realpathSync(resolve(folder, path)));
  if (!isWithin(folder, file)) {
    throw new FileError("The file lies outside the map's folder. Copy it in.");
  }
  return file;
}

export function readPicture(mapFile: string, path: string): Buffer {
  const bytes = readBytes(fileBeside(mapFile, path));
  if (!isPng(bytes)) {
    throw new FileError('The file is not a PNG. Save the picture as one.');
  }
  return bytes;
}
