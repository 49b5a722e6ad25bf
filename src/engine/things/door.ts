import * as z from 'zod/mini';
import { CELL } from '../math/units';
import { defineKind, FLAG, type Kind, type Play } from '../model/kind';
import { isKeyColor, isPlayerAt, type State } from '../model/state';
import { boxesIn } from '../world/boxes';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { axisField, timerField, wiresField } from './parts/fields';
import { countDown, describeHold, HELD, HOLD_RANGE, ticksIn } from './parts/hold';
import {
  itemLock,
  itemsNeeded,
  needsFields,
  nothingToConsume,
  PAID,
  pay,
  whyLacking,
} from './parts/needs';
import { isPowered, isWired, tooFewWires, wireLock } from './parts/wiring';

const fields = z.strictObject({
  ...needsFields,
  axis: axisField,
  material: z.optional(z.string()),
  timer: z.optional(timerField),
  wires: wiresField,
});

type Door = Thing<z.output<typeof fields>>;

const GAP = 0;
const HOLD = 1;
const HAS_PAID = 2;

/** Units a tick: it opens in 25 ticks. */
const SPEED = CELL / 25;
/** How long it stays open after closing against the player. */
const REOPEN_TICKS = 30;

export const door: Kind = defineKind({
  name: 'door',
  sounds: ['door-open', 'door-close', 'door-locked', 'door-tick'],
  fields,
  variesBy: 'needs',
  gameplay: ['needs', 'consume', 'axis', 'timer', 'wires'],
  state: {
    gap: 'The width between its leaves, in millionths of a cell.',
    hold: describeHold('open'),
    paid: PAID,
  },
  ranges: () => [[0, CELL], HOLD_RANGE, FLAG],
  itemsNeeded,

  fault(thing) {
    if (!thing.fields.needs || !isWired(thing))
      return nothingToConsume(thing.fields) ?? tooFewWires(thing);
    const message = 'is worked by a wire, so no key opens it. Remove "needs", or use two doors.';
    return { severity: 'error', field: 'needs', message };
  },
  fixture(thing) {
    const { axis, needs, material } = thing.fields;
    const usual = needs && isKeyColor(needs) ? `door-${needs}` : isWired(thing) ? 'gate' : 'door';
    const seeThrough = material === 'glass' || material === 'grate' ? material : undefined;
    const passesSound = material === 'grate';
    return {
      panel: { axis, material: material ?? usual, seeThrough, passesSound, gapSlot: 'gap' },
    };
  },
  label: ({ needs }) => (needs && isKeyColor(needs) ? `${needs} door` : 'door'),
  behaviour: ({ timer }) => ({
    motion: { speed: SPEED, delay: ticksIn(timer), reopens: REOPEN_TICKS },
  }),
  lock: (thing) => itemLock(thing.fields) ?? wireLock(thing),

  isShut: ({ slot }, { slots }) => slots[slot + GAP] === 0,
  isOpen: ({ slot }, { slots }) => slots[slot + GAP] > 0,
  fillsCell: true,
  prompt: (thing, state, world) =>
    state.slots[thing.slot + HOLD] === 0
      ? (whyLocked(thing, state, world) ?? 'Open the door')
      : null,
  refuses: (thing, state, world) => whyLocked(thing, state, world) !== null,
  onUse(play, thing) {
    const reason = whyLocked(thing, play.state, play.world);
    if (reason) return play.emit(thing, 'door-locked', reason);
    pay(thing.fields, play.state, thing.slot + HAS_PAID);
    open(play, thing, ticksIn(thing.fields.timer) || HELD);
  },
  onSignal(play, thing, liveWires) {
    const { slots } = play.state;
    if (isPowered(thing, liveWires)) return open(play, thing, HELD);
    if (slots[thing.slot + HOLD] !== HELD) return;
    slots[thing.slot + HOLD] = Math.max(1, ticksIn(thing.fields.timer));
    play.wake(thing);
  },

  onTick(play, thing) {
    const { slots } = play.state;
    const gap = slots[thing.slot + GAP];
    const hold = slots[thing.slot + HOLD];
    if (hold === 0) {
      if (gap === 0) return false;
      if (!play.move(thing, thing.slot + GAP, Math.max(0, gap - SPEED)))
        open(play, thing, REOPEN_TICKS);
    } else if (gap < CELL) {
      slots[thing.slot + GAP] = Math.min(CELL, gap + SPEED);
      play.reshape(thing);
    } else if (hold === HELD) {
      return false;
    } else if (hold === 1 && boxesIn(play.world, slots, thing.x, thing.y, thing.span).length > 0) {
      // A box holds it open, and wakes it by moving.
      return false;
    } else if (hold > 1 || !isPlayerAt(thing, play.state)) {
      countDown(play, thing, thing.slot + HOLD);
      if (hold === 1) play.emit(thing, 'door-close');
    }
    return true;
  },
});

/** Why `use` cannot open it, or null if it can. */
function whyLocked(thing: Door, state: State, world: World): string | null {
  if (isWired(thing)) return 'It opens from somewhere else';
  return whyLacking(thing.fields, state, thing.slot + HAS_PAID, world);
}

function open(play: Play, thing: Door, hold: number): void {
  const { slots } = play.state;
  if (slots[thing.slot + HOLD] === 0) play.emit(thing, 'door-open');
  slots[thing.slot + HOLD] = hold;
  play.wake(thing);
}
