import { printable, quote } from '../map/problem';
import type { State } from '../model/state';
import type { World } from '../world/world';
import { PLAYER_FIELDS, watchedSlots } from './observe';
import { Mistake, readChoice, readNumber, readSetting } from './words';

/** Field names and their exact values, in the order written. */
export type Checkpoint = readonly (readonly [name: string, value: string])[];

const PLAYER_NAMES = Object.keys(PLAYER_FIELDS);

/** Reads the words after `checkpoint`. */
export function readCheckpoint(words: readonly string[]): Checkpoint {
  return words.map((word) => {
    const [name, value] = readSetting(word);
    if (!isThingField(name)) readChoice(name, PLAYER_NAMES, 'checkpoint field');
    if (!value) throw new Mistake(`${quote(name)} has no value. Write it like "x=1.5".`);
    return [name, name === 'keys' ? value : String(readNumber(value, 'checkpoint x=1.5'))];
  });
}

function isThingField(name: string): boolean {
  return name.includes('@');
}

/** Holds one run to its checkpoints, in order. */
export class CheckpointJudge {
  private count = 0;
  private readonly slots: ReadonlyMap<string, number>;
  /** A thing's field keeps its value until a later checkpoint gives another. */
  private readonly standing = new Map<number, { name: string; value: number }>();

  constructor(world: World) {
    this.slots = new Map(watchedSlots(world).map(({ name, slot }) => [name.toLowerCase(), slot]));
  }

  /** Says how the state differs from the next checkpoint, or gives null if it does not. */
  mismatch(checkpoint: Checkpoint, state: State): string | null {
    this.count++;
    for (const [name, value] of checkpoint) {
      if (isThingField(name)) {
        const slot = this.slots.get(name);
        if (slot === undefined) return this.differs(name, value, 'no such thing in the map');
        this.standing.set(slot, { name, value: Number(value) });
      } else if (PLAYER_FIELDS[name](state) !== value) {
        return this.differs(name, value, PLAYER_FIELDS[name](state));
      }
    }
    for (const [slot, { name, value }] of this.standing) {
      if (state.slots[slot] !== value) return this.differs(name, value, state.slots[slot]);
    }
    return null;
  }

  private differs(name: string, expected: string | number, actual: string | number): string {
    return printable(
      `Checkpoint ${this.count} differs in ${name}: expected ${expected}, but got ${actual}.`,
    );
  }
}
