import type { Game } from './game';
import { withoutExtension, type TextFile } from './room-file';

export const NO_RECORDING = 'The start of this walk was not kept, so it has no replay.';

/** The walk so far, named after its map. If there is none, the player is told why. */
export function recordingOf({ recorder, view }: Game, map: TextFile): TextFile | null {
  if (recorder.isWhole) {
    return { name: `${withoutExtension(map.name)}.replay`, text: recorder.toText() };
  }
  view.readout.say(NO_RECORDING);
  return null;
}
