import { isGame } from '../../../engine/game/read';
import { loadMap } from '../../../engine/map/load';
import type { ShareOptions } from '../../../engine/share/comments';
import { embedFiles } from '../../../engine/share/embed-files';
import { shareGame, type SharedGame } from '../../../engine/share/game';
import { ShareError, writeLink } from '../../../engine/share/link';
import { isPlayerPage, TEMPLATE_FILE, type SharedRoom } from '../../../engine/share/page';
import { publish, type PublishOptions } from '../../../engine/share/publish';
import { builtInSound } from '../../platform/audio/sounds';
import { pictureReader } from '../../platform/render/picture-reader';
import { solveGameInWorker } from '../../platform/solver/client';
import { solveRoom } from '../ask-solver';
import { fileAccess } from '../../platform/own-files';
import type { FileLocator } from '../../platform/render/picture-files';

export interface Shareable {
  /** The text of a map, or of a packed game. */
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
  const shared = await gather(what, options);
  const walk = content === 'walk' ? what.replay : undefined;
  const replay = content === 'proof' ? await prove(what.map, signal) : walk;
  const world = 'world' in shared ? shared.world : null;
  return writeLink(
    location.origin + location.pathname,
    world,
    { map: shared.text, replay },
    options,
  );
}

/** One HTML file, or a zip. */
export async function makePage(
  what: Shareable,
  options: PublishOptions,
): Promise<string | Uint8Array> {
  const shared = await gather(what, options);
  const template = await (await fetchOrNull(TEMPLATE_FILE))?.text();
  if (!template || !isPlayerPage(template)) {
    throw new ShareError('The player could not be fetched from this site. Try again.');
  }
  const [access, pictures] = [fileAccess(what.locate), pictureReader(what.locate)];
  return publish(
    'doc' in shared ? shared : [shared],
    { template, access, pictures, readScore: fetchScore },
    options,
  );
}

async function fetchScore(name: string): Promise<Uint8Array> {
  const bytes = await builtInSound(name).read();
  if (bytes) return bytes;
  throw new ShareError('The music could not be fetched from this site. Try again.');
}

async function gather(
  { map, locate, name }: Shareable,
  options: ShareOptions,
): Promise<SharedRoom | SharedGame> {
  if (isGame(map)) return shareGame(map, fileAccess(locate), options);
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
  const { replay, reason } = await (isGame(map) ? solveGameInWorker : solveRoom)(map, signal);
  if (replay) return replay;
  throw new ShareError(`There is no proof. ${reason.replace(/\.?$/, '.')}`);
}
