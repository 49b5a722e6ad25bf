import { Deferred } from '../deferred';
import { padBindings } from '../settings/settings';
import type { PadButton } from './bindings';
import { followDevice } from './device';
import type { Direction } from './focus';
import { pad } from './gamepad';
import { isGameBlocked, topMenu } from './menus';
import type * as Moves from './menu-moves';
import './menus.css';

const PRESSABLE = 'button, a[href], summary, input[type=checkbox]';
/** These have their own use for the arrow keys. */
const KEEPS_ARROWS =
  'textarea, [contenteditable], [role=application], input:not([type=range], [type=checkbox], [type=button], [readonly])';
const DIRECTIONS: readonly string[] = ['Up', 'Down', 'Left', 'Right'];

const audioDevice = new Deferred(() => import('../audio/device'));
const moves = new Deferred(() => import('./menu-moves'));

/** Acts at once if `menu-moves.ts` has loaded, and otherwise as soon as it has. */
function move(act: (moves: typeof Moves) => void): void {
  const module = moves.module.peek();
  if (module) act(module);
  else void moves.load().then((loaded) => loaded && act(loaded));
}

/** Lets the arrow keys and a gamepad work every menu (see `menus.ts`). Call it once. */
export function startMenus(): void {
  followDevice();
  pad.start(onPadButton);
  // Dialogs may keep their keys from bubbling, so this listens on the way down.
  document.addEventListener('keydown', onArrowKey, { capture: true });
  document.addEventListener('keydown', onHeldKey, { capture: true });
  document.addEventListener('click', onClick, { capture: true });
}

/** Enter and Space click too. A gamepad's click is a script's, and has sounded already. */
function onClick({ isTrusted, target }: MouseEvent): void {
  const control = target instanceof Element ? target.closest(PRESSABLE) : null;
  if (isTrusted && topMenu()?.contains(control))
    move(({ playInterface }) => playInterface('ui-select'));
}

/** A key that is held presses nothing more, or it would run through each menu that it opens. */
function onHeldKey(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  const isOnControl = target instanceof Element && target.matches(PRESSABLE);
  if (repeat && (key === 'Enter' || key === ' ') && isOnControl && topMenu())
    event.preventDefault();
}

function onArrowKey(event: KeyboardEvent): void {
  const { code, ctrlKey, metaKey, altKey, target } = event;
  if (!code.startsWith('Arrow') || ctrlKey || metaKey || altKey) return;
  const menu = topMenu();
  if (!menu || (target instanceof Element && target.closest(KEEPS_ARROWS))) return;
  event.preventDefault();
  move(({ steer }) => steer(menu, code.slice('Arrow'.length) as Direction));
}

/** True if the button was for a menu. With no game to play, the whole page is one. */
function onPadButton(button: PadButton): boolean {
  audioDevice.module.peek()?.unlockSound();
  const menu = topMenu() ?? (pad.isPlaying ? null : document.body);
  if (!menu) return false;
  const isDialog = menu.matches('dialog, [role$=dialog]');
  const isPassive = pad.isPlaying && !isGameBlocked();
  if (DIRECTIONS.includes(button)) move(({ steer }) => steer(menu, button as Direction));
  else if (button === 'A') move(({ press }) => press(menu));
  else if (isPassive && padBindings.value.rewind.includes(button)) return false;
  else if (button === 'B') move(({ escape }) => escape(menu));
  else if (isPassive) return false;
  else if (button === 'Start') move(({ escape, press }) => (isDialog ? escape : press)(menu));
  return true;
}
