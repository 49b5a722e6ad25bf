import { LINE_END } from '../map/text';
import { cloneState } from '../model/state';
import type { Checkpoint } from './checkpoints';
import type { PictureJudge } from './checks';
import type { Failure } from './failure';
import { fingerprint } from './fingerprint';
import { isThingField, PLAYER_FIELDS, watchedByName } from './observe';
import { partsOf, type Opened, type Replay } from './open';
import { outcomeChanges } from './outcome';
import { notRun, playReplay, type ReplayResult } from './run';
import { playHold } from './unfold';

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
 * Brings the fingerprint and checkpoints up to date. It refuses if an `expect` line fails. Without
 * `force`, it also refuses if the walk's outcome differs from the one in its checkpoints.
 */
export function renewReplay(
  text: string,
  { replay, failure }: Opened,
  { force = false, judgePicture }: { force?: boolean; judgePicture?: PictureJudge } = {},
): Renewal {
  const untouched = { text, linesChanged: 0, differences: [] };
  if (!replay) return { ...untouched, result: notRun(failure) };

  const result = playReplay(replay, { skipsCheckpoints: true, judgePicture });
  const isCurrent = (): boolean => !failure && playReplay(replay, { judgePicture }).ok;
  if (!result.ok || isCurrent()) return { ...untouched, result };

  const changes = partsOf(replay).flatMap((part) => outcomeChanges(part, failure !== null));
  const differences = changes.map(({ message }) => message);
  if (changes.length > 0 && !force) {
    const advice = 'If that is wanted, add --force.';
    const message = [...differences, advice].join('\n');
    const refusal: Failure = { ...changes[0], cause: 'checkpoint', message };
    return { ...untouched, result: { ...result, ok: false, failure: refusal } };
  }

  const lines = new Map(partsOf(replay).flatMap((part) => [...renewedCheckpoints(part)]));
  if (failure) lines.set(failure.line, `fingerprint ${fingerprint(replay.world)}`);
  return { text: replaceCode(text, lines), result, linesChanged: lines.size, differences };
}

/** The new text of each checkpoint that is out of date, by line. */
function renewedCheckpoints({ world, start, commands }: Replay): Map<number, string> {
  const lines = new Map<number, string>();
  const state = cloneState(start);
  const watched = watchedByName(world);
  /** Each slot as last written, or NaN. */
  const written = new Float64Array(world.slotCount).fill(NaN);

  for (const command of commands) {
    if (command.type === 'hold') playHold(world, state, command);
    if (command.type !== 'checkpoint') continue;
    const names = command.checkpoint.map(([name]) => name);
    const fields = names
      .filter((name) => !isThingField(name))
      .map((name): [string, string] => [name, PLAYER_FIELDS[name](state)]);
    // A recorded checkpoint covers every thing. One typed with a few fields keeps to those.
    const isRecorded = fields.length === Object.keys(PLAYER_FIELDS).length;
    const named = new Set(names.map((name) => watched.get(name)?.slot));
    for (const { name, slot } of watched.values()) {
      const value = state.slots[slot];
      const isDue = value !== written[slot] && (isRecorded || !Number.isNaN(written[slot]));
      if (!isDue && (isRecorded || !named.has(slot))) continue;
      written[slot] = value;
      fields.push([name, String(value)]);
    }
    const code = codeOf(fields);
    if (code.toLowerCase() !== codeOf(command.checkpoint)) lines.set(command.line, code);
  }
  return lines;
}

function codeOf(checkpoint: Checkpoint): string {
  return ['checkpoint', ...checkpoint.map((field) => field.join('='))].join(' ');
}

/** Replaces the words of some lines, and keeps their indentation, comments and line ends. */
function replaceCode(text: string, lines: ReadonlyMap<number, string>): string {
  // Lines are at the even indices, and their ends at the odd ones.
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
