import { headingInDegrees } from '../math/angles';
import { toCells } from '../math/units';
import { cloneState, type State } from '../model/state';
import { namesHeld } from '../things/key';
import type { PictureJudge } from './checks';
import { failureAtStart, type Failure } from './failure';
import { Judge } from './judge';
import { openReplay, partsOf, type Opened, type Replay, type ReplayOptions } from './open';
import { drawTrail } from './trail';

/** Where a replay ended, in cells and degrees. One that could not begin has zeros. */
export interface ReplayResult {
  readonly ok: boolean;
  readonly ticks: number;
  readonly finished: boolean;
  readonly at: readonly [number, number];
  readonly z: number;
  readonly heading: number;
  readonly has: readonly string[];
  /** In a game, the file of the room. */
  readonly room?: string;
  readonly failure: Failure | null;
}

export interface PlayOptions {
  readonly skipsCheckpoints?: boolean;
  readonly skipsPictures?: boolean;
  readonly judgePicture?: PictureJudge;
}

/** Runs a script or a recording up to its first failed check. Bad input is a failure, not a throw. */
export function runReplay(text: string, options: ReplayOptions = {}): ReplayResult {
  return runOpened(openReplay(text, options));
}

export function runOpened({ replay, failure }: Opened, options?: PlayOptions): ReplayResult {
  if (!replay) return notRun(failure);
  return failure ? resultAt(replay, replay.start, 0, failure) : playReplay(replay, options);
}

/** Runs an opened replay, whatever its fingerprint says. */
export function playReplay(replay: Replay, options: PlayOptions = {}): ReplayResult {
  if (replay.script.isEmpty) {
    const message = 'This replay has no moves and no checks. Add a line like "forward 2".';
    return notRun(failureAtStart('script', 1, message));
  }
  let result = playPart(replay, 0, options);
  for (const part of partsOf(replay).slice(1)) {
    if (result.ok) result = playPart(part, result.ticks, options);
  }
  return result;
}

function playPart(part: Replay, ticksBefore: number, options: PlayOptions): ReplayResult {
  const state = cloneState(part.start);
  const judge = new Judge(part, options.judgePicture);
  for (const [index, command] of part.commands.entries()) {
    if (command.type === 'hold') judge.play(state, command);
    if (options.skipsCheckpoints && command.type === 'checkpoint') continue;
    if (options.skipsPictures && command.type === 'check' && command.check.picture) continue;
    const failure = judge.failure(index, state);
    if (!failure) continue;
    const trail = drawTrail(part, state, failure.cell);
    return resultAt(part, state, ticksBefore, {
      ...failure,
      tick: ticksBefore + state.tick,
      trail,
    });
  }
  return resultAt(part, state, ticksBefore, null);
}

function resultAt(
  { room }: Replay,
  state: State,
  ticksBefore: number,
  failure: Failure | null,
): ReplayResult {
  const { player } = state;
  return {
    ok: failure === null,
    ticks: ticksBefore + state.tick,
    finished: state.finished,
    at: [toCells(player.x), toCells(player.y)],
    z: toCells(player.z),
    heading: headingInDegrees(player.heading),
    has: namesHeld(state),
    ...(room && { room: room.file }),
    failure,
  };
}

export function notRun(failure: Failure): ReplayResult {
  return { ok: false, ticks: 0, finished: false, at: [0, 0], z: 0, heading: 0, has: [], failure };
}
