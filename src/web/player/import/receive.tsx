import { packGame, unpackGame } from '../../../engine/game/pack';
import { isGame, readGame } from '../../../engine/game/read';
import type { ImportOptions } from '../../../engine/import/job';
import { withoutByteOrderMark } from '../../../engine/map/text';
import { isPlainMap, sourceOf, type Source } from '../../../engine/open/open-map';
import type { FileLocator } from '../../platform/render/picture-files';
import { showRefusal, showModal } from '../../ui/modal';
import { isMedia, readFile } from './read-file';
import './import.css';

/** Null if the author cancels. */
function chooseFile<Named extends { readonly name: string }>(
  files: readonly Named[],
): Promise<Named | null> {
  return showModal<Named>('Open which file?', (answer) => (
    <>
      <div class="import-files">
        {files.map((file) => (
          <button onClick={() => answer(file)}>{file.name}</button>
        ))}
      </div>
      <footer>
        <button onClick={() => answer(null)}>Cancel</button>
      </footer>
    </>
  ));
}

export interface ReceivedMap {
  readonly name: string;
  /** A map, or a game packed with the rooms that came with it. Ours are passed on even if they have errors. */
  readonly text: string;
  /** What the import guessed or left out. */
  readonly notes: readonly string[];
  /** Finds the pictures that came with it. */
  readonly locate: FileLocator;
}

const PASTED_NAME = 'Pasted room';
const ONLY_OUR_MAPS =
  'This page opens only Roomcast maps in valid JSON. Open this one on the Roomcast site.';

/** Tiled's tilesets and templates. */
const isAttachment = ({ name }: { name: string }): boolean => /\.(tsx|tsj|tx|tj)$/i.test(name);
const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * Turns dropped files or pasted text into a Roomcast map, and asks the author whatever is in doubt.
 * Null if they cancel, or once they have read why it is refused.
 */
export async function receiveMap(
  input: readonly File[] | string,
  level?: number,
): Promise<ReceivedMap | null> {
  if (typeof input === 'string')
    return convert(input, { fileName: PASTED_NAME, level }, () => null);
  if (input.length === 0) return null;
  // A picture is a map only if nothing else came with it.
  const others = input.filter((file) => !isMedia(file));
  const read = await Promise.all(
    (others.length > 0 ? others : input).map((file) => readFile(file, sourceOf)),
  );
  const usable = read.filter((file) => 'content' in file);
  const maps = usable.filter((file) => !isAttachment(file));
  const unread = read.find((file) => 'error' in file);
  if (maps.length === 0 && unread) return showRefusal(unread.name, unread.error);
  const games = maps.filter(({ content }) => typeof content === 'string' && isGame(content));
  const offered = games.length > 0 ? games : maps;
  const map = offered.length > 1 ? await chooseFile(offered) : (offered[0] ?? usable[0]);
  if (!map) return null;

  const readBeside = (path: string): string | null => {
    const content = usable.find(({ name }) => name === baseName(path))?.content;
    return typeof content === 'string' ? withoutByteOrderMark(content) : null;
  };
  const locate = locatorOf(input.filter(isMedia));
  const room = await convert(map.content, { fileName: map.name, level, readBeside }, locate);
  const leftOut = read.flatMap((file) =>
    'error' in file ? `${file.name} is left out. ${file.error}` : [],
  );
  return (
    room && { ...room, text: withRooms(room.text, readBeside), notes: [...room.notes, ...leftOut] }
  );
}

/** Packs a game with those of its rooms that came beside it. Any other text is left as it is. */
function withRooms(text: string, readBeside: (path: string) => string | null): string {
  const doc = isGame(text) && readGame(text).doc;
  if (!doc) return text;
  const beside = doc.rooms.flatMap((file): [string, string][] => {
    const room = readBeside(file);
    return room === null ? [] : [[file, room]];
  });
  return beside.length > 0 ? packGame(text, new Map([...unpackGame(text).files, ...beside])) : text;
}

async function convert(
  source: Source,
  options: ImportOptions & { fileName: string },
  locate: FileLocator,
): Promise<ReceivedMap | null> {
  const name = options.fileName;
  if (typeof source === 'string' && (isGame(source) || isPlainMap(source)))
    return { name, text: source, notes: [], locate };
  if (import.meta.env.IS_EXPORT) return showRefusal(name, ONLY_OUR_MAPS);
  try {
    const imported = await (await import('./import-dialog')).importWithAuthor(source, options);
    return imported && { name, ...imported, locate };
  } catch {
    return showRefusal(name, 'The importer could not be loaded. Reload the page.');
  }
}

/** A picture gets an address only once it is wanted. */
function locatorOf(pictures: readonly File[]): FileLocator {
  const addresses = new Map<File, string>();
  return (path) => {
    const file = pictures.find(({ name }) => name === baseName(path));
    if (!file) return null;
    if (!addresses.has(file)) addresses.set(file, URL.createObjectURL(file));
    return addresses.get(file) ?? null;
  };
}
