import { clamp, TICKS_PER_SECOND } from '../../../engine/math/units';
import { HintLights } from '../../../engine/cast/hint-lights';

const SHINE_SECONDS = 20;
const FADE_SECONDS = 3;
/** The trail is laid, and then pulses, away from the player at so many dots a second. */
const LAYING_PACE = 30;
const PULSE_PACE = 7;
const PULSE_LENGTH = 8;

/** A trail to the next goal. It keeps the game's time, so it waits through a pause. */
export class Hint {
  constructor(
    private readonly hintLights: HintLights,
    private readonly firstTick: number,
  ) {}

  /** The dots as they are at a time in ticks. Nothing once they have faded, or after a rewind. */
  at(ticks: number): HintLights | undefined {
    const seconds = (ticks - this.firstTick) / TICKS_PER_SECOND;
    if (seconds < 0 || seconds >= SHINE_SECONDS + FADE_SECONDS) return undefined;
    const fade = Math.min(1, 1 - (seconds - SHINE_SECONDS) / FADE_SECONDS);
    this.hintLights.resize((order) => {
      const pulse = Math.cos((2 * Math.PI * (order - seconds * PULSE_PACE)) / PULSE_LENGTH);
      return fade * clamp(seconds * LAYING_PACE - order, 0, 1) * (1 + pulse / 4);
    });
    return this.hintLights;
  }
}
