import type { JSX } from 'preact';
import { FileButton } from '../ui/file-button';
import type { Inbox } from './inbox';
import { Sheet } from './sheet';

/** Asks for the map of a replay that came without one. */
export function MapRequestPanel({ inbox }: { readonly inbox: Inbox }): JSX.Element | null {
  if (!inbox.request.value) return null;
  const { replay, path } = inbox.request.value;
  const cancel = (): void => void (inbox.request.value = null);
  return (
    <Sheet title={`${replay.name} needs its map`} class="map-request" onClose={cancel}>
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
    </Sheet>
  );
}
