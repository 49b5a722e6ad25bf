import * as z from 'zod/mini';
import { colorField, colorValue } from '../model/fields';
import { defineKind, FLAG, HIDDEN, type Kind } from '../model/kind';
import { countHeld, setHeld, type State } from '../model/state';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { look, shining } from './parts/looks';

/** The name of gems in the inventory. The # keeps it apart from the names of other items. */
export const GEMS = '#gems';

export const gem: Kind = defineKind({
  name: 'gem',
  sounds: ['gem'],
  fields: z.strictObject({ color: z._default(colorField(), '#5fe3d0') }),
  state: { taken: '1 once it is picked up.' },
  ranges: () => [FLAG],
  tally: { name: 'gems', slot: 0 },
  behaviour: () => ({}),
  icons(inventory, world) {
    const count = `${inventory.get(GEMS) ?? 0} of ${gemsIn(world)}`;
    return gemsIn(world) > 0 ? [{ picture: 'gem', label: 'Gems', count }] : [];
  },

  fixture: () => ({ rests: true }),
  looks: ({ color }) => {
    const tint = colorValue(color);
    return [shining(look('gem', tint, 0.18, 0.3, { tint }), tint, 0.4)];
  },
  currentLook: ({ slot }, { slots }) => (slots[slot] ? HIDDEN : 0),

  onEnter(play, thing) {
    const { state, world } = play;
    if (state.slots[thing.slot]) return;
    state.slots[thing.slot] = 1;
    setHeld(state, GEMS, gemsHeld(state) + 1);
    play.emit(thing, 'gem', `Gem ${gemsHeld(state)} of ${gemsIn(world)}`);
  },
});

export function gemsHeld(state: State): number {
  return countHeld(state, GEMS);
}

export function isGemLeft({ kind, slot }: Thing, { slots }: State): boolean {
  return kind === gem.name && slots[slot] === 0;
}

/** Counted once, so that picking one up costs the same however many things there are. */
const totals = new WeakMap<World, number>();

export function gemsIn(world: World): number {
  const total = totals.get(world) ?? world.things.filter(({ kind }) => kind === gem.name).length;
  totals.set(world, total);
  return total;
}
