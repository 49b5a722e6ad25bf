import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import starterRoom from '../../../maps/starter.json?raw';
import { ShareButton } from '../share/share-button';
import { FileButton } from '../ui/file-button';
import { Inbox, type MapRequest } from './inbox';
import { Room } from './room';
import { followServedRoom } from './served-room';
import { solveRoom } from './solve-room';

const STARTER = { name: 'starter.json', text: starterRoom, locate: (): null => null };

/** Shows what `roomcast play` serves, or else the starter room, and then whatever is dropped. */
export function PlayScreen(): JSX.Element {
  const [leaving] = useState(() => new AbortController());
  const [inbox] = useState(() => new Inbox(leaving.signal));

  useEffect(() => {
    const isServed = followServedRoom((saved) => (inbox.arrival.value = saved), leaving.signal);
    if (!isServed) inbox.arrival.value = { file: STARTER };
    return (): void => leaving.abort();
  }, []);

  const arrival = inbox.arrival.value;
  const request = inbox.request.value;
  return (
    <main class="play">
      {arrival && (
        <Room
          {...arrival}
          solve={solveRoom}
          onOpen={(file, world) => (inbox.open = { file, world })}
          actions={(player) => <ShareButton player={player} />}
          extras={<FileButton label="Open…" onFiles={(files) => void inbox.receive(files)} />}
        >
          {request && <MapRequestPanel inbox={inbox} request={request} />}
        </Room>
      )}
    </main>
  );
}

interface RequestProps {
  readonly inbox: Inbox;
  readonly request: MapRequest;
}

function MapRequestPanel({ inbox, request: { replay, path } }: RequestProps): JSX.Element {
  return (
    <section class="panel map-request" role="alert">
      <h2>{replay.name} needs its map</h2>
      <p>
        {path ? `It names ${path}.` : 'It names none.'} Drop the map here, with any pictures that it
        uses.
      </p>
      <footer>
        <FileButton label="Choose the map…" onFiles={(files) => void inbox.receive(files)} />
        {inbox.open && (
          <button onClick={() => inbox.watchInOpenRoom(replay)}>Use the open room</button>
        )}
        <button onClick={() => (inbox.request.value = null)}>Cancel</button>
      </footer>
    </section>
  );
}
