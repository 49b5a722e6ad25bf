import * as z from 'zod/mini';
import { fieldWithDefault } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { gemsHeld, gemsIn, isGemLeft } from './gem';
import { look, shining } from './parts/looks';

const SIZE = 0.9;
const LIGHT = 0xffe9b8;

export const exit: Kind = defineKind({
  name: 'exit',
  summary: 'Entering its cell finishes the map.',
  sounds: ['exit', 'exit-shut'],
  fields: z.strictObject({
    gems: fieldWithDefault(z.boolean(), false, 'Whether it stays shut until every gem is found.'),
  }),
  gameplay: ['gems'],
  state: { price: 'How many gems it asks for.' },
  ranges: (thing, world) => [[gemsNeeded(thing, world), gemsNeeded(thing, world)]],
  isGoal: true,
  behaviour: () => ({}),
  lock: ({ fields }) => (fields.gems ? { all: 'gems' } : null),

  looks: () => [
    shining(look('exit', LIGHT, SIZE, SIZE / 2), LIGHT, 1),
    look('exit-shut', 0x6a665e, SIZE, SIZE / 2),
  ],
  currentLook: (thing, state) => (gemsMissing(thing, state) > 0 ? 1 : 0),
  glow: () => ({ color: LIGHT, strength: 0.7, radius: 3, height: SIZE / 2, accent: true }),
  isActive: (thing, state) => gemsMissing(thing, state) <= 0,

  begin({ world, state }, thing) {
    state.slots[thing.slot] = gemsNeeded(thing, world);
  },
  refit(thing, { slots }, world) {
    slots[thing.slot] = gemsNeeded(thing, world);
  },
  onEnter(play, thing) {
    const { state } = play;
    const missing = gemsMissing(thing, state);
    // Gems in its own cell are picked up in this same step.
    const here = thing.span.things.filter((other) => isGemLeft(other, state)).length;
    if (missing <= here) {
      state.finished = true;
      play.emit(thing, 'exit');
    } else {
      const count = missing - here;
      play.emit(thing, 'exit-shut', count === 1 ? '1 gem is missing' : `${count} gems are missing`);
    }
  },
});

function gemsNeeded({ fields }: Thing<{ gems: boolean }>, world: World): number {
  return fields.gems ? gemsIn(world) : 0;
}

function gemsMissing({ slot }: Thing, state: State): number {
  return state.slots[slot] - gemsHeld(state);
}
