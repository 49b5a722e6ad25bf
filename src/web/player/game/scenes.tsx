import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { filesOf } from '../../../engine/map/named-files';
import { playScore } from '../../platform/audio/score';
import { builtInSound, ownSound, type Sound } from '../../platform/audio/sounds';
import { SettingsPanel } from '../settings/settings-panel';
import { Coach } from './coach';
import { reportPlay, tellParent } from './embedding';
import { Credits, Ending, Intro } from './pages';
import type { Playthrough } from './playthrough';
import { RoomChoice } from './room-choice';
import type { GameSource } from './source';
import type { TitleMenu } from './title';

interface Props {
  readonly playthrough: Playthrough;
  readonly menu: TitleMenu | null;
  readonly onCloseMenu: () => void;
  readonly afterEnding: ComponentChildren;
}

function musicNamed(name: string | undefined, { doc, locate }: GameSource): Sound | null {
  if (name === undefined || name === 'none') return null;
  const own = filesOf({ textures: {}, sounds: doc.sounds }).find((file) => file.name === name);
  return own ? ownSound(own, { locate, complain: () => undefined }) : builtInSound(`score-${name}`);
}

/** All that a game adds to a room beyond its title: music, the coach, the menus and its own words. */
export function Scenes({ playthrough, menu, onCloseMenu, afterEnding }: Props): JSX.Element {
  const { store, isLone } = playthrough;
  const source = playthrough.source.value;
  const [scene, room, game] = [
    playthrough.scene.value,
    playthrough.room.value,
    playthrough.game.value,
  ];
  const music = room ? (room.act?.music ?? source.doc.music) : undefined;
  useEffect(() => playScore(musicNamed(music, source)), [music, source]);
  useEffect(() => (): void => playScore(null), []);

  const played = scene === 'play' ? game : null;
  const name = room?.file ?? playthrough.inbox.open?.file.name ?? '';
  const isFinished = isLone
    ? typeof played?.view.readout.finishedTicks.value === 'number'
    : playthrough.next.value === 'ending';
  useLayoutEffect(
    () => (played ? (tellParent('room', name), reportPlay(played)) : undefined),
    [played],
  );
  useEffect(
    () => void (isFinished && tellParent('finished', isLone ? name : source.doc.game)),
    [isFinished],
  );

  return (
    <>
      {played && room && !isLone && (
        <>
          <header
            class="room-name"
            key={room.id}
            onAnimationEnd={({ currentTarget }) => (currentTarget.hidden = true)}
          >
            {playthrough.rooms.length > 1 && (
              <p>{room.act ? `${room.act.title} · ${room.number}` : `Room ${room.number}`}</p>
            )}
            <h1>{playthrough.nameOf(room)}</h1>
          </header>
          <Coach
            key={played}
            game={played}
            store={store}
            hasHints={source.doc.hud?.includes('hints') ?? true}
          />
        </>
      )}
      {scene === 'intro' && <Intro playthrough={playthrough} onClose={() => playthrough.begin()} />}
      {scene === 'ending' && (
        <Ending playthrough={playthrough} onClose={() => playthrough.goHome()}>
          {afterEnding}
        </Ending>
      )}
      {menu === 'rooms' && <RoomChoice playthrough={playthrough} onClose={onCloseMenu} />}
      {menu === 'credits' && <Credits playthrough={playthrough} onClose={onCloseMenu} />}
      {menu === 'settings' && <SettingsPanel onClose={onCloseMenu} />}
    </>
  );
}
