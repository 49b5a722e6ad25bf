import type { State } from '../../../../engine/model/state';
import { watchedSlots } from '../../../../engine/replay/observe';
import { startState } from '../../../../engine/sim/start';
import type { World } from '../../../../engine/world/world';

/** What play has changed, by name, such as `door@8,2,0.gap:500000;`. */
export function writeMoved(world: World, { slots }: State): string {
  const opening = startState(world).slots;
  return watchedSlots(world)
    .filter(({ slot }) => slots[slot] !== opening[slot])
    .map(({ name, slot }) => `${name}:${slots[slot]};`)
    .join('');
}

/** The opening state with those changes. What the world does not have is passed over. */
export function stateWithMoved(world: World, moved: string): State {
  const state = startState(world);
  const values = new Map(moved.split(';').map((entry) => entry.split(':') as [string, string]));
  for (const { name, slot } of watchedSlots(world)) {
    const value = values.get(name) ?? '';
    if (/^-?\d{1,9}$/.test(value)) state.slots[slot] = Number(value);
  }
  return state;
}
