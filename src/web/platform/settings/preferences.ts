import { computed } from '@preact/signals';
import { clamp } from '../../../engine/math/units';
import { QUALITIES } from '../render/quality';
import type { StageOptions } from '../render/stage';
import { settings } from './settings';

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
