/** The pictures and sounds that a game carries. */
import { readDraft } from '../../../../engine/edit';
import {
  freePath,
  gameFilesOf,
  roomsOf,
  slugOf,
  withFile,
  type GameFiles,
} from '../../../../engine/edit/game/files';
import { packGame } from '../../../../engine/game/pack';
import { filesOfGame, plainPath, readGame } from '../../../../engine/game/read';
import { roomText } from '../../../../engine/game/room-text';
import {
  checkBytes,
  checkLength,
  embedded,
  UnusableFile,
} from '../../../../engine/map/file-contents';
import { formatOf, type Medium } from '../../../../engine/map/file-formats';
import { MAX_FILE_BYTES } from '../../../../engine/map/limits';
import { cannotBeUsed, filesOf, isEmbedded } from '../../../../engine/map/named-files';
import { sourceFault } from '../../../../engine/map/reader/files';
import { shrink } from '../../../../engine/share/shrink';
import { decodePicture, readNamedFile } from '../../../platform/own-files';
import type { FileLocator } from '../../../platform/render/picture-files';

/** A file that the author picked, fit to be carried. */
interface PickedFile {
  readonly name: string;
  readonly medium: Medium;
  readonly bytes: Uint8Array;
  /** Whether it is a smaller copy, which must not take the path of its original. */
  readonly isShrunk: boolean;
}

const FOLDERS = { picture: 'art', sound: 'sounds' };

/** Throws an UnusableFile. */
export async function pickedFile(file: File, medium: Medium): Promise<PickedFile> {
  checkLength(file.size, medium);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new UnusableFile('It could not be read. Is it a folder?');
  const whole = new Uint8Array(buffer);
  checkBytes(whole, medium);
  const bytes = medium === 'picture' ? await shrink(whole, await decodePicture(whole)) : whole;
  const name = slugOf(file.name.replace(/\.\w+$/, '')) || medium;
  return { name, medium, bytes, isShrunk: bytes !== whole };
}

/** The game with the file in it, and the file's path. Throws an UnusableFile. */
export function carrying(game: GameFiles, file: PickedFile): [GameFiles, string] {
  const address = embedded(file.bytes);
  const [twin] = [...game.files].find(([, content]) => content === address) ?? [];
  if (twin !== undefined) return [game, twin];
  if (packGame(game.text, game.files).length + address.length > MAX_FILE_BYTES)
    throw new UnusableFile('The game would be over the limit of 32 MB.');
  const stem = `${FOLDERS[file.medium]}/${file.name}${file.isShrunk ? '-small' : ''}`;
  const path = freePath(game, stem, formatOf(file.bytes)!.extensions[0]);
  return [withFile(game, path, address), path];
}

/** A packed game that also carries the files that lay beside it. `notes` are of those that could not be read. */
export async function withMedia(
  packed: string,
  locate: FileLocator,
): Promise<{ text: string; notes: string[] }> {
  const game = gameFilesOf(packed);
  const doc = game && readGame(game.text).doc;
  if (!doc) return { text: packed, notes: [] };
  const named = roomsOf(game).flatMap((file) => {
    const room = readDraft(roomText(doc, file, game.files.get(file) ?? ''));
    return room ? filesOf(room.doc) : [];
  });
  const byPath = new Map(
    [...filesOfGame(doc), ...named].map((file) => [plainPath(file.source), file]),
  );
  const [files, notes] = [new Map(game.files), [] as string[]];
  for (const [path, file] of byPath) {
    if (isEmbedded(path) || files.has(path) || sourceFault(file, 'game')) continue;
    try {
      files.set(path, embedded(await readNamedFile(file, locate)));
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
      notes.push(cannotBeUsed(file, error.message));
    }
  }
  return { text: packGame(game.text, files), notes };
}
