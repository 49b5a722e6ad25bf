import { LINE_END } from '../map/text';
import { cloneState, type State } from '../model/state';
import type { World } from '../world/world';
import { isThingField, type Checkpoint } from './checkpoint';
import type { Failure } from './failure';
import { fingerprint } from './fingerprint';
import { PLAYER_FIELDS, watchedSlots, type NamedSlot } from './observe';
import { openReplay, type Replay, type ReplayOptions } from './open';
import { outcomeChanges } from './outcome';
import { notRun, playHold, playReplay, type ReplayResult } from './run';

interface Renewal {
  /** The same text as before if nothing was out of date, or if the result is a failure. */
  readonly text: string;
  /** Of the replay as renewed. */
  readonly result: ReplayResult;
  readonly linesChanged: number;
  /** A sentence for each change of outcome that `force` let through. */
  readonly differences: readonly string[];
}

/**
 * Brings the fingerprint and checkpoints up to date. It never does if an `expect` line fails, and
 * only with `force` if the walk comes to another outcome than its checkpoints tell of.
 */
export function renewReplay(text: string, options: ReplayOptions = {}, force = false): Renewal {
  const untouched = { text, linesChanged: 0, differences: [] };
  const { replay, failure } = openReplay(text, options);
  if (!replay) return { ...untouched, result: notRun(failure) };

  const result = playReplay(replay, { skipsCheckpoints: true });
  if (!result.ok || (!failure && playReplay(replay).ok)) return { ...untouched, result };

  const changes = outcomeChanges(replay, failure !== null);
  const differences = changes.map(({ message }) => message);
  if (changes.length > 0 && !force) {
    const advice = 'If that is wanted, add --force.';
    const message = [...differences, advice].join('\n');
    const refusal: Failure = { ...changes[0], cause: 'checkpoint', message };
    return { ...untouched, result: { ...result, ok: false, failure: refusal } };
  }

  const lines = renewedCheckpoints(replay);
  if (failure) lines.set(failure.line, `fingerprint ${fingerprint(replay.world)}`);
  return { text: replaceCode(text, lines), result, linesChanged: lines.size, differences };
}

/** The new words of each checkpoint that needs them, by line. */
function renewedCheckpoints({ world, start, commands }: Replay): Map<number, string> {
  const lines = new Map<number, string>();
  const state = cloneState(start);
  const writer = new CheckpointWriter(world);
  for (const command of commands) {
    if (command.type === 'hold') playHold(world, state, command);
    if (command.type !== 'checkpoint') continue;
    const fields = writer.renew(command.checkpoint, state);
    const code = codeOf(fields);
    if (code.toLowerCase() !== codeOf(command.checkpoint)) lines.set(command.line, code);
  }
  return lines;
}

function codeOf(checkpoint: Checkpoint): string {
  return ['checkpoint', ...checkpoint.map((field) => field.join('='))].join(' ');
}

class CheckpointWriter {
  private readonly watched: readonly NamedSlot[];
  private readonly byName: ReadonlyMap<string, NamedSlot>;
  /** Each slot as last written, or NaN. */
  private readonly written: Float64Array;

  constructor(world: World) {
    this.watched = watchedSlots(world);
    this.byName = new Map(this.watched.map((named) => [named.name.toLowerCase(), named]));
    this.written = new Float64Array(world.slotCount).fill(NaN);
  }

  /** A recorded checkpoint covers every thing. One typed with a few fields keeps to those. */
  renew(old: Checkpoint, state: State): Checkpoint {
    const { written } = this;
    const fields = old
      .filter(([name]) => !isThingField(name))
      .map(([name]): [string, string] => [name, PLAYER_FIELDS[name](state)]);
    const isRecorded = fields.length === Object.keys(PLAYER_FIELDS).length;
    const named = new Set(old.map(([name]) => this.byName.get(name)?.slot));
    for (const { name, slot } of this.watched) {
      const value = state.slots[slot];
      const isDue = value !== written[slot] && (isRecorded || !Number.isNaN(written[slot]));
      if (!isDue && (isRecorded || !named.has(slot))) continue;
      written[slot] = value;
      fields.push([name, String(value)]);
    }
    return fields;
  }
}

/** Replaces the words of some lines, and keeps their indentation, comments and line ends. */
function replaceCode(text: string, lines: ReadonlyMap<number, string>): string {
  // Lines are at the even places, and their ends at the odd ones.
  const parts = text.split(new RegExp(`(${LINE_END.source})`));
  for (const [line, code] of lines) {
    const source = parts[2 * (line - 1)];
    const indent = source.length - source.trimStart().length;
    const comment = source.search(code.startsWith('checkpoint') ? /\s#|$/ : /#|$/);
    const end = source.slice(0, comment).trimEnd().length;
    parts[2 * (line - 1)] = source.slice(0, indent) + code + source.slice(end);
  }
  return parts.join('');
}
