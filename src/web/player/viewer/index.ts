import type { Failure } from '../../../engine/replay/failure';
import { openGradually, type Gradual } from '../../../engine/replay/open-gradually';
import { preparePlayback, type Playback } from '../../../engine/replay/playback';

export { Viewer } from './viewer';
export { ViewerBar } from './viewer-bar';

const SLICE_MS = 30;

/** Reads and plays a replay in slices, between which the page lives on. Null once it is unwanted. */
export async function loadPlayback(
  text: string,
  mapText: string,
  isWanted: () => boolean,
): Promise<Playback | Failure | null> {
  const work = readAndWind(text, mapText);
  while (isWanted()) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}

function* readAndWind(text: string, mapText: string): Gradual<Playback | Failure> {
  const { replay, failure } = yield* openGradually(text, mapText);
  return replay ? yield* preparePlayback(replay, failure) : failure;
}
