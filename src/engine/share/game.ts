/** Makes a game fit to share: one text with all that it names, and the pictures that stand for it. */
import { checkGame } from '../game/check';
import { packGame, unpackGame } from '../game/pack';
import { filesOfGame, plainPath, readGame, sourceIn, type GameDoc } from '../game/read';
import { embedded, UnusableFile } from '../map/file-contents';
import { MAX_FILE_BYTES } from '../map/limits';
import { cannotBeUsed, filesOf, isEmbedded, type NamedFile } from '../map/named-files';
import type { World } from '../world/world';
import { withoutComments, type ShareOptions } from './comments';
import { embedFiles, sharedBytes, type FileAccess } from './embed-files';
import { ShareError } from './link';
import { sizeWithin } from './shrink';

export interface SharedGame {
  /** Packed, with its rooms, pictures and sounds. */
  readonly text: string;
  readonly doc: GameDoc;
  readonly worlds: readonly World[];
}

/** A PNG for the browser's tab, and a JPEG for the sites that show a link with a picture. */
export interface Emblems {
  readonly icon?: Uint8Array;
  readonly preview?: Uint8Array;
}

const ICON_PIXELS = 128 * 128;
const PREVIEW_PIXELS = 1200 * 630;

/** `packed` carries its rooms. `access` reads whatever else it names, by paths from the game's folder. */
export async function shareGame(
  packed: string,
  access: FileAccess,
  { comments }: ShareOptions = {},
): Promise<SharedGame> {
  const { doc } = readGame(packed);
  const checked = doc && checkGame(packed, doc);
  const isSound =
    checked?.rooms.length === doc?.rooms.length && checked?.rooms.every(({ world }) => world);
  if (!doc || !checked || !isSound)
    throw new ShareError('The game has errors. Mend them, and then share it.');

  const carrying: FileAccess = {
    ...access,
    read: (file) => access.read({ ...file, source: sourceIn(doc, file.source) }),
  };
  const files = new Map<string, string>();
  let length = 0;
  const add = (path: string, content: string): void => {
    files.set(path, content);
    if ((length += content.length) <= MAX_FILE_BYTES) return;
    throw new ShareError(
      'With its pictures and sounds, the game is over the limit of 32 MB. Use fewer pictures, or shorter sounds as MP3.',
    );
  };
  /** Carries the files that a text names by path, and shrinks those that it embeds. */
  const gather = async (
    text: string,
    tables: Pick<GameDoc, 'textures'>,
    named: NamedFile[],
  ): Promise<string> => {
    for (const file of named) {
      const path = plainPath(file.source);
      if (!isEmbedded(path) && !files.has(path))
        add(path, embedded(await sharedBytes(file, tables, carrying)));
    }
    const whole = await embedFiles(
      text,
      tables,
      carrying,
      named.filter(({ source }) => isEmbedded(source)),
    );
    return comments ? whole : withoutComments(whole);
  };

  const own = await gather(unpackGame(packed).text, doc, filesOfGame(doc));
  for (const room of checked.rooms)
    add(room.file, await gather(room.source, room.doc!, filesOf(room.doc!)));
  return {
    text: packGame(own, files),
    doc: { ...readGame(own).doc!, files },
    worlds: checked.rooms.map(({ world }) => world!),
  };
}

/** From a game's own pictures. Without a cover, `draw` gives a picture of the first room if one is wanted. */
export async function emblemsOf(
  doc: Pick<GameDoc, 'cover' | 'icon' | 'files'>,
  access: FileAccess,
  draw?: () => Promise<Uint8Array>,
): Promise<Emblems> {
  const read = async (source: string | undefined): Promise<Uint8Array | undefined> => {
    if (source === undefined) return undefined;
    const file = {
      medium: 'picture',
      name: 'cover',
      source: sourceIn(doc, source),
      at: [],
    } as const;
    try {
      return await access.read(file);
    } catch (error) {
      throw error instanceof UnusableFile
        ? new ShareError(cannotBeUsed(file, error.message))
        : error;
    }
  };
  const cover = (await read(doc.cover)) ?? (await draw?.());
  const icon = (await read(doc.icon)) ?? cover;
  const [small, large] = await Promise.all(
    [icon, cover].map(async (bytes) => bytes && access.decode(bytes)),
  );
  return {
    icon: await small?.encode({ ...sizeWithin(small, ICON_PIXELS), quality: null }),
    preview: await large?.encode({
      ...sizeWithin(large, PREVIEW_PIXELS),
      quality: 0.8,
      isJpeg: true,
    }),
  };
}
