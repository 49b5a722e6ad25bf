import { clockTime } from '../../hud/clock-time';
import type { TextFile, UnreadFile } from '../../room-file';
import { download } from '../../../ui/download';
import { showModal } from '../../../ui/modal';
import { isProgress, readProgress, type RoomProgress } from './progress';
import { ticksOf } from './saved-game';
import type { ProgressStore } from './store';

const FAULTS = {
  foreign: 'is not a file of Roomcast progress',
  newer: 'is from a newer Roomcast',
  damaged: 'is damaged',
};

export function exportProgress(store: ProgressStore): void {
  store.refresh();
  download('roomcast-progress.json', `${JSON.stringify(store.progress.value)}\n`);
}

/**
 * Merges a file into the progress, and says how that went. The player's own saved game is
 * replaced only by one that was played for longer, and only if the player agrees.
 */
export async function importProgress(
  store: ProgressStore,
  file: TextFile | UnreadFile,
  /** Of the game's rooms, by id. */
  names: ReadonlyMap<string, string>,
  ask: (lines: readonly string[]) => Promise<boolean | null> = askToReplace,
): Promise<string> {
  const { name } = file;
  if ('error' in file) return `${name} cannot be read. ${file.error}`;
  const theirs = isProgress(file.text) ? readProgress(file.text) : 'foreign';
  if (typeof theirs === 'string') return `${name} ${FAULTS[theirs]}. Nothing has changed.`;

  if (theirs.game !== store.game)
    return `${name} is the progress of another game. Nothing has changed.`;

  const nameOf = (id: string): string => names.get(id) ?? 'a room of the day';
  store.refresh();
  const ours = new Map(Object.entries(store.progress.peek().rooms));
  const rooms = new Map(Object.entries(theirs.rooms));
  const ticks = (id: string): number[] => [ours, rooms].map((side) => ticksOf(side.get(id)?.save));
  const place = (side: typeof ours, id: string): string | undefined =>
    JSON.stringify(side.get(id)?.save?.snapshot);
  const contested = [...rooms.keys()].filter(
    (id) => place(ours, id) && place(rooms, id) && place(ours, id) !== place(rooms, id),
  );
  const further = contested.filter((id) => ticks(id)[1] > ticks(id)[0]);
  const lines = further.map((id) => {
    const [here, there] = ticks(id).map(clockTime);
    return `${nameOf(id)}: ${here} played here, and ${there} in the file.`;
  });
  const replaced = further.length > 0 && (await ask(lines)) ? further : [];

  for (const [id, their] of rooms) {
    const our = ours.get(id);
    if (!our) continue;
    // The later timestamp wins the merge.
    const isTaken = replaced.includes(id) || isOnlyPlace(their, our);
    rooms.set(id, { ...their, at: isTaken ? Math.max(their.at, our.at + 1) : 0 });
  }
  store.add({ rooms: Object.fromEntries(rooms), taught: theirs.taught });
  const kept = contested.filter((id) => !replaced.includes(id)).map(nameOf);
  const but = kept.length > 0 ? ` You keep your own place in ${kept.join(' and ')}.` : '';
  return `${name} has been added to your progress.${but}`;
}

/** Whether only the file has a place in a room, and the room has not been finished here since. */
function isOnlyPlace(their: RoomProgress, our: RoomProgress): boolean {
  const isOnlyCome = !our.save && !our.best;
  return (
    Boolean(their.save ?? their.items) &&
    !our.save &&
    (their.at > our.at || (isOnlyCome && Boolean(their.save)))
  );
}

function askToReplace(lines: readonly string[]): Promise<boolean | null> {
  return showModal<boolean>('The file is further on', (answer) => (
    <>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      <footer>
        <button autofocus onClick={() => answer(false)}>
          Keep my place
        </button>
        <button onClick={() => answer(true)}>Use the file's place</button>
      </footer>
    </>
  ));
}
