import { TICKS_PER_SECOND } from '../../math/units';
import type { Fault, Play, SlotRange } from '../../model/kind';
import type { Thing } from '../../world/column';
import { LONGEST_TIMER } from './fields';

// A hold is one slot that keeps a thing on or open: 0, HELD, or the ticks until it lets go.

export const HELD = -1;

export const HOLD_RANGE: SlotRange = [HELD, ticksIn(LONGEST_TIMER)];

export function describeHold(state: string): string {
  return `The ticks for which it stays ${state}: 0 if it is not, and -1 for no limit.`;
}

export function ticksIn(seconds = 0): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Takes a tick off a running hold, and plays a tick sound at each whole second. */
export function countDown(play: Play, thing: Thing, slot: number): void {
  const left = --play.state.slots[slot];
  if (left > 0 && left % TICKS_PER_SECOND === 0) play.emit(thing, 'door-tick');
}

/** Sets the hold of a thing that has wires. If that turns it on or off, it signals its targets. */
export function setHold(
  play: Play,
  thing: Thing,
  slot: number,
  hold: number,
  sounds: { readonly on: string; readonly off: string },
): void {
  const wasOn = play.state.slots[slot] !== 0;
  play.state.slots[slot] = hold;
  if (hold > 0) play.wake(thing);
  if (wasOn === (hold !== 0)) return;
  play.emit(thing, wasOn ? sounds.off : sounds.on);
  play.signal(thing);
}

export function onceWithTimer({ fields }: Thing<{ once: boolean; timer?: number }>): Fault | null {
  if (!fields.once || fields.timer === undefined) return null;
  const message = 'cannot both stay on for good and have a timer. Remove "once" or "timer".';
  return { severity: 'error', field: 'timer', message };
}
