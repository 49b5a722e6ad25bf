import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askToPersist } from '../../../platform/storage/local';
import { showModal } from '../../../ui/modal';
import { downloadRoom, drafts, titleOf, type SavedRoom } from './drafts';
import { copyRoom, deleteRoom, type ListedRoom, type RoomList } from './room-list';
import type { Workspace } from './workspace';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export async function showMyRooms(workspace: Workspace): Promise<void> {
  askToPersist();
  const path = await showModal<string>('My rooms', (answer) => (
    <MyRooms workspace={workspace} onOpen={answer} />
  ));
  if (path !== null && path !== workspace.saver.peek().path.peek()) await workspace.open(path);
}

interface Props {
  readonly workspace: Workspace;
  readonly onOpen: (path: string | null) => void;
}

function MyRooms({ workspace, onOpen }: Props): JSX.Element {
  const [list, setList] = useState<RoomList | null>(null);
  const [deleted, setDeleted] = useState<readonly SavedRoom[]>([]);
  const refresh = (): void => void workspace.listRooms().then(setList);
  const openPath = workspace.saver.value.path.value;
  const pathOf = ({ id }: ListedRoom): string => `/draft/${id}`;
  const last = deleted.at(-1);

  useEffect(() => {
    const closing = new AbortController();
    refresh();
    drafts.onChange(refresh, closing.signal);
    return (): void => closing.abort();
  }, []);

  const remove = async (room: ListedRoom): Promise<void> => {
    if (pathOf(room) === openPath) await workspace.open('/new');
    await deleteRoom(room);
    setDeleted((before) => [...before, room.value]);
    refresh();
  };
  const add = (room: SavedRoom, changes?: Partial<SavedRoom>): void => {
    copyRoom(room, changes);
    setDeleted(deleted.filter((other) => other !== room));
    refresh();
  };

  return (
    <div class="my-rooms">
      <p>Kept in this browser only. Download a room to keep it for good.</p>
      {list?.problem && <p role="alert">{list.problem}</p>}
      {list?.rooms.length === 0 && <p>None yet. A room is listed once you change it.</p>}
      <ul>
        {list?.rooms.map((room) => {
          const { value } = room;
          const when = room.isStored ? WHEN.format(value.savedAt) : 'not saved';
          return (
            <li key={room.id} aria-current={pathOf(room) === openPath}>
              <button class="room-card" onClick={() => onOpen(pathOf(room))}>
                <Sketch rows={value.sketch} />
                <strong>{titleOf(value)}</strong>
                <small>{value.note ? `${value.note} · ${when}` : when}</small>
              </button>
              <div>
                <button onClick={() => add(value, { note: 'copy', savedAt: Date.now() })}>
                  Duplicate
                </button>
                <button onClick={() => downloadRoom(value)}>Download</button>
                <button onClick={() => void remove(room)}>Delete</button>
              </div>
            </li>
          );
        })}
      </ul>
      <footer>
        <span role="status">{last && `Deleted ${titleOf(last)}.`}</span>
        {last && <button onClick={() => add(last)}>Undo</button>}
        {workspace.file && <button onClick={() => onOpen('')}>Open {workspace.file.name}</button>}
        <button onClick={() => onOpen(null)}>Close</button>
      </footer>
    </div>
  );
}

function Sketch({ rows }: { readonly rows: readonly string[] }): JSX.Element {
  const pathOf = (runs: RegExp): string =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(runs)].map(
          ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
        ),
      )
      .join('');
  return (
    <svg viewBox={`0 0 ${rows[0]?.length ?? 1} ${rows.length || 1}`} aria-hidden="true">
      <path class="walls" d={pathOf(/#+/g)} />
      <path class="floors" d={pathOf(/\.+/g)} />
      <path class="things" d={pathOf(/\*+/g)} />
    </svg>
  );
}
