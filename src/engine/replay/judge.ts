import { printable } from '../map/problem';
import type { State } from '../model/state';
import type { World } from '../world/world';
import type { Check, Checkpoint } from './checks';
import type { Failure, Mismatch } from './failure';
import { isThingField, PLAYER_FIELDS, watchedByName, type NamedSlot } from './observe';
import type { Command } from './script';

/** Tests states against a replay's checks and checkpoints, in any order. Forwards is quickest. */
export class Judge {
  private readonly watched: ReadonlyMap<string, NamedSlot>;
  /** A thing's field keeps its value until a later checkpoint gives another. NaN if never given. */
  private readonly expectedSlots: Float64Array;
  private commandsRead = 0;
  private checkpointsRead = 0;

  constructor(
    world: World,
    private readonly commands: readonly Command[],
  ) {
    const hasCheckpoints = commands.some(({ type }) => type === 'checkpoint');
    this.watched = hasCheckpoints ? watchedByName(world) : new Map();
    this.expectedSlots = new Float64Array(world.slotCount).fill(NaN);
  }

  /** How a state fails the command at that index. Null if it passes, or the command is a move. */
  failure(index: number, state: State): Failure | null {
    const command = this.commands[index];
    if (command.type === 'hold') return null;
    let mismatch: Mismatch | null;
    if (command.type === 'check') {
      mismatch = checkMismatch(command.check, state);
    } else {
      this.readThrough(index);
      mismatch = this.namedMismatch(command.checkpoint, state) ?? this.slotMismatch(state);
    }
    return mismatch && { cause: command.type, line: command.line, tick: state.tick, ...mismatch };
  }

  private readThrough(index: number): void {
    if (index + 1 < this.commandsRead) {
      this.expectedSlots.fill(NaN);
      this.commandsRead = this.checkpointsRead = 0;
    }
    while (this.commandsRead <= index) {
      const command = this.commands[this.commandsRead++];
      if (command.type !== 'checkpoint') continue;
      this.checkpointsRead++;
      for (const [name, value] of command.checkpoint) {
        const named = this.watched.get(name);
        if (named) this.expectedSlots[named.slot] = Number(value);
      }
    }
  }

  private namedMismatch(checkpoint: Checkpoint, state: State): Mismatch | null {
    for (const [name, value] of checkpoint) {
      if (isThingField(name)) {
        if (!this.watched.has(name)) return this.differs(name, value, 'no such thing in the map');
      } else if (PLAYER_FIELDS[name](state) !== value) {
        return this.differs(name, value, PLAYER_FIELDS[name](state));
      }
    }
    return null;
  }

  private slotMismatch({ slots }: State): Mismatch | null {
    for (let slot = 0; slot < this.expectedSlots.length; slot++) {
      const expected = this.expectedSlots[slot];
      if (expected === slots[slot] || Number.isNaN(expected)) continue;
      const { name } = [...this.watched.values()].find((named) => named.slot === slot) as NamedSlot;
      return this.differs(name, String(expected), String(slots[slot]));
    }
    return null;
  }

  private differs(name: string, expected: string, actual: string): Mismatch {
    const where = `Checkpoint ${this.checkpointsRead} differs in ${name}`;
    return {
      message: printable(`${where}: expected ${expected}, but got ${actual}.`),
      expected: `${name}=${expected}`,
      actual: `${name}=${actual}`,
    };
  }
}

export function checkMismatch(check: Check, state: State): Mismatch | null {
  if (check.passes(state)) return null;
  const { expected } = check;
  const actual = check.actual(state);
  return { message: `Expected ${expected}, but ${actual}.`, expected, actual };
}
