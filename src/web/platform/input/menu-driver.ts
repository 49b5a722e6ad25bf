import { Deferred } from '../deferred';
import { padBindings } from '../settings/settings';
import type { PadButton } from './bindings';
import { followDevice } from './device';
import { nearestBox, type Direction } from './focus';
import { pad } from './gamepad';
import { isGameBlocked, isShown, topMenu } from './menus';
import './menus.css';

const FOCUSABLE =
  'button, a[href], input, select, textarea, summary, [tabindex]:not([tabindex="-1"])';
const PRESSABLE = 'button, a[href], summary, input[type=checkbox]';
/** These have their own use for the arrow keys. */
const KEEPS_ARROWS =
  'textarea, [contenteditable], [role=application], input:not([type=range], [type=checkbox], [type=button], [readonly])';
const DIRECTIONS: readonly string[] = ['Up', 'Down', 'Left', 'Right'];
/** In CSS pixels, for text that has no control to move on to. */
const SCROLL_STEP = 80;

const audioDevice = new Deferred(() => import('../audio/device'));
const sounds = new Deferred(() => import('../audio/interface-sounds'));

function playInterface(name: 'ui-move' | 'ui-select'): void {
  void sounds.load().then((module) => module?.playInterface(name));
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
  if (isTrusted && topMenu()?.contains(control)) playInterface('ui-select');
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
  steer(menu, code.slice('Arrow'.length) as Direction);
}

/** True if the button was for a menu. With no game to play, the whole page is one. */
function onPadButton(button: PadButton): boolean {
  audioDevice.module.peek()?.unlockSound();
  const menu = topMenu() ?? (pad.isPlaying ? null : document.body);
  if (!menu) return false;
  const isDialog = menu.matches('dialog, [role$=dialog]');
  const isPassive = pad.isPlaying && !isGameBlocked();
  if (DIRECTIONS.includes(button)) steer(menu, button as Direction);
  else if (button === 'A') press(menu);
  else if (isPassive && padBindings.value.rewind.includes(button)) return false;
  else if (button === 'B') escape(menu);
  else if (isPassive) return false;
  else if (button === 'Start') (isDialog ? escape : press)(menu);
  return true;
}

function controlsOf(menu: HTMLElement): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) =>
      isShown(control) &&
      !control.matches(':disabled') &&
      getComputedStyle(control).visibility === 'visible',
  );
}

function focusedIn(menu: HTMLElement): HTMLElement | undefined {
  return controlsOf(menu).find((control) => control === document.activeElement);
}

function steer(menu: HTMLElement, direction: Direction): void {
  const controls = controlsOf(menu);
  const from = focusedIn(menu);
  if (!from) return focus(controls.at(0));
  const isSideways = direction === 'Left' || direction === 'Right';
  const step = direction === 'Right' || direction === 'Down' ? 1 : -1;
  if (isSideways && adjust(from, step)) return playInterface('ui-move');

  const nearest = (among: HTMLElement[]): HTMLElement | undefined => {
    const boxes = among.map((control) => control.getBoundingClientRect());
    return among[nearestBox(from.getBoundingClientRect(), boxes, direction)];
  };
  // What has scrolled out of sight lies under its neighbours, so a list is finished before it is left.
  const scroller = scrollerOf(from, menu);
  const next =
    nearest(controls.filter((control) => scroller.contains(control))) ?? nearest(controls);
  if (next || isSideways) return focus(next);
  const { scrollTop } = scroller;
  scroller.scrollBy({ top: step * SCROLL_STEP, behavior: 'instant' });
  if (scroller.scrollTop === scrollTop) focus(controls.at(step > 0 ? 0 : -1));
}

function scrollerOf(control: HTMLElement, menu: HTMLElement): HTMLElement {
  let box = control;
  const scrolls = (): boolean =>
    box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);
  while (box !== menu && !scrolls()) box = box.parentElement!;
  return box;
}

function focus(control: HTMLElement | undefined): void {
  if (!control) return;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  playInterface('ui-move');
}

/** Moves a slider or a select by a step. False for any other control. */
function adjust(control: HTMLElement, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    if (control.options[control.selectedIndex + step]) control.selectedIndex += step;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.valueAsNumber += step * (Number(control.step) || 1);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function press(menu: HTMLElement): void {
  const control = focusedIn(menu);
  if (!control) return focus(controlsOf(menu).at(0));
  playInterface('ui-select');
  // A script cannot work a select's list, so a press goes round its options.
  if (!(control instanceof HTMLSelectElement)) control.click();
  else adjust(control, control.selectedIndex + 1 < control.length ? 1 : -control.selectedIndex);
}

function escape(menu: HTMLElement): void {
  const init = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true };
  const isUnclaimed = (focusedIn(menu) ?? menu).dispatchEvent(new KeyboardEvent('keydown', init));
  // The browser closes a dialog only for a real key.
  if (!isUnclaimed || !(menu instanceof HTMLDialogElement)) return;
  if (menu.dispatchEvent(new Event('cancel', { cancelable: true }))) menu.close();
}
