import { signal } from '@preact/signals';
import { QUALITIES, type Quality } from '../../../engine/paint/palette';

/** Whether this page has drawn a room yet. What is not needed for that waits for it. */
export const hasDrawn = signal(false);

export { QUALITIES, type Quality };

export const LOOKS = ['textured', 'classic'] as const;

/** How a room is drawn. */
export interface RenderMode {
  readonly quality: Quality;
  /** `classic` draws the caster's own rectangles, unjoined, in flat colours. */
  readonly look: (typeof LOOKS)[number];
}
