import * as z from 'zod/mini';
import { defineKind, FLAG, type Kind } from '../model/kind';
import { BEAM_HEIGHT, beamsOf, traceBeam } from './beam';
import { targetsField } from './parts/fields';
import { look, shining } from './parts/looks';
import { targetNames } from './parts/wiring';

const HUE = 0xbfe8ff;

export const receiver: Kind = defineKind({
  name: 'receiver',
  most: 500,
  sounds: ['receiver-on', 'receiver-off'],
  fields: z.strictObject({ targets: targetsField }),
  state: { lit: '1 while a beam enters its cell.' },
  ranges: () => [FLAG],
  behaviour: () => ({ live: 'anytime' }),
  dependsOn: (_, world) => beamsOf(world).inTheWay,

  looks: () => [
    look('receiver-off', 0x6a7884, 0.5, 0.25),
    shining(look('receiver', HUE, 0.5, 0.25), HUE, 0.6, BEAM_HEIGHT),
  ],
  currentLook: ({ slot }, { slots }) => slots[slot],
  glow: () => ({ color: HUE, strength: 0.5, radius: 2, height: BEAM_HEIGHT, accent: true }),
  isActive: ({ slot }, { slots }) => slots[slot] === 1,

  onReshape(play, receivers, changed) {
    const { world, state } = play;
    const { all, cells } = beamsOf(world);
    if (changed && !changed.some(({ x, y }) => cells.has(y * world.width + x))) return;
    // A cell with a thing in it shares its spans with no other.
    const lit = new Set(all.flatMap((one) => traceBeam(world, state, one).map(({ span }) => span)));
    for (const thing of receivers) {
      const isLit = Number(lit.has(thing.span));
      if (state.slots[thing.slot] === isLit) continue;
      state.slots[thing.slot] = isLit;
      play.emit(thing, isLit ? 'receiver-on' : 'receiver-off');
      play.signal(thing);
    }
  },
  targets: targetNames,
  isOn: ({ slot }, { slots }) => slots[slot] === 1,
});
