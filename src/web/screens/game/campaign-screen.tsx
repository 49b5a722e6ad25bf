import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playScore } from '../../platform/audio/score';
import { OpenRoom } from '../../player/open-room';
import { SettingsPanel } from '../../player/settings/settings-panel';
import { reducedMotion } from '../../platform/settings/settings';
import { Campaign } from './campaign';
import { Coach } from './coach';
import { Ending } from './ending';
import { RoomChoice } from './room-choice';
import { ROOMS } from './rooms';
import { Title, type TitleMenu } from './title';
import './campaign.css';
import type { Signal } from '@preact/signals';
import { QuietButton } from '../../ui/buttons';

/** The game. One `<Room>` lies behind the title and is then played, so starting loads nothing. */
export function CampaignScreen(): JSX.Element {
  const [leaving] = useState(() => new AbortController());
  const [campaign] = useState(() => new Campaign(leaving.signal));
  const [menu, setMenu] = useState<TitleMenu | null>(null);
  const { inbox, store } = campaign;
  const [scene, room, game] = [campaign.scene.value, campaign.room.value, campaign.game.value];
  const closeMenu = (): void => setMenu(null);

  useLayoutEffect(() => (): void => leaving.abort(), []);
  useLayoutEffect(closeMenu, [scene]);
  useEffect(() => playScore(room?.act.score ?? null), [room]);
  useEffect(() => (): void => playScore(null), []);

  const isStill = reducedMotion.value || menu !== null || scene === 'ending';
  const label = room === ROOMS.at(-1) ? 'The last word' : 'Next room';
  return (
    <main class="play">
      <OpenRoom
        inbox={inbox}
        backdrop={scene === 'play' || scene === 'watch' ? undefined : isStill ? 'still' : 'drift'}
        onPlay={campaign.onPlay}
        onWatch={campaign.onWatch}
        onFinish={campaign.onFinish}
        onLeave={() => campaign.toTitle()}
        onward={room ? { label, go: () => campaign.goOn() } : undefined}
      >
        {scene === 'title' && <Title campaign={campaign} onMenu={setMenu} />}
        {scene === 'play' && room && game && (
          <>
            <header class="room-name" key={room.id}>
              <p>
                {room.act.name} · {room.number}
              </p>
              <h1>{room.name}</h1>
            </header>
            <Coach key={game} game={game} store={store} />
          </>
        )}
        {scene === 'ending' && (
          <Ending progress={store.progress.value} onClose={() => campaign.toTitle()} />
        )}
        {menu === 'rooms' && <RoomChoice campaign={campaign} onClose={closeMenu} />}
        {menu === 'settings' && <SettingsPanel onClose={closeMenu} />}
        <Notice
          notice={campaign.notice.value ? campaign.notice : store.notice}
          fades={scene === 'play'}
        />
      </OpenRoom>
    </main>
  );
}

const READING_MS = 15_000;

interface NoticeProps {
  readonly notice: Signal<string | null>;
  /** Whether it goes by itself, since a player has no pointer to close it with. */
  readonly fades: boolean;
}

function Notice({ notice, fades }: NoticeProps): JSX.Element | null {
  const close = (): void => void (notice.value = null);
  useEffect(() => {
    const timer = fades && notice.value ? setTimeout(close, READING_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [notice.value, fades]);

  if (!notice.value) return null;
  return (
    <div class="save-notice paper" role="alert">
      <p>{notice.value}</p>
      <QuietButton onClick={close}>Close</QuietButton>
    </div>
  );
}
