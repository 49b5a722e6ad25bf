import { loadMap } from '../../../engine/map/load';
import type { ShareOptions } from '../../../engine/share/comments';
import { embedFiles } from '../../../engine/share/embed-files';
import { ShareError, writeLink } from '../../../engine/share/link';
import {
  isPlayerPage,
  TEMPLATE_FILE,
  writePage,
  type SharedRoom,
} from '../../../engine/share/page';
import { withScores } from '../../../engine/share/sounds';
import { builtInSound } from '../../platform/audio/sounds';
import { solveRoom } from '../ask-solver';
import { fileAccess } from '../../platform/own-files';
import type { FileLocator } from '../../platform/render/picture-files';

export interface Shareable {
  /** The map's text. */
  readonly map: string;
  /** The player's own walk in that map, as a recording. */
  readonly replay?: string;
  readonly locate: FileLocator;
  /** The map's file name. */
  readonly name: string;
}

export type LinkContent = 'room' | 'proof' | 'walk';

/** A link to this very site. It has no query, which would fix the quality on another's device. */
export async function makeLink(
  what: Shareable,
  content: LinkContent,
  options: ShareOptions,
  signal: AbortSignal,
): Promise<string> {
  const { text, world } = await gather(what);
  const walk = content === 'walk' ? what.replay : undefined;
  const replay = content === 'proof' ? await prove(what.map, signal) : walk;
  return writeLink(location.origin + location.pathname, world, { map: text, replay }, options);
}

export async function makePage(what: Shareable, options: ShareOptions): Promise<string> {
  const room = await gather(what);
  const template = await (await fetchOrNull(TEMPLATE_FILE))?.text();
  if (!template || !isPlayerPage(template)) {
    throw new ShareError('The player could not be fetched from this site. Try again.');
  }
  return writePage(
    await withScores(template, [room.world], undefined, fetchScore),
    [room],
    options,
  );
}

async function fetchScore(name: string): Promise<Uint8Array> {
  const bytes = await builtInSound(name).read();
  if (bytes) return bytes;
  throw new ShareError('The music could not be fetched from this site. Try again.');
}

async function gather({ map, locate, name }: Shareable): Promise<SharedRoom> {
  const { doc, world } = loadMap(map);
  if (!doc || !world) throw new ShareError('The map has errors. Mend them, and then share it.');
  const text = await embedFiles(map, doc, fileAccess(locate));
  return { name, text, world };
}

async function fetchOrNull(address: string): Promise<Response | null> {
  const response = await fetch(address).catch(() => null);
  return response?.ok ? response : null;
}

async function prove(map: string, signal: AbortSignal): Promise<string> {
  const { replay, reason } = await solveRoom(map, signal);
  if (replay) return replay;
  throw new ShareError(`There is no proof. ${reason}`);
}
