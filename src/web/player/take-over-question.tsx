import type { JSX } from 'preact';
import { clockTime } from './clock-time';
import type { RoomPlayer } from './room-player';
import { Sheet } from './sheet';

export function TakeOverQuestion({ player }: { readonly player: RoomPlayer }): JSX.Element {
  const cancel = (): void => void (player.asksToTakeOver.value = false);
  const own = clockTime(player.game.value!.recorder.state.tick);
  const watched = clockTime(player.watching.value!.viewer.tick.value);
  return (
    <Sheet title="Give up your place?" onClose={cancel}>
      <p>
        Your own walk has lasted {own}. Taking over replaces it with the first {watched} of this
        replay.
      </p>
      <footer>
        <button autofocus onClick={cancel}>
          Keep my place
        </button>
        <button onClick={() => player.takeOver()}>Take over here</button>
      </footer>
    </Sheet>
  );
}
