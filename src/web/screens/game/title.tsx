import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionOf, type Action } from '../../platform/input/bindings';
import { topMenu } from '../../platform/input/menus';
import { bindings } from '../../platform/settings/settings';
import type { Campaign } from './campaign';
import { daysOnOffer, ROOMS, roomToContinue, statusOf } from './rooms';

export type TitleMenu = 'rooms' | 'settings';

const MOVES: readonly (Action | undefined)[] = [
  'forward',
  'back',
  'strafeLeft',
  'strafeRight',
  'turnLeft',
  'turnRight',
];

interface Props {
  readonly campaign: Campaign;
  readonly onMenu: (menu: TitleMenu) => void;
}

export function Title({ campaign, onMenu }: Props): JSX.Element {
  const cover = useRef<HTMLDivElement>(null);
  const play = useRef<HTMLButtonElement>(null);
  const progress = campaign.store.progress.value;
  const hasPlayed = ROOMS.some(({ id }) => progress.rooms[id]);
  const room = campaign.room.value ?? roomToContinue(progress);
  const [day] = daysOnOffer(progress, new Date());

  useLayoutEffect(() => {
    play.current!.focus();
    const startOnKey = (event: KeyboardEvent): void => {
      const { code, key, target, ctrlKey, metaKey, altKey } = event;
      if (topMenu() !== cover.current || ctrlKey || metaKey || altKey) return;
      const isUnfocused = target === document.body;
      if (isUnfocused && (code === 'Enter' || code === 'Space')) return campaign.begin();
      // Down moves the focus into the menu, and there all the arrow keys move the focus.
      const movesFocus = code === 'ArrowDown' || !(isUnfocused || target === play.current);
      if (code.startsWith('Arrow') && movesFocus) return;
      if (!MOVES.includes(actionOf(bindings.peek(), code))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      campaign.begin();
      // Send the key press again with the menu inert, so that the player moves at once.
      cover.current!.inert = campaign.scene.peek() === 'play';
      if (cover.current!.inert) dispatchEvent(new KeyboardEvent('keydown', { code, key }));
    };
    addEventListener('keydown', startOnKey, { capture: true });
    return (): void => removeEventListener('keydown', startOnKey, { capture: true });
  }, []);

  const onClick = (event: MouseEvent): void => {
    if ((event.target as Element).closest('nav')) return;
    campaign.begin();
    // The same click locks the pointer, as one on the picture would.
    const isMouse = (event as PointerEvent).pointerType === 'mouse';
    if (isMouse) campaign.game.value?.view.stage.canvas.click();
  };

  return (
    <div class="cover" data-menu ref={cover} onClick={onClick}>
      <div class="plate">
        <p class="series">Roomcast</p>
        <h1>
          Harrow <br />
          Lodge
        </h1>
        <svg class="ornament" viewBox="0 0 200 24" aria-hidden="true">
          <path d="M0 12h78M122 12h78M91 21V3h18v18H95V7h10v10h-6v-6h2" />
        </svg>
        <p class="subtitle">A survey of a house whose rooms do not add up</p>
        <button class="foremost" ref={play}>
          {hasPlayed ? 'Continue' : 'Play'} {hasPlayed && <small>{room.name}</small>}
        </button>
        <nav class="contents" aria-label="Title">
          <button onClick={() => onMenu('rooms')}>Rooms</button>
          <button onClick={() => campaign.enter(daysOnOffer(progress, new Date())[0])}>
            {campaign.opening.value?.id === day.id ? 'Drawing it…' : day.name}{' '}
            {progress.rooms[day.id] && <small>{statusOf(progress.rooms[day.id])}</small>}
          </button>
          <button onClick={() => onMenu('settings')}>Settings</button>
          <a href="#/edit">Editor</a>
          <a href="#/lab/turner">Lab</a>
        </nav>
      </div>
    </div>
  );
}
