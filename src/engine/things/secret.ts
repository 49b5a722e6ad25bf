import * as z from 'zod/mini';
import { toUnits } from '../math/units';
import { defineKind, FLAG, type Kind, type Play } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import { wiresField } from './parts/fields';
import { isPowered, isWired, tooFewWires, wireLock } from './parts/wiring';

const HEIGHT = 0;
const FOUND = 1;

/** Units a tick. */
const SPEED = toUnits(0.02);

export const secret: Kind = defineKind({
  name: 'secret',
  sounds: ['secret'],
  fields: z.strictObject({
    material: z.optional(z.string()),
    wires: wiresField,
  }),
  gameplay: ['wires'],
  state: {
    height: 'How tall it still is, in millionths of a cell.',
    found: '1 once it has begun to sink.',
  },
  ranges: ({ span }) => [[0, span.ceiling - span.floor], FLAG],
  tally: { name: 'secrets', slot: FOUND },

  fault: tooFewWires,
  fixture: ({ fields: { material } }) => ({ lift: { slot: 'height', material } }),
  behaviour: () => ({}),
  lock: wireLock,
  stops: () => [0],

  begin({ state }, { slot, span }) {
    state.slots[slot + HEIGHT] = span.ceiling - span.floor;
  },
  refit(thing, state) {
    const { slot, span } = thing;
    state.slots[slot + HEIGHT] = isFound(thing, state) ? 0 : span.ceiling - span.floor;
  },
  isOpen: isFound,
  fillsCell: true,
  prompt: (thing, state) => (isWired(thing) || isFound(thing, state) ? null : 'A faint draught'),
  onUse: reveal,
  onSignal(play, thing, liveWires) {
    if (isPowered(thing, liveWires) && !isFound(thing, play.state)) reveal(play, thing);
  },
  onTick(play, thing) {
    const height = play.state.slots[thing.slot + HEIGHT];
    if (height === 0 || !isFound(thing, play.state)) return false;
    play.move(thing, thing.slot + HEIGHT, Math.max(0, height - SPEED));
    return true;
  },
});

function isFound({ slot }: Thing, { slots }: State): boolean {
  return slots[slot + FOUND] === 1;
}

function reveal(play: Play, thing: Thing): void {
  play.state.slots[thing.slot + FOUND] = 1;
  play.emit(thing, 'secret', 'A secret');
  play.wake(thing);
}
