// The whole of an exported page. It may fetch nothing, so it carries the solver's worker too.
import { render, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { PageRoom } from '../../../engine/share/page';
import { startMenus } from '../../platform/input/menu-driver';
import { useInbox } from '../../player/inbox';
import { Room, type RoomProps } from '../../player/room';
import { followSettings } from '../../platform/settings/settings';
import SolverWorker from '../../platform/solver/worker?worker&inline';
import '../../ui/base.css';
import '../../player/share/share.css';

const ROOMS = (JSON.parse(document.getElementById('rooms')!.textContent) as PageRoom[]).map(
  (room) => ({ ...room, locate: (): null => null }),
);

const startSolver = (): Worker => new SolverWorker();

function Player(): JSX.Element {
  const isAlone = ROOMS.length === 1;
  const [index, setIndex] = useState(isAlone ? 0 : null);
  const [finished, setFinished] = useState<readonly number[]>([]);
  useEffect(
    () => void (document.title = index === null ? 'Roomcast' : ROOMS[index].title),
    [index],
  );

  if (index === null) {
    return (
      <main class="room-list">
        <h1>Choose a room</h1>
        <ol>
          {ROOMS.map(({ title }, i) => (
            <li>
              <button onClick={() => setIndex(i)}>
                <span>{title}</span> {finished.includes(i) && <small>Finished</small>}
              </button>
            </li>
          ))}
        </ol>
      </main>
    );
  }
  return (
    <ExportedRoom
      file={ROOMS[index]}
      onFinish={() => setFinished([...finished, index])}
      onLeave={isAlone ? undefined : () => setIndex(null)}
      onward={
        index + 1 < ROOMS.length ? { label: 'Next room', go: () => setIndex(index + 1) } : undefined
      }
    />
  );
}

/** One of the page's rooms, or a file that the player has dropped on it. */
function ExportedRoom({ file, ...own }: RoomProps): JSX.Element {
  const inbox = useInbox();
  const [isGuest, setGuest] = useState(false);
  const goBack = (): void => void (inbox.arrival.value = null);
  useLayoutEffect(goBack, [file]);
  return (
    <main class="play">
      <Room
        file={file}
        inbox={inbox}
        isExported
        guide={startSolver}
        onOpen={(opened) => setGuest(opened !== file)}
        {...(isGuest ? { onLeave: goBack } : own)}
      />
    </main>
  );
}

startMenus();
followSettings();
render(<Player />, document.body);
