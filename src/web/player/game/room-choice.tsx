import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FileButton } from '../../ui/buttons';
import { readText } from '../import/read-file';
import { Modal } from '../menus/modal';
import { GamePicture } from './game-picture';
import type { Playthrough } from './playthrough';
import { hasEnded, progressIn, statusOf, unlockedAmong } from './rooms';
import type { RoomProgress } from './save/progress';
import { exportProgress } from './save/transfer';

interface Props {
  readonly playthrough: Playthrough;
  readonly onClose: () => void;
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

export function RoomChoice({ playthrough, onClose }: Props): JSX.Element {
  const [status, setStatus] = useState('');
  const { store, rooms, toContinue } = playthrough;
  const { doc, locate } = playthrough.source.value;
  const [progress, summaries] = [store.progress.value, playthrough.summaries.value];
  useEffect(() => void playthrough.summarize(), []);
  const open = new Set(
    doc.unlocked
      ? rooms
      : unlockedAmong(rooms, progress, ({ id }) => summaries.get(id)?.hasExit ?? true),
  );
  const importFile = async ([file]: readonly File[]): Promise<void> =>
    setStatus(await playthrough.saves.importProgress(await readText(file)));

  return (
    <Modal title="Rooms" class="room-choice" onClose={onClose}>
      <div class="acts">
        {[...new Set(rooms.map(({ act }) => act))].map((act) => (
          <section>
            {act && (
              <h3>
                <span>{NUMERALS[doc.acts!.indexOf(act)] ?? doc.acts!.indexOf(act) + 1}</span>{' '}
                {act.title}
              </h3>
            )}
            <ol>
              {rooms
                .filter((room) => room.act === act)
                .map((room) => (
                  <li>
                    <button
                      disabled={!open.has(room)}
                      autofocus={room === toContinue}
                      onClick={() => playthrough.enter(room)}
                    >
                      <GamePicture
                        source={doc.pictures?.[room.file]}
                        locate={locate}
                        loading="lazy"
                      />
                      <strong>{playthrough.nameOf(room)}</strong>
                      {(open.has(room) ? linesOf(progressIn(progress, room)) : ['Locked']).map(
                        (line) => (
                          <small>{line}</small>
                        ),
                      )}
                    </button>
                  </li>
                ))}
            </ol>
          </section>
        ))}
      </div>
      <footer>
        <button onClick={onClose}>Back</button>
        {playthrough
          .otherRooms(progress)
          .slice(1)
          .map((room) => (
            <button onClick={() => playthrough.enter(room)}>{room.name}</button>
          ))}
        {hasEnded(rooms, progress) && (
          <button onClick={() => (playthrough.scene.value = 'ending')}>The ending</button>
        )}
        <button onClick={() => exportProgress(store)}>Export progress</button>
        <FileButton label="Import progress…" onFiles={(files) => void importFile(files)} />
      </footer>
      <p class="remark" role="status">
        {status}
      </p>
    </Modal>
  );
}

function linesOf(played: RoomProgress | undefined): string[] {
  const { gems = [0, 0], secrets = [0, 0] } = played?.best ?? {};
  const finds = Object.entries({ Gems: gems, Secrets: secrets }).flatMap(([name, tally]) =>
    tally[1] > 0 ? `${name} ${tally.join('/')}` : [],
  );
  return [statusOf(played), ...(finds.length > 0 ? [finds.join(' · ')] : [])];
}
