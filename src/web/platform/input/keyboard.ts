import { bindings } from '../settings/settings';
import { actionOf } from './bindings';
import type { Buttons } from './buttons';
import { isGameBlocked, topMenu } from './menus';

const TYPING = 'input:not([type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary';

export function listenToKeyboard(buttons: Buttons, signal: AbortSignal): void {
  // A key that closes a menu has done so by the time it bubbles up, so the menu is looked for first.
  let isForMenu = false;
  const lookForMenu = ({ code, isTrusted }: KeyboardEvent): void => {
    const isMenuKey = code.startsWith('Arrow') || (code === 'Escape' && !isTrusted);
    isForMenu = isGameBlocked() || (isMenuKey && topMenu() !== null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // No key-up arrives for keys that are let go while Meta is held.
    if (event.metaKey) buttons.releaseAll();
    const action = actionOf(bindings.peek(), event.code);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isForMenu || belongsToPage(event)) return;
    event.preventDefault();
    if (event.repeat) buttons.hold(event.code, action);
    else buttons.press(event.code, action);
  };
  addEventListener('keydown', lookForMenu, { signal, capture: true });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => buttons.letGo(code), { signal, capture: true });
  addEventListener('blur', () => buttons.releaseAll(), { signal });
  document.addEventListener('visibilitychange', () => buttons.releaseAll(), { signal });
}

/** Whether the key is meant for an open menu, or for the control that has the focus. */
export function belongsToPage({ target, code }: KeyboardEvent): boolean {
  if (isGameBlocked()) return true;
  if (!(target instanceof Element)) return false;
  const presses = code === 'Space' || code === 'Enter';
  return target.closest(presses ? `${TYPING}, ${PRESSABLE}` : TYPING) !== null;
}
