import * as z from 'zod/mini';
import { defineKind, type Kind } from '../model/kind';
import { JUMP_HEIGHT } from '../model/rules';
import { isPlayerAt } from '../model/state';
import { isCovered } from '../world/boxes';
import { floorOf } from '../world/column';
import { targetsField, timerField } from './parts/fields';
import {
  countDown,
  describeHold,
  HELD,
  HOLD_RANGE,
  onceWithTimer,
  setHold,
  ticksIn,
} from './parts/hold';
import { look } from './parts/looks';
import { targetNames } from './parts/wiring';

const SOUNDS = { on: 'plate-down', off: 'plate-up' };

export const plate: Kind = defineKind({
  name: 'plate',
  sounds: ['plate-down', 'plate-up', 'door-tick'],
  fields: z.strictObject({
    targets: targetsField,
    timer: z.optional(timerField),
    once: z._default(z.boolean(), false),
    heavy: z._default(z.boolean(), false),
  }),
  gameplay: ['timer', 'once', 'heavy'],
  state: { hold: describeHold('down') },
  ranges: () => [HOLD_RANGE],

  fault: onceWithTimer,
  looks: () => [
    look('plate-up', 0x9a8a62, 0.8, 0, { pose: 'floor' }),
    look('plate-down', 0xd8b860, 0.8, 0, { pose: 'floor' }),
  ],
  currentLook: ({ slot }, { slots }) => Number(slots[slot] !== 0),

  settle(play, thing) {
    const { world, state } = play;
    if (state.slots[thing.slot] !== 0 || !isCovered(world, state.slots, thing)) return false;
    setHold(play, thing, thing.slot, HELD, SOUNDS);
    return true;
  },
  sensesWholeCell: true,
  onEnter: (play, thing) => play.wake(thing),
  onTick(play, thing) {
    const { state } = play;
    const { slot, span, fields } = thing;
    const hold = state.slots[slot];
    if (hold === HELD && fields.once) return false;

    const isInCell = !fields.heavy && isPlayerAt(thing, state);
    if (
      isCovered(play.world, state.slots, thing) ||
      (isInCell && state.player.z - floorOf(span, state.slots) <= JUMP_HEIGHT)
    ) {
      setHold(play, thing, slot, HELD, SOUNDS);
    } else if (hold > 1) {
      countDown(play, thing, slot);
    } else {
      setHold(play, thing, slot, hold === HELD ? ticksIn(fields.timer) : 0, SOUNDS);
    }
    return isInCell || state.slots[slot] > 0;
  },

  // It takes a tick to find that the player has left, and another to let go.
  behaviour: ({ once, timer, heavy }) => ({
    crates: heavy ? 'only' : 'too',
    live: once ? Infinity : ticksIn(timer) + 2,
    height: JUMP_HEIGHT,
  }),
  targets: targetNames,
  isOn: ({ slot }, { slots }) => slots[slot] !== 0,
});
