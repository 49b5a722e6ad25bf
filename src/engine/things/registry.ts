import type { Kind } from '../model/kind';
import { Supplied } from '../model/supplied';
import type { Thing } from '../world/column';
import * as commonKinds from './common-kinds';
import { withOwnPicture } from './parts/own-picture';

export const COMMON_KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.values(commonKinds).map((kind) => [kind.name, withOwnPicture(kind)]),
);

/** Code that no first frame runs imports `KINDS` from `all-kinds.ts` instead. */
export const allKinds = new Supplied<ReadonlyMap<string, Kind>>('things');

export function kindNamed(name: string): Kind | undefined {
  return COMMON_KINDS.get(name) ?? allKinds.get().get(name);
}

export function kindOf(thing: Thing): Kind {
  return kindNamed(thing.kind) as Kind;
}

/** In alphabetical order. The kinds of every map that has been read are among them. */
export function kindsAtHand(): Kind[] {
  return [...(allKinds.peek() ?? COMMON_KINDS).values()];
}
