import { printable } from '../map/problem';
import type { State } from '../model/state';
import type { World } from '../world/world';
import { isThingField, type Checkpoint } from './checkpoint';
import type { Check } from './checks';
import type { Failure, Mismatch } from './failure';
import { PLAYER_FIELDS, watchedSlots, type NamedSlot } from './observe';
import type { Command } from './script';

/** Holds states to a replay's checks and checkpoints. Any order will do; forwards is quickest. */
export class Judge {
  /** By name in lower case, as the parser gives it. */
  private readonly watched: ReadonlyMap<string, NamedSlot>;
  /** A thing's field keeps its value until a later checkpoint gives another. NaN if never given. */
  private readonly standing: Float64Array;
  private commandsRead = 0;
  private checkpointsRead = 0;

  constructor(
    world: World,
    private readonly commands: readonly Command[],
  ) {
    const watched = commands.some(({ type }) => type === 'checkpoint') ? watchedSlots(world) : [];
    this.watched = new Map(watched.map((named) => [named.name.toLowerCase(), named]));
    this.standing = new Float64Array(world.slotCount).fill(NaN);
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
      mismatch = this.namedMismatch(command.checkpoint, state) ?? this.standingMismatch(state);
    }
    return mismatch && { cause: command.type, line: command.line, tick: state.tick, ...mismatch };
  }

  private readThrough(index: number): void {
    if (index + 1 < this.commandsRead) {
      this.standing.fill(NaN);
      this.commandsRead = this.checkpointsRead = 0;
    }
    while (this.commandsRead <= index) {
      const command = this.commands[this.commandsRead++];
      if (command.type !== 'checkpoint') continue;
      this.checkpointsRead++;
      for (const [name, value] of command.checkpoint) {
        const named = this.watched.get(name);
        if (named) this.standing[named.slot] = Number(value);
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

  private standingMismatch({ slots }: State): Mismatch | null {
    const { standing } = this;
    for (let slot = 0; slot < standing.length; slot++) {
      if (standing[slot] === slots[slot] || Number.isNaN(standing[slot])) continue;
      const { name } = [...this.watched.values()].find((named) => named.slot === slot) as NamedSlot;
      return this.differs(name, String(standing[slot]), String(slots[slot]));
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
