import type { Failure } from '../../../engine/replay/failure';
import type { Answer } from '../../../engine/replay/intents';
import { partsOf, type Opened, type Replay } from '../../../engine/replay/open';
import { openGradually, type Gradual } from '../../../engine/replay/open-gradually';
import { preparePlayback, type Playback } from '../../../engine/replay/playback';
import { NO_DIRECTOR } from '../../../engine/replay/unfold';
import type { ReplayFile } from '../room-file';

export { Viewer } from './viewer';
export { ViewerBar } from './viewer-bar';

const SLICE_MS = 30;

export interface LoadedReplay {
  /** Of the part that was asked for. */
  readonly playback: Playback;
  /** One for each room that it enters. */
  readonly parts: readonly Replay[];
}

/** The last replay of a game that was opened, since its rooms are shown one after another. */
let last: { readonly text: string; readonly game: string; readonly opened: Opened } | undefined;

/** Reads and plays a replay in slices, between which the page lives on. Null once it is unwanted. */
export async function loadReplay(
  { text, game, part = 0 }: ReplayFile,
  mapText: string,
  signal: AbortSignal,
): Promise<LoadedReplay | Failure | null> {
  const opened =
    last?.text === text && last.game === game
      ? last.opened
      : await open(text, game ?? mapText, signal);
  if (!opened?.replay) return opened?.failure ?? null;
  last = game === undefined ? undefined : { text, game, opened };
  const parts = partsOf(opened.replay);
  const playback = await inSlices(
    preparePlayback(parts[part] ?? parts[0], part === 0 ? opened.failure : null),
    signal,
  );
  return playback && { playback, parts };
}

/** If the replay has steps by intent, the solver's worker finds their moves, and it is opened again with those. */
async function open(text: string, mapText: string, signal: AbortSignal): Promise<Opened | null> {
  const asked: unknown[] = [];
  const opened = await inSlices(
    openGradually(text, mapText, (...intent) => (asked.push(intent), NO_DIRECTOR(...intent))),
    signal,
  );
  if (import.meta.env.IS_EXPORT) return opened;
  if (asked.length === 0) return opened;
  const { directInWorker } = await import('../../platform/solver/client');
  const answers = await directInWorker(text, mapText, signal);
  return inSlices(
    openGradually(text, mapText, () => answers.shift() as Answer),
    signal,
  );
}

async function inSlices<Result>(
  work: Gradual<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  while (!signal.aborted) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}
