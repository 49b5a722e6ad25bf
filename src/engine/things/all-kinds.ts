import type { Kind } from '../model/kind';
import * as kinds from './kinds';
import { withOwnPicture } from './parts/own-picture';
import { allKinds, COMMON_KINDS } from './registry';

/** Every kind by its name, in alphabetical order. */
export const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.values(kinds)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((kind) => [kind.name, COMMON_KINDS.get(kind.name) ?? withOwnPicture(kind)]),
);

allKinds.supply(KINDS);
