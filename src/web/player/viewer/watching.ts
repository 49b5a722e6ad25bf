import type { Stage } from '../../platform/render/stage';
import type { Viewer, ViewerBar } from '.';
import type { TextFile } from '../room-file';

export const VIEWER_MISSING = 'The viewer could not be loaded. Reload the page and try again.';

/** A viewer comes with its controls, as both are loaded on demand. */
export interface Watching {
  readonly viewer: Viewer;
  readonly Bar: typeof ViewerBar;
  readonly replay: TextFile;
  /** Every step in it is the player's. */
  readonly isOwn?: boolean;
}

/** A replay in its viewer, or the reason that it cannot be shown. Null once it is unwanted. */
export async function loadWatching(
  replay: TextFile,
  mapText: string,
  stage: Stage,
  isWanted: () => boolean,
): Promise<Watching | string | null> {
  const watch = await import('.').catch(() => null);
  if (!watch) return VIEWER_MISSING;
  const playback = await watch.loadPlayback(replay.text, mapText, isWanted);
  if (!playback || !isWanted()) return null;
  if ('line' in playback) return `Line ${playback.line}: ${playback.message}`;
  return { viewer: new watch.Viewer(replay.name, playback, stage), Bar: watch.ViewerBar, replay };
}
