import type { Thing } from '../world/column';
import { kindOf } from './registry';

/** Each sound that any of some things may emit, once. */
export function soundsEmittedBy(things: readonly Thing[]): Set<string> {
  const sounds = new Set<string>();
  for (const thing of things) {
    const kind = kindOf(thing);
    for (const sound of kind.sounds ?? [])
      if (kind.canEmit?.(thing, sound) ?? true) sounds.add(sound);
  }
  return sounds;
}
