import type { Input } from '../model/input';

const FIRST_TICKS = 1024;

/**
 * One input for each tick, in two words: 1.7 MB an hour. From the low bits up, they hold
 *
 *     forward (8)  use  jump  run  crouch  turn (20)
 *     strafe (8)   pitch (24)
 */
export class InputLog {
  /** Lower it to forget the inputs after. */
  length: number;
  private words = new Int32Array(2 * FIRST_TICKS);

  /** `first` is the tick at which the log begins. */
  constructor(private readonly first = 0) {
    this.length = first;
  }

  /** Its angles must be within a full turn either way. */
  push({ forward, strafe, turn, pitch, use, jump, run, crouch }: Input): void {
    const at = 2 * (this.length++ - this.first);
    if (at === this.words.length) {
      const roomier = new Int32Array(2 * at);
      roomier.set(this.words);
      this.words = roomier;
    }
    const buttons = use | (jump << 1) | (run << 2) | (crouch << 3);
    this.words[at] = (forward & 0xff) | (buttons << 8) | (turn << 12);
    this.words[at + 1] = (strafe & 0xff) | (pitch << 8);
  }

  /** The input that leads from a tick to the next. */
  at(tick: number): Input {
    const at = 2 * (tick - this.first);
    const first = this.words[at];
    const second = this.words[at + 1];
    return {
      forward: (first << 24) >> 24,
      strafe: (second << 24) >> 24,
      turn: first >> 12,
      pitch: second >> 8,
      use: (first >> 8) & 1,
      jump: (first >> 9) & 1,
      run: (first >> 10) & 1,
      crouch: (first >> 11) & 1,
    };
  }

  /** How many ticks in a row have the input of `from`, stopping short of `to`. */
  runLength(from: number, to: number): number {
    const { words } = this;
    const at = 2 * (from - this.first);
    let run = 1;
    while (
      from + run < to &&
      words[at + 2 * run] === words[at] &&
      words[at + 2 * run + 1] === words[at + 1]
    ) {
      run++;
    }
    return run;
  }
}
