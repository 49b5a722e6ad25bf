import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playScore } from '../../platform/audio/score';
import { SettingsPanel } from '../../player/settings/settings-panel';
import type { Campaign } from './campaign';
import { Coach } from './coach';
import { Ending } from './ending';
import { RoomChoice } from './room-choice';
import type { TitleMenu } from './title';

interface Props {
  readonly campaign: Campaign;
  readonly menu: TitleMenu | null;
  readonly onCloseMenu: () => void;
}

/** All that the game adds to a room beyond its title: music, the coach, the menus and the ending. */
export function Scenes({ campaign, menu, onCloseMenu }: Props): JSX.Element {
  const { store } = campaign;
  const [scene, room, game] = [campaign.scene.value, campaign.room.value, campaign.game.value];
  useEffect(() => playScore(room?.act.score ?? null), [room]);
  useEffect(() => (): void => playScore(null), []);

  return (
    <>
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
      {menu === 'rooms' && <RoomChoice campaign={campaign} onClose={onCloseMenu} />}
      {menu === 'settings' && <SettingsPanel onClose={onCloseMenu} />}
    </>
  );
}
