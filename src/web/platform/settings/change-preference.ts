import type { Action } from '../input/bindings';
import { RECTANGLE_WIDTHS } from './fields';
import { settings, store } from './settings';

/** Does the actions that change a setting or the screen, and ignores the rest. */
export function changePreference(action: Action): void {
  const { muted, look, rectangleWidth } = settings.value;
  if (action === 'mute') store.change({ muted: !muted });
  if (action === 'look') store.change({ look: look === 'classic' ? 'textured' : 'classic' });
  if (action === 'fullScreen' && document.fullscreenEnabled) {
    const { fullscreenElement, documentElement } = document;
    const change = fullscreenElement
      ? document.exitFullscreen()
      : documentElement.requestFullscreen();
    // Some browsers refuse it for a gamepad's button.
    change.catch(() => undefined);
  }
  if (action === 'narrower' || action === 'wider') {
    const next = RECTANGLE_WIDTHS.indexOf(rectangleWidth) + (action === 'wider' ? 1 : -1);
    store.change({ look: 'classic', rectangleWidth: RECTANGLE_WIDTHS[next] ?? rectangleWidth });
  }
}
