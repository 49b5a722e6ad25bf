import { printable } from '../map/problem';
import type { GameEvent } from '../model/events';
import type { State } from '../model/state';
import { step } from '../sim/step';
import type { Checkpoint } from './checkpoints';
import type { Check, PictureJudge, Scene } from './checks';
import type { Failure, Mismatch } from './failure';
import type { Hold } from './moves';
import { WrongName } from './names';
import { isThingField, PLAYER_FIELDS, watchedByName, type NamedSlot } from './observe';
import type { Replay } from './open';
import type { Command } from './script';

/** Tests states against a replay's checks and checkpoints, in any order. Forwards is quickest. */
export class Judge {
  private readonly watched: ReadonlyMap<string, NamedSlot>;
  /** A thing's field keeps its value until a later checkpoint gives another. NaN if never given. */
  private readonly expectedSlots: Float64Array;
  private commandsRead = 0;
  private checkpointsRead = 0;

  private readonly commands: readonly Command[];
  private readonly events: GameEvent[] = [];
  private text: string | null = null;

  constructor(
    private readonly replay: Pick<Replay, 'world' | 'commands' | 'room'>,
    private readonly judgePicture?: PictureJudge,
  ) {
    const { world, commands } = replay;
    this.commands = commands;
    const hasCheckpoints = commands.some(({ type }) => type === 'checkpoint');
    this.watched = hasCheckpoints ? watchedByName(world) : new Map();
    this.expectedSlots = new Float64Array(world.slotCount).fill(NaN);
  }

  /** Plays a move, and hears what happens. */
  play(state: State, { ticks, input }: Hold): void {
    const { events } = this;
    for (let i = 0; i < ticks && !state.finished; i++) {
      step(this.replay.world, state, input, events);
      if (events.length > 0) this.hear(events.splice(0));
    }
  }

  /** Give it each tick's events in turn, for the checks on text. */
  hear(events: readonly GameEvent[]): void {
    this.text = textOf(events) ?? this.text;
  }

  /** How a state fails the command at that index. Null if it passes, or the command is a move. */
  failure(index: number, state: State): Failure | null {
    const command = this.commands[index];
    if (command.type === 'hold') return null;
    const { line } = command;
    if (command.type === 'refusal')
      return { cause: command.cause, line, tick: state.tick, ...command.mismatch };
    let mismatch: Mismatch | null;
    if (command.type === 'check') {
      const { text, judgePicture } = this;
      const { world, room } = this.replay;
      mismatch = checkMismatch(command.check, { world, state, text, room, judgePicture });
    } else {
      this.readThrough(index);
      mismatch = this.namedMismatch(command.checkpoint, state) ?? this.slotMismatch(state);
    }
    return mismatch && { cause: command.type, line, tick: state.tick, ...mismatch };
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

/** All that one tick shows the player to read. Null if there is nothing. */
export function textOf(events: readonly GameEvent[]): string | null {
  const texts = events.flatMap((event) => (event.type === 'thing' && event.text) || []);
  return texts.length > 0 ? texts.join('\n') : null;
}

export function checkMismatch({ expected, look }: Check, scene: Scene): Mismatch | null {
  try {
    const { passes, actual, cell } = look(scene);
    if (passes) return null;
    return { message: printable(`Expected ${expected}, but ${actual}.`), expected, actual, cell };
  } catch (error) {
    if (!(error instanceof WrongName)) throw error;
    return { message: error.message, expected, actual: error.message };
  }
}
