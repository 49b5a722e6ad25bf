import type { Change } from './changes';

/** What the tests are told about one room of the campaign, in the file of its name under `rooms/`. */
export interface Room {
  /**
   * Things to take, work or open, each out of the question without the one before. They are named
   * as in recordings, `kind@x,y,storey`. From the third room on, there are at least three.
   */
  readonly chain?: readonly string[];
  /** Each mechanism that the room's idea rests on, with the change that takes it away. */
  readonly mechanisms?: Readonly<Record<string, Change>>;
  /** The same for pieces without which the solver proves that there is no way. */
  readonly pieces?: Readonly<Record<string, Change>>;
  /** The same for mechanisms that a running jump can skip. */
  readonly leaps?: Readonly<Record<string, Change>>;
}
