import { signal } from '@preact/signals';
import { clamp } from '../../engine/math/units';
import type { Action } from '../input/bindings';
import { QUALITIES } from '../render/quality';
import { DEFAULT_STAGE_OPTIONS, type StageOptions } from '../render/stage';

const RECTANGLE_WIDTHS = [1, 2, 4, 8, 12, 20, 32, 48, 80, 128];

/** The address may fix the quality tier and the render scale. */
function fixedByAddress(): Partial<StageOptions> {
  const query = new URLSearchParams(location.search);
  const quality = QUALITIES.find((tier) => tier === query.get('quality')?.toLowerCase());
  const scale = Number(query.get('scale'));
  return { ...(quality && { quality }), ...(scale > 0 && { scale: clamp(scale, 0.05, 8) }) };
}

export const stageOptions = signal<StageOptions>({ ...DEFAULT_STAGE_OPTIONS, ...fixedByAddress() });
export const muted = signal(false);

/** Does the actions that change a preference, and ignores the rest. */
export function changePreference(action: Action): void {
  const options = stageOptions.value;
  if (action === 'mute') muted.value = !muted.value;
  if (action === 'look') {
    stageOptions.value = { ...options, look: options.look === 'classic' ? 'textured' : 'classic' };
  }
  if (action === 'narrower' || action === 'wider') {
    const next = RECTANGLE_WIDTHS.indexOf(options.rectangleWidth) + (action === 'wider' ? 1 : -1);
    const rectangleWidth = RECTANGLE_WIDTHS[clamp(next, 0, RECTANGLE_WIDTHS.length - 1)];
    stageOptions.value = { ...options, look: 'classic', rectangleWidth };
  }
}
