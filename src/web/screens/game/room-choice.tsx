import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readText } from '../../player/import/read-file';
import { Modal } from '../../player/menus/modal';
import { FileButton } from '../../ui/buttons';
import type { Campaign } from './campaign';
import { pictureOf } from './room-pictures';
import {
  daysOnOffer,
  ACTS,
  isUnlocked,
  ROOMS,
  roomToContinue,
  statusOf,
  type CampaignRoom,
} from './rooms';
import type { Progress } from './save/progress';
import { exportProgress } from './save/transfer';

interface Props {
  readonly campaign: Campaign;
  readonly onClose: () => void;
}

export function RoomChoice({ campaign, onClose }: Props): JSX.Element {
  const [status, setStatus] = useState('');
  const { store } = campaign;
  const progress = store.progress.value;
  const earlierDay = daysOnOffer(progress, new Date()).at(1);
  const importFile = async ([file]: readonly File[]): Promise<void> =>
    setStatus(await campaign.importProgress(await readText(file)));

  return (
    <Modal title="Rooms" class="room-choice" onClose={onClose}>
      <div class="acts">
        {ACTS.map((act) => (
          <section>
            <h3>
              <span>{act.numeral}</span> {act.name}
            </h3>
            <ol>
              {ROOMS.filter((room) => room.act === act).map((room) => (
                <li>
                  <button
                    disabled={!isUnlocked(room, progress)}
                    autofocus={room === roomToContinue(progress)}
                    onClick={() => campaign.enter(room)}
                  >
                    <img src={pictureOf(room)} alt="" width={384} height={216} loading="lazy" />
                    <strong>{room.name}</strong>
                    {linesOf(room, progress).map((line) => (
                      <small>{line}</small>
                    ))}
                  </button>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      <footer>
        <button onClick={onClose}>Back</button>
        {earlierDay && (
          <button onClick={() => campaign.enter(earlierDay)}>{earlierDay.name}</button>
        )}
        {progress.rooms[ROOMS.at(-1)!.id]?.best && (
          <button onClick={() => (campaign.scene.value = 'ending')}>The ending</button>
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

function linesOf(room: CampaignRoom, progress: Progress): string[] {
  if (!isUnlocked(room, progress)) return ['Locked'];
  const played = progress.rooms[room.id] ?? { at: 0 };
  const { best } = played;
  const finds = best ? [`Gems ${best.gems.join('/')} · Secrets ${best.secrets.join('/')}`] : [];
  return [statusOf(played), ...finds];
}
