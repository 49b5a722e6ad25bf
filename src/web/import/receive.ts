import { isOurs } from '../../engine/map/is-ours';
import { withoutByteOrderMark } from '../../engine/map/text';
import type { FileLocator } from '../render/picture-files';
import { showRefusal } from '../ui/modal';
import { isPicture } from './is-picture';
import { readText } from './read-text';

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
const isAttachment = ({ name }: File): boolean => /\.(tsx|tsj|tx|tj)$/i.test(name);
const lastStep = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * Turns dropped files or pasted text into a map of ours, and asks the author whatever is in doubt.
 * Null if they cancel, or once they have read why it is refused.
 */
export async function receiveMap(input: readonly File[] | string): Promise<ReceivedMap | null> {
  if (typeof input === 'string') return convert(PASTED_NAME, input, new Map(), () => null);
  if (input.length === 0) return null;
  const others = input.filter((file) => !isPicture(file));
  const map = others.find((file) => !isAttachment(file)) ?? others.at(0);
  if (!map) return showRefusal(input[0].name, 'Drop a map along with the pictures it names.');
  const read = await readText(map);
  if ('error' in read) return showRefusal(map.name, read.error);
  const beside = new Map<string, string>();
  for (const other of await Promise.all(others.filter((file) => file !== map).map(readText))) {
    if ('text' in other) beside.set(other.name, withoutByteOrderMark(other.text));
  }
  return convert(map.name, read.text, beside, locatorOf(input.filter(isPicture)));
}

async function convert(
  name: string,
  text: string,
  beside: ReadonlyMap<string, string>,
  locate: FileLocator,
): Promise<ReceivedMap | null> {
  if (isOurs(text)) return { name, text, notes: [], locate };
  const importer = await import('./import-dialog').catch(() => null);
  if (!importer) return showRefusal(name, 'The importer could not be loaded. Reload the page.');
  const readBeside = (path: string): string | null => beside.get(lastStep(path)) ?? null;
  const imported = await importer.importWithAuthor(text, { fileName: name, readBeside });
  return imported && { name, ...imported, locate };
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
