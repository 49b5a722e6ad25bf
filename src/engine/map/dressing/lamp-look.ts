import { lamp as lampKind } from '../../things/lamp';
import { uniformLook, type Look } from '../../world/look';
import type { LampDesign } from '../../world/style';

const looks = new WeakMap<LampDesign, Look | null>();

/** Null for light alone. */
export function lookOf(design: LampDesign): Look | null {
  if (!looks.has(design)) {
    const lit = lampKind.looks?.(design.fields).at(-1);
    looks.set(design, lit ? uniformLook(lit) : null);
  }
  return looks.get(design) ?? null;
}
