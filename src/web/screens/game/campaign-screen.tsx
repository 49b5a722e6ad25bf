import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Deferred } from '../../platform/deferred';
import { OpenRoom } from '../../player/open-room';
import { reducedMotion } from '../../platform/settings/settings';
import { Campaign } from './campaign';
import { ROOMS } from './rooms';
import { Title, type TitleMenu } from './title';
import './campaign.css';
import type { Signal } from '@preact/signals';
import { QuietButton } from '../../ui/buttons';
import { LoadFailure } from '../../ui/failures';

const scenes = new Deferred(() => import('./scenes'));

/** The game. One `<Room>` lies behind the title and is then played, so starting loads nothing. */
export function CampaignScreen(): JSX.Element {
  const [leaving] = useState(() => new AbortController());
  const [campaign] = useState(() => new Campaign(leaving.signal));
  const [menu, setMenu] = useState<TitleMenu | null>(null);
  const { inbox, store } = campaign;
  const [scene, room] = [campaign.scene.value, campaign.room.value];
  const closeMenu = (): void => setMenu(null);

  useLayoutEffect(() => (): void => leaving.abort(), []);
  useLayoutEffect(closeMenu, [scene]);

  // The title's menus open even if no frame can be drawn.
  if (menu) void scenes.load();
  const Scenes = scenes.module.value?.Scenes;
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
        {Scenes && <Scenes campaign={campaign} menu={menu} onCloseMenu={closeMenu} />}
        {scenes.hasFailed.value && <LoadFailure />}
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
