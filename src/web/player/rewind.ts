import { TICKS_PER_SECOND } from '../../engine/math/units';

const DOUBLING_SECONDS = 1.25;
const FASTEST = 32;
/** A longer wait between frames is a stall, and must not throw away more than was seen. */
const LONGEST_FRAME_SECONDS = 0.25;

/** One hold of the rewind key: time runs back, at the speed of play at first and then ever faster. */
export class Rewind {
  private heldSeconds = 0;

  /** `time` is in ticks, with a fraction. `last` is a frame's time in milliseconds. */
  constructor(
    public time: number,
    private last: number,
    private readonly earliest = 0,
  ) {}

  runTo(now: number): void {
    const seconds = Math.min((now - this.last) / 1000, LONGEST_FRAME_SECONDS);
    this.last = now;
    this.heldSeconds += seconds;
    const speed = Math.min(2 ** (this.heldSeconds / DOUBLING_SECONDS), FASTEST);
    this.time = Math.max(this.earliest, this.time - seconds * speed * TICKS_PER_SECOND);
  }
}
