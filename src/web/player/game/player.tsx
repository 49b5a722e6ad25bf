import type { Signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { exitsOf } from '../../../engine/game/leaving';
import type { GameDoc } from '../../../engine/game/read';
import { colorValue } from '../../../engine/model/fields';
import { cssColor } from '../../platform/css-color';
import { Deferred } from '../../platform/deferred';
import { reducedMotion } from '../../platform/settings/settings';
import { QuietButton } from '../../ui/buttons';
import { LoadFailure } from '../../ui/failures';
import type { RoomProps } from '../room';
import { Playthrough } from './playthrough';
import type { GameRoom } from './rooms';
import type { Progress } from './save/progress';
import { sourceOf, type GameSource } from './source';
import { Title, type TitleMenu } from './title';
import './game.css';

const scenes = new Deferred(() => import('./scenes'));

export interface PlayerProps extends Pick<
  RoomProps,
  'children' | 'featured' | 'extras' | 'onOpen'
> {
  /** A new one with the same name is taken as a new version of the game. */
  readonly source: GameSource;
  /** `Room`, with whatever this page can add to it. */
  readonly Room: ComponentType<RoomProps>;
  /** Rooms on offer that are not the game's own. The first is on the title. */
  readonly otherRooms?: (progress: Progress) => GameRoom[];
  /** More for the title's list, and for the ending. */
  readonly entries?: (playthrough: Playthrough) => ComponentChildren;
  readonly afterEnding?: ComponentChildren;
  readonly firstMenu?: TitleMenu;
  /** Whether a dropped map has a button that leads back to a lone map. */
  readonly returnsToLone?: boolean;
}

/** The one player: of the site's game, a link, an exported page, and what `roomcast play` serves. */
export function Player(props: PlayerProps): JSX.Element {
  const [guest, setGuest] = useState<GameSource | null>(null);
  const { source, Room } = props;
  // A game that is saved with errors comes as a lone file, and is still the same game.
  const name = useRef('');
  if (!source.lone || !('error' in source.lone.file))
    name.current = source.lone ? '' : source.doc.game;
  if (!guest) return <Game key={name.current} {...props} onGame={setGuest} />;
  const back = (): JSX.Element => <button onClick={() => setGuest(null)}>Close this game</button>;
  return <Game key={guest} source={guest} Room={Room} entries={back} onGame={setGuest} />;
}

/** One `<Room>` lies behind the title and is then played, so starting loads nothing. */
function Game(
  props: PlayerProps & { readonly onGame: (dropped: GameSource) => void },
): JSX.Element {
  const { source, Room, otherRooms, entries, afterEnding, firstMenu = null, onGame } = props;
  const [leaving] = useState(() => new AbortController());
  const playthrough = useMemo(() => new Playthrough(source, leaving.signal, otherRooms), []);
  const [menu, setMenu] = useState<TitleMenu | null>(firstMenu);
  const { inbox, store, isLone } = playthrough;
  const [scene, room, next] = [
    playthrough.scene.value,
    playthrough.room.value,
    playthrough.next.value,
  ];
  const { doc, lone } = playthrough.source.value;
  const closeMenu = (): void => setMenu(null);

  useLayoutEffect(() => (): void => leaving.abort(), []);
  useLayoutEffect(() => (scene === 'title' ? undefined : closeMenu()), [scene]);
  useLayoutEffect(() => playthrough.follow(source), [source]);
  useLayoutEffect(() => applyColors(doc), [doc]);
  inbox.onGame = (arrival): void => {
    const dropped = sourceOf(arrival);
    if (dropped.lone) inbox.arrival.value = dropped.lone;
    else onGame(dropped);
  };

  // The title's menus open even if no frame can be drawn.
  if (menu ?? scene === 'intro') void scenes.load();
  const Scenes = scenes.module.value?.Scenes;
  const isStill =
    reducedMotion.value || menu !== null || scene !== 'title' || doc.cover !== undefined;
  const label = next === 'ending' ? 'The ending' : 'Next room';
  const game = playthrough.game.value;
  const isGuest = !room && inbox.arrival.value?.file !== lone?.file;
  const hasNoExit = room && game && !isLone && exitsOf(game.recorder.world).length === 0;
  const isLast = room?.number === doc.rooms.length;
  const walksOn = hasNoExit && (!isLast || doc.ending !== undefined);
  return (
    <main class="play">
      <Room
        inbox={inbox}
        hud={room ? doc.hud : undefined}
        backdrop={scene === 'play' || scene === 'watch' ? undefined : isStill ? 'still' : 'drift'}
        onOpen={props.onOpen}
        onPlay={playthrough.onPlay}
        onWatch={playthrough.onWatch}
        onFinish={playthrough.onFinish}
        onLeave={
          !isLone || (isGuest && props.returnsToLone) ? (): void => playthrough.goHome() : undefined
        }
        onward={next ? { label, go: () => playthrough.goOn() } : undefined}
        upcoming={playthrough.upcoming.value}
        featured={props.featured}
        extras={
          <>
            {walksOn && (
              <QuietButton onClick={() => playthrough.goOn()}>
                {isLast ? 'The ending' : 'Next room'}
              </QuietButton>
            )}
            {props.extras}
          </>
        }
      >
        {scene === 'title' && (
          <Title playthrough={playthrough} onMenu={setMenu}>
            {entries?.(playthrough)}
          </Title>
        )}
        {Scenes && (
          <Scenes
            playthrough={playthrough}
            menu={menu}
            onCloseMenu={closeMenu}
            afterEnding={afterEnding}
          />
        )}
        {scenes.hasFailed.value && !isLone && <LoadFailure />}
        <Notice
          notice={playthrough.notice.value ? playthrough.notice : store.notice}
          fades={scene === 'play'}
        />
        {props.children}
      </Room>
    </main>
  );
}

/** Gives the page a game's colours, and returns a function that takes them off. */
function applyColors({ colors: { accent, background, text } = {} }: GameDoc): () => void {
  const { style } = document.documentElement;
  const chosen = {
    '--brass': accent,
    '--night': background,
    '--panel': background,
    '--text': text,
    '--faded': text,
  };
  for (const [name, color] of Object.entries(chosen)) {
    if (color !== undefined) style.setProperty(name, cssColor(colorValue(color)));
  }
  return (): void => Object.keys(chosen).forEach((name) => style.removeProperty(name));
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
