import type { GameEvent } from '../model/events';
import type { Failure } from './failure';
import { Judge } from './judge';
import type { Replay } from './open';
import type { Gradual } from './open-gradually';
import { Recorder } from './recorder';
import type { Command } from './script';

/** Something that happened, worth finding again. */
export interface Mark {
  readonly tick: number;
  readonly label: string;
}

/** A replay, played through once so that it can be watched from any tick, or played on. */
export interface Playback {
  readonly recorder: Recorder;
  readonly marks: readonly Mark[];
  /** In order. The first is the one at which `roomcast replay` stops. */
  readonly failures: readonly Failure[];
  /** By line: the ticks at which its command begins and ends. A recording has none. */
  readonly lineTicks: ReadonlyMap<number, readonly [from: number, to: number]>;
}

const TICKS_A_STEP = 64;
/** Events closer together than this, in ticks, share a mark. */
const MARK_GAP = 15;
const MOST_FAILURES = 100;

/** Plays on past failed checks. `mapChange` is the failure that the replay opened with, if any. */
export function* preparePlayback(replay: Replay, mapChange: Failure | null): Gradual<Playback> {
  const { world, mapText, script, commands } = replay;
  const recorder = new Recorder(world, mapText, script.start?.pose, replay.start);
  const { state } = recorder;
  const judge = new Judge(replay);
  const lineTicks = new Map<number, [number, number]>();
  const marks: Mark[] = [];
  const failures = mapChange ? [mapChange] : [];
  const events: GameEvent[] = [];
  // Once a recording has gone astray, every later checkpoint differs and says nothing new.
  let isAstray = mapChange !== null;

  for (const [index, command] of commands.entries()) {
    const from = lineTicks.get(command.line)?.[0] ?? state.tick;
    if (command.type === 'hold') {
      for (let i = 0; i < command.ticks && !state.finished; i++) {
        recorder.step(command.input, events);
        judge.hear(events);
        if (events.length > 0) addMark(marks, state.tick, events.splice(0));
        if (state.tick % TICKS_A_STEP === 0) yield;
      }
    } else if (failures.length < MOST_FAILURES && isJudged(command, isAstray)) {
      const failure = judge.failure(index, state);
      if (failure) failures.push(failure);
      isAstray ||= failure?.cause === 'checkpoint';
    }
    if (!script.fingerprint) lineTicks.set(command.line, [from, state.tick]);
  }
  return { recorder, marks, failures, lineTicks };
}

/** A page has no files, so it passes over the checks on pictures. */
function isJudged(command: Command, isAstray: boolean): boolean {
  if (command.type === 'check') return command.check.picture === undefined;
  return command.type !== 'checkpoint' || !isAstray;
}

function addMark(marks: Mark[], tick: number, events: readonly GameEvent[]): void {
  if (tick - (marks.at(-1)?.tick ?? -MARK_GAP) < MARK_GAP) return;
  const label = events.map(labelOf).find(Boolean);
  if (label) marks.push({ tick, label });
}

function labelOf(event: GameEvent): string | null {
  if (event.type === 'thing') return event.what.replaceAll('-', ' ');
  return event.type === 'portal' ? 'portal' : null;
}
