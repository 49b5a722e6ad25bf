import { computed } from '@preact/signals';
import { clamp } from '../../../engine/math/units';
import type { Action } from '../input/bindings';
import { QUALITIES } from '../render/quality';
import type { StageOptions } from '../render/stage';
import { RECTANGLE_WIDTHS } from './fields';
import { settings, store } from './settings';

function readAddress(): Partial<StageOptions> {
  const query = new URLSearchParams(location.search);
  const quality = QUALITIES.find((tier) => tier === query.get('quality')?.toLowerCase());
  const scale = Number(query.get('scale'));
  return { ...(quality && { quality }), ...(scale > 0 && { scale: clamp(scale, 0.05, 8) }) };
}

/** The address may fix the quality tier and the render scale. That is never stored. */
export const FIXED_BY_ADDRESS = readAddress();

export const stageOptions = computed((): StageOptions => {
  const { quality, scale, look, rectangleWidth, fov, brightness } = settings.value;
  return { quality, scale, look, rectangleWidth, fov, brightness, ...FIXED_BY_ADDRESS };
});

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
