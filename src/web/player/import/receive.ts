import type { ImportOptions } from '../../../engine/import/job';
import { withoutByteOrderMark } from '../../../engine/map/text';
import { isPlainMap, sourceOf, type Source } from '../../../engine/open/open-map';
import type { FileLocator } from '../../platform/render/picture-files';
import { showRefusal } from '../../ui/modal';
import { chooseFile } from './choose-file';
import { isPicture } from './is-picture';
import { readFile } from './read-text';

export interface ReceivedMap {
  readonly name: string;
  /** For `loadMap`. A map of ours is handed on as it came, faults and all. */
  readonly text: string;
  /** What the import guessed or left out. */
  readonly notes: readonly string[];
  /** Finds the pictures that came with it. */
  readonly locate: FileLocator;
}

const PASTED_NAME = 'Pasted room';

/** Tiled's tilesets and templates. */
const isAttachment = ({ name }: { name: string }): boolean => /\.(tsx|tsj|tx|tj)$/i.test(name);
const lastStep = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * Turns dropped files or pasted text into a map of ours, and asks the author whatever is in doubt.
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
  const others = input.filter((file) => !isPicture(file));
  const read = await Promise.all(
    (others.length > 0 ? others : input).map((file) => readFile(file, sourceOf)),
  );
  const usable = read.filter((file) => 'content' in file);
  const maps = usable.filter((file) => !isAttachment(file));
  const unread = read.find((file) => 'error' in file);
  if (maps.length === 0 && unread) return showRefusal(unread.name, unread.error);
  const map = maps.length > 1 ? await chooseFile(maps) : (maps[0] ?? usable[0]);
  if (!map) return null;

  const readBeside = (path: string): string | null => {
    const content = usable.find(({ name }) => name === lastStep(path))?.content;
    return typeof content === 'string' ? withoutByteOrderMark(content) : null;
  };
  const locate = locatorOf(input.filter(isPicture));
  const room = await convert(map.content, { fileName: map.name, level, readBeside }, locate);
  const leftOut = read.flatMap((file) =>
    'error' in file ? `${file.name} is left out. ${file.error}` : [],
  );
  return room && { ...room, notes: [...room.notes, ...leftOut] };
}

async function convert(
  source: Source,
  options: ImportOptions & { fileName: string },
  locate: FileLocator,
): Promise<ReceivedMap | null> {
  const name = options.fileName;
  if (typeof source === 'string' && isPlainMap(source))
    return { name, text: source, notes: [], locate };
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
    const file = pictures.find(({ name }) => name === lastStep(path));
    if (!file) return null;
    if (!addresses.has(file)) addresses.set(file, URL.createObjectURL(file));
    return addresses.get(file) ?? null;
  };
}
