import type { Span } from '../world/column';
import { KEY_HUES } from './key';
import { kindOf } from './registry';

/** The colour of the key that opens what stands in a span, or null if it takes no key. */
export function lockHue({ things }: Span): number | null {
  for (const thing of things) {
    const lock = kindOf(thing).lock?.(thing);
    if (lock && 'key' in lock) return KEY_HUES[lock.key];
  }
  return null;
}
