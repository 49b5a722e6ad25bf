import { clamp, TICKS_PER_SECOND } from '../../engine/math/units';
import { takeSnapshot, type Snapshot } from '../../engine/replay/snapshot';
import type { Trail } from '../../engine/solve/route';
import { Motes } from '../../engine/view/motes';
import type { RoomView } from './room-view';

export interface Guidance {
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  readonly trail: Trail;
}

/** Finds the way on from a game in progress. Once the signal is aborted, it is not wanted. */
export type Guide = (mapText: string, snapshot: Snapshot, signal: AbortSignal) => Promise<Guidance>;

const SHINE_SECONDS = 20;
const FADE_SECONDS = 3;
/** The trail is laid, and then pulses, away from the player at so many dots a second. */
const LAYING_PACE = 30;
const PULSE_PACE = 7;
const PULSE_LENGTH = 8;
const SEARCH_TICKS = 60 * TICKS_PER_SECOND;

/** A trail to the next goal. It keeps the game's time, so it waits through a pause. */
export class Hint {
  constructor(
    private readonly motes: Motes,
    private readonly firstTick: number,
  ) {}

  /** The dots as they are at a time in ticks. Nothing once they have faded, or after a rewind. */
  at(ticks: number): Motes | undefined {
    const seconds = (ticks - this.firstTick) / TICKS_PER_SECOND;
    if (seconds < 0 || seconds >= SHINE_SECONDS + FADE_SECONDS) return undefined;
    const fade = Math.min(1, 1 - (seconds - SHINE_SECONDS) / FADE_SECONDS);
    this.motes.resize((order) => {
      const pulse = Math.cos((2 * Math.PI * (order - seconds * PULSE_PACE)) / PULSE_LENGTH);
      return fade * clamp(seconds * LAYING_PACE - order, 0, 1) * (1 + pulse / 4);
    });
    return this.motes;
  }
}

/** Asks the way and shows it. Gives the reason if there is none, and otherwise null. */
export async function showTheWay(
  view: RoomView,
  mapText: string,
  guide: Guide,
  signal: AbortSignal,
): Promise<string | null> {
  const { world, state, readout } = view;
  readout.say('Looking for the way…', SEARCH_TICKS);
  const answer = await guide(mapText, takeSnapshot(world, state), signal).catch(() => null);
  if (signal.aborted) return null;
  if (answer?.verdict === 'solved') {
    const { places, firstGoal } = answer.trail;
    view.hint = new Hint(new Motes(world, places.slice(0, firstGoal + 1)), state.tick);
    readout.say(firstGoal > 0 ? 'Follow the lights.' : 'What you need is within reach.');
    return null;
  }
  const isLost = answer?.verdict === 'unsolvable';
  if (isLost) readout.say('');
  else readout.say(answer ? 'No way was found from here.' : 'The hint could not be loaded.');
  return isLost ? answer.reason : null;
}
