/** What a door, a switch, an exit or a person may ask the player to hold. */
import * as z from 'zod/mini';
import { fieldWithDefault, optionalField } from '../../model/fields';
import type { Fault, Lock } from '../../model/kind';
import { countHeld, holds, isKeyColor, KEY_COLORS, setHeld, type State } from '../../model/state';
import type { World } from '../../world/world';

export const itemNameField = z
  .string()
  .check(
    z.regex(
      /^[^\s,#="]{1,40}$/,
      'Write one word of up to 40 characters, such as "lens". Put the full name in "label".',
    ),
  );

export const needsFields = {
  needs: optionalField(
    z.union([z.enum(KEY_COLORS), itemNameField], "Write a key's colour, or an item's name."),
    'The colour of the key, or the name of the item, that it needs.',
  ),
  consume: fieldWithDefault(
    z.boolean(),
    false,
    'Whether it uses that up. It then never needs another.',
  ),
};

export interface Needs {
  readonly needs?: string;
  readonly consume: boolean;
}

export const PAID = '1 once it has used up what it needs.';

/** Such as "red key", or an item's label. */
export function itemLabel(world: World, item: string): string {
  return isKeyColor(item) ? `${item} key` : (world.items.get(item)?.label ?? item);
}

/** `paid` is the slot that says whether the thing has taken its item already. */
export function lacks({ needs }: Needs, state: State, paid: number): string | null {
  return needs === undefined || state.slots[paid] === 1 || holds(state, needs) ? null : needs;
}

export function whyLacking(fields: Needs, state: State, paid: number, world: World): string | null {
  const item = lacks(fields, state, paid);
  return item === null ? null : `It needs the ${itemLabel(world, item)}`;
}

/** Uses the item up, if the thing does that and has not yet. */
export function pay({ needs, consume }: Needs, state: State, paid: number): void {
  if (needs === undefined || !consume || state.slots[paid] === 1) return;
  state.slots[paid] = 1;
  setHeld(state, needs, countHeld(state, needs) - 1);
}

export function itemLock({ needs }: Needs): Lock | null {
  if (needs === undefined) return null;
  return { item: needs, label: isKeyColor(needs) ? `${needs} key` : needs };
}

export function itemsNeeded({ needs, consume }: Needs): { name: string; isTaken: boolean }[] {
  return needs === undefined ? [] : [{ name: needs, isTaken: consume }];
}

export function nothingToConsume({ needs, consume }: Needs): Fault | null {
  if (!consume || needs !== undefined) return null;
  const message = 'has nothing to use up. Give it "needs", or remove "consume".';
  return { severity: 'error', field: 'consume', message };
}
