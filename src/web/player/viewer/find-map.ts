import { fingerprint } from '../../../engine/replay/fingerprint';
import { readSettings } from '../../../engine/replay/open-gradually';
import type { World } from '../../../engine/world/world';
import type { FileLocator } from '../../platform/render/picture-files';
import type { RoomFile, TextFile, UnreadFile } from '../room-file';

/** A replay does not keep the line ends of the map in it. */
const isSameText = (a: string, b: string): boolean => a.replace(/\s/g, '') === b.replace(/\s/g, '');

/** The room of a replay that came alone: the open one, or its own. Failing that, any path it names. */
export function findMap(
  { name, text }: TextFile,
  open: { readonly file: RoomFile; readonly world: World } | null,
  dropped: FileLocator,
): RoomFile | UnreadFile | { readonly path?: string } {
  const { map, fingerprint: recorded, errors } = readSettings(text);
  if (errors.length > 0) {
    return {
      name,
      error: errors.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'),
    };
  }
  const isOfOpenRoom = open !== null && recorded?.value === fingerprint(open.world);
  if (!map || !('text' in map)) return isOfOpenRoom ? open.file : { path: map?.path };
  if (open && isSameText(map.text, open.file.text)) return open.file;
  const locate: FileLocator = (path) =>
    dropped(path) ?? (isOfOpenRoom ? open.file.locate(path) : null);
  return { name: `${name} (its map)`, text: map.text, locate };
}
