import type { Stage } from '../../platform/render/stage';
import type { ViewerBar } from '.';
import type { Watched } from './host';
import type { ReplayFile } from '../room-file';

export const VIEWER_MISSING = 'The viewer could not be loaded. Reload the page and try again.';

/** A viewer comes with its controls, as both are loaded on demand. */
export interface Watching extends Watched {
  readonly Bar: typeof ViewerBar;
  /** Every step in it is the player's. */
  readonly isOwn?: boolean;
}

/** A replay in its viewer, or the reason that it cannot be shown. Null once it is unwanted. */
export async function loadWatching(
  replay: ReplayFile,
  mapText: string,
  stage: Stage,
  signal: AbortSignal,
): Promise<Watching | string | null> {
  const watch = await import('.').catch(() => null);
  const loaded = await watch?.loadReplay(replay, mapText, signal).catch(() => undefined);
  if (signal.aborted || loaded === null) return null;
  if (!watch || !loaded) return VIEWER_MISSING;
  if ('line' in loaded) return `Line ${loaded.line}: ${loaded.message}`;
  const viewer = new watch.Viewer(replay.name, loaded.playback, stage);
  if (replay.line !== undefined) viewer.goToLine(replay.line);
  // Play pauses at a check that fails as a later room is entered, as it does at any other.
  else if (replay.part && loaded.playback.failures.some(({ tick }) => tick === 0)) viewer.pause();
  return { viewer, Bar: watch.ViewerBar, replay, parts: loaded.parts };
}
