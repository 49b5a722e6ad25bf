import type { JSX } from 'preact';
import { clockTime } from '../hud/clock-time';
import type { RoomPlayer } from '../loop/room-player';
import { Modal } from './modal';
import { FileButton } from '../../ui/buttons';
import type { Inbox } from '../inbox';

/** Asks for the map of a replay that came without one. */
export function MapRequestPanel({ inbox }: { readonly inbox: Inbox }): JSX.Element | null {
  if (!inbox.request.value) return null;
  const { replay, path } = inbox.request.value;
  const cancel = (): void => void (inbox.request.value = null);
  return (
    <Modal title={`${replay.name} needs its map`} class="map-request" onClose={cancel}>
      <p role="alert">
        {path ? `It names ${path}.` : 'It names none.'} Drop the map here, with any pictures that it
        uses.
      </p>
      <footer>
        <FileButton label="Choose the map…" onFiles={(files) => void inbox.receive(files)} />
        {inbox.open && (
          <button onClick={() => inbox.watchInOpenRoom(replay)}>Use the open room</button>
        )}
        <button onClick={cancel}>Cancel</button>
      </footer>
    </Modal>
  );
}

export function UnsavedTestQuestion({ player }: { readonly player: RoomPlayer }): JSX.Element {
  const cancel = (): void => void (player.afterTest.value = null);
  const keep = (): void => {
    player.downloadRecording();
    player.leaveTest();
  };
  return (
    <Modal title="Keep this test?" onClose={cancel}>
      <p>What you have written in {player.watching.value!.replay.name} is not saved anywhere.</p>
      <footer>
        <button autofocus onClick={keep}>
          Download it
        </button>
        <button onClick={() => player.leaveTest()}>Discard it</button>
        <button onClick={cancel}>Go back to it</button>
      </footer>
    </Modal>
  );
}

export function TakeOverQuestion({ player }: { readonly player: RoomPlayer }): JSX.Element {
  const cancel = (): void => void (player.asksToTakeOver.value = false);
  const own = clockTime(player.game.value!.recorder.state.tick);
  const watched = clockTime(player.watching.value!.viewer.tick.value);
  return (
    <Modal title="Give up your place?" onClose={cancel}>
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
    </Modal>
  );
}
