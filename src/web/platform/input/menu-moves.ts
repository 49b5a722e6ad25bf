/** What the arrow keys and a gamepad do in a menu. `menu-driver.ts` listens for them. */
import { Deferred } from '../deferred';
import { nearestBox, type Direction } from './focus';
import { isShown } from './menus';

const FOCUSABLE =
  'button, a[href], input, select, textarea, summary, [tabindex]:not([tabindex="-1"])';
/** In CSS pixels, for text that has no control to move on to. */
const SCROLL_STEP = 80;

const sounds = new Deferred(() => import('../audio/interface-sounds'));

export function playInterface(name: 'ui-move' | 'ui-select'): void {
  void sounds.load().then((module) => module?.playInterface(name));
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

export function steer(menu: HTMLElement, direction: Direction): void {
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

export function press(menu: HTMLElement): void {
  const control = focusedIn(menu);
  if (!control) return focus(controlsOf(menu).at(0));
  playInterface('ui-select');
  // A script cannot work a select's list, so a press goes round its options.
  if (!(control instanceof HTMLSelectElement)) control.click();
  else adjust(control, control.selectedIndex + 1 < control.length ? 1 : -control.selectedIndex);
}

export function escape(menu: HTMLElement): void {
  const init = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true };
  const isUnclaimed = (focusedIn(menu) ?? menu).dispatchEvent(new KeyboardEvent('keydown', init));
  // The browser closes a dialog only for a real key.
  if (!isUnclaimed || !(menu instanceof HTMLDialogElement)) return;
  if (menu.dispatchEvent(new Event('cancel', { cancelable: true }))) menu.close();
}
