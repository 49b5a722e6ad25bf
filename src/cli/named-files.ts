import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { sourceIn, type GameDoc } from '../engine/game/read';
import { UnusableFile, bytesOfEmbedded, checkBytes } from '../engine/map/file-contents';
import { isEmbedded, type NamedFile } from '../engine/map/named-files';
import { MAX_MEDIUM_BYTES } from '../engine/map/limits';
import { FileError, readBytes, tryFile, withPlainErrors } from './files';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The file that a map names. Maps come from strangers, so links are followed before judging. */
export function fileBeside(mapFile: string, path: string, owner = 'map'): string {
  const folder = withPlainErrors(() => realpathSync(dirname(mapFile)));
  const file = withPlainErrors(() => realpathSync(resolve(folder, path)));
  if (!isWithin(folder, file)) {
    throw new FileError(`The file lies outside the ${owner}'s folder. Copy it in.`);
  }
  return file;
}

/** The file from whose folder some paths lead. If it is a game's, the game may carry them. */
export interface Home {
  readonly file: string;
  readonly game?: GameDoc | null;
}

/** A picture or sound of a map or a game. Throws an UnusableFile. */
export function readNamedFile({ file, game }: Home, { medium, ...named }: NamedFile): Uint8Array {
  const source = game ? sourceIn(game, named.source) : named.source;
  const { value: bytes, error } = tryFile(() =>
    isEmbedded(source)
      ? bytesOfEmbedded(source)
      : readBytes(fileBeside(file, source, game ? 'game' : 'map'), MAX_MEDIUM_BYTES[medium]),
  );
  if (error) throw new UnusableFile(error.message);
  checkBytes(bytes, medium);
  return bytes;
}
