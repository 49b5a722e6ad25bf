import * as z from 'zod/mini';
import { colorField, colorValue, fieldWithDefault } from '../model/fields';
import { defineKind, HIDDEN, type Kind } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/thing';
import type { World } from '../world/world';
import { look, shining } from './parts/looks';

export const gem: Kind = defineKind({
  name: 'gem',
  summary: 'Picked up on entering its cell, and counted. An exit may ask for all of them.',
  sounds: ['gem'],
  fields: z.strictObject({ color: fieldWithDefault(colorField(), '#5fe3d0', 'Its colour.') }),
  state: { taken: '1 once it is picked up.' },
  tally: { name: 'gems', isFound: ({ slot }, { slots }) => slots[slot] === 1 },

  looks: ({ color }) => {
    const tint = colorValue(color);
    return [shining(look('gem', tint, 0.18, 0.3, { tint }), tint, 0.4)];
  },
  currentLook: ({ slot }, { slots }) => (slots[slot] ? HIDDEN : 0),

  onEnter(play, thing) {
    const { state, world } = play;
    if (state.slots[thing.slot]) return;
    state.slots[thing.slot] = 1;
    state.gems++;
    play.emit(thing, 'gem', `Gem ${state.gems} of ${gemsIn(world)}`);
  },
});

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
