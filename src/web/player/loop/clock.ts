import { TICKS_PER_SECOND } from '../../../engine/math/units';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A longer wait between frames is a hidden tab or a stall, and the game does not catch it up. */
const LONGEST_FRAME_MS = 250;

/** Turns frames, at whatever rate they come, into ticks at a fixed rate. */
export class Clock {
  /** How far into the next tick the last frame fell, from 0 to 1. */
  fraction = 0;
  private last: number | null = null;

  /** The number of ticks that are due at a time, given in milliseconds. */
  advanceTo(now: number, speed = 1): number {
    const elapsed = Math.min(now - (this.last ?? now), LONGEST_FRAME_MS);
    this.last = now;
    const due = this.fraction + (elapsed * speed) / TICK_MS;
    const ticks = Math.floor(due);
    this.fraction = due - ticks;
    return ticks;
  }

  /** The time until the next frame does not count. */
  pause(): void {
    this.last = null;
  }
}
