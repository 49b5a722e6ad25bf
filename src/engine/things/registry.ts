import type { Kind } from '../model/kind';
import type { Thing } from '../world/column';
import * as kinds from './kinds';
import { withOwnPicture } from './parts/own-picture';

/** Every kind by its name, in alphabetical order. */
export const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.values(kinds)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((kind) => [kind.name, withOwnPicture(kind)]),
);

export function kindOf(thing: Thing): Kind {
  return KINDS.get(thing.kind) as Kind;
}

/** Whether a thing is there to light the room. A gem only glows. */
export function isLamp(thing: Thing): boolean {
  const glow = kindOf(thing).glow?.(thing.fields);
  return Boolean(glow && !glow.accent);
}
