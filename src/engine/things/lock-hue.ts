import type { Span } from '../world/column';
import { KEY_HUES } from './key';
import { kindOf } from './registry';

const HUES = new Map(Object.entries(KEY_HUES));

/** The colour of the key that opens what stands in a span, or null if it takes no key. */
export function lockHue({ things }: Span): number | null {
  for (const thing of things) {
    const lock = kindOf(thing).lock?.(thing);
    if (lock && 'item' in lock) return HUES.get(lock.item) ?? null;
  }
  return null;
}
