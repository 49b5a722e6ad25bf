import * as z from 'zod/mini';
import { fieldWithDefault } from '../model/fields';
import { defineKind, type Kind, type Play } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/thing';
import { gemsIn } from './gem';
import { look, shining } from './parts/looks';
import { holdsPlayer } from './parts/presence';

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
  isGoal: true,

  looks: () => [
    shining(look('exit', LIGHT, SIZE, SIZE / 2), LIGHT, 1),
    look('exit-shut', 0x6a665e, SIZE, SIZE / 2),
  ],
  currentLook: (thing, state) => (gemsMissing(thing, state) > 0 ? 1 : 0),
  glow: () => ({ color: LIGHT, strength: 0.7, radius: 3, height: SIZE / 2, accent: true }),
  isActive: (thing, state) => gemsMissing(thing, state) <= 0,

  begin({ world, state }, { slot, fields }) {
    if (fields.gems) state.slots[slot] = gemsIn(world);
  },
  onEnter(play, thing) {
    const missing = gemsMissing(thing, play.state);
    if (missing <= 0) return finish(play, thing);
    play.emit(
      thing,
      'exit-shut',
      missing === 1 ? '1 gem is missing' : `${missing} gems are missing`,
    );
    // The last gem may lie in this very cell, and be picked up next.
    play.wake(thing);
  },
  onTick(play, thing) {
    const { state } = play;
    if (!state.finished && holdsPlayer(thing, state) && gemsMissing(thing, state) <= 0) {
      finish(play, thing);
    }
    return false;
  },
});

function gemsMissing({ slot }: Thing, { slots, gems }: State): number {
  return slots[slot] - gems;
}

function finish(play: Play, thing: Thing): void {
  play.state.finished = true;
  play.emit(thing, 'exit');
}
