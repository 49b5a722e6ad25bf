import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionOf, type Action } from '../../platform/input/bindings';
import { hasAttention } from '../../platform/input/frame';
import { topMenu } from '../../platform/input/menus';
import { bindings } from '../../platform/settings/settings';
import { GamePicture } from './game-picture';
import type { Playthrough } from './playthrough';
import { progressIn, statusOf } from './rooms';

export type TitleMenu = 'rooms' | 'credits' | 'settings';

/** A longer word would not fit the title's column at its usual size. */
const LONGEST_WORD = 7;

const MOVES: readonly (Action | undefined)[] = [
  'forward',
  'back',
  'strafeLeft',
  'strafeRight',
  'turnLeft',
  'turnRight',
];

interface Props {
  readonly playthrough: Playthrough;
  readonly onMenu: (menu: TitleMenu) => void;
  /** More entries for its list. */
  readonly children: ComponentChildren;
}

export function Title({ playthrough, onMenu, children }: Props): JSX.Element {
  const cover = useRef<HTMLDivElement>(null);
  const play = useRef<HTMLButtonElement>(null);
  const progress = playthrough.store.progress.value;
  const { doc, locate } = playthrough.source.value;
  const { hasPlayed } = playthrough;
  const room = playthrough.room.value ?? playthrough.toContinue;
  const other = playthrough.otherRooms(progress).at(0);
  const lengths = [
    LONGEST_WORD,
    doc.title.length / 3,
    ...doc.title.split(' ').map(({ length }) => length),
  ];

  useLayoutEffect(() => {
    if (hasAttention()) play.current!.focus();
    const startOnKey = (event: KeyboardEvent): void => {
      const { code, key, target, ctrlKey, metaKey, altKey } = event;
      if (topMenu() !== cover.current || ctrlKey || metaKey || altKey) return;
      const isUnfocused = target === document.body;
      if (isUnfocused && (code === 'Enter' || code === 'Space')) return playthrough.begin();
      // Down moves the focus into the menu, and there all the arrow keys move the focus.
      const movesFocus = code === 'ArrowDown' || !(isUnfocused || target === play.current);
      if (code.startsWith('Arrow') && movesFocus) return;
      if (!MOVES.includes(actionOf(bindings.peek(), code))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      playthrough.begin();
      // Send the key press again with the menu inert, so that the player moves at once.
      cover.current!.inert = playthrough.scene.peek() === 'play';
      if (cover.current!.inert) dispatchEvent(new KeyboardEvent('keydown', { code, key }));
    };
    addEventListener('keydown', startOnKey, { capture: true });
    return (): void => removeEventListener('keydown', startOnKey, { capture: true });
  }, []);

  const onClick = (event: MouseEvent): void => {
    if ((event.target as Element).closest('nav')) return;
    playthrough.begin();
    // The same click locks the pointer, as one on the picture would.
    const isMouse = (event as PointerEvent).pointerType === 'mouse';
    if (isMouse) playthrough.game.value?.view.stage.canvas.click();
  };

  return (
    <div class="cover" data-menu ref={cover} onClick={onClick}>
      <GamePicture class="cover-picture" source={doc.cover} locate={locate} />
      <div class="plate">
        <p class="series">{doc.author}</p>
        <h1 style={{ '--fit': Math.max(0.3, LONGEST_WORD / Math.max(...lengths)) }}>{doc.title}</h1>
        <svg class="ornament" viewBox="0 0 200 24" aria-hidden="true">
          <path d="M0 12h78M122 12h78M91 21V3h18v18H95V7h10v10h-6v-6h2" />
        </svg>
        <p class="subtitle">{doc.subtitle}</p>
        <button class="foremost" ref={play}>
          {hasPlayed ? 'Continue' : 'Play'} {hasPlayed && <small>{playthrough.nameOf(room)}</small>}
        </button>
        <nav class="contents" aria-label="Title">
          <button onClick={() => onMenu('rooms')}>Rooms</button>
          {other && (
            <button onClick={() => playthrough.enter(playthrough.otherRooms(progress)[0])}>
              {playthrough.opening.value?.id === other.id ? 'Drawing it…' : other.name}{' '}
              {progressIn(progress, other) && (
                <small>{statusOf(progressIn(progress, other))}</small>
              )}
            </button>
          )}
          <button onClick={() => onMenu('settings')}>Settings</button>
          {doc.credits !== undefined && <button onClick={() => onMenu('credits')}>Credits</button>}
          {children}
        </nav>
      </div>
    </div>
  );
}
