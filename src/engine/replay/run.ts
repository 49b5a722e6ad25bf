import { headingInDegrees } from '../math/angles';
import { toCells } from '../math/units';
import { cloneState, type State } from '../model/state';
import { step } from '../sim/step';
import { namesHeld } from '../things/key';
import type { World } from '../world/world';
import { failureAtStart, type Failure } from './failure';
import { Judge } from './judge';
import type { Hold } from './moves';
import { openReplay, type Replay, type ReplayOptions } from './open';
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
  readonly failure: Failure | null;
}

/** Runs a script or a recording up to its first failed check. Bad input is a failure, not a throw. */
export function runReplay(text: string, options: ReplayOptions = {}): ReplayResult {
  const { replay, failure } = openReplay(text, options);
  if (!replay) return notRun(failure);
  return failure ? resultAt(replay.start, failure) : playReplay(replay);
}

/** Runs an opened replay, whatever its fingerprint says. */
export function playReplay(replay: Replay, { skipsCheckpoints = false } = {}): ReplayResult {
  const { world, commands } = replay;
  if (replay.script.isEmpty) {
    const message = 'This replay has no moves and no checks. Add a line like "forward 2".';
    return notRun(failureAtStart('script', 1, message));
  }
  const state = cloneState(replay.start);
  const judge = new Judge(world, commands);
  for (let index = 0; index < commands.length; index++) {
    const command = commands[index];
    if (command.type === 'hold') {
      playHold(world, state, command);
      continue;
    }
    if (skipsCheckpoints && command.type === 'checkpoint') continue;
    const failure = judge.failure(index, state);
    if (!failure) continue;
    const goal = command.type === 'check' ? command.check.cell : undefined;
    return resultAt(state, { ...failure, trail: drawTrail(replay, state, goal) });
  }
  return resultAt(state, null);
}

export function playHold(world: World, state: State, { ticks, input }: Hold): void {
  for (let i = 0; i < ticks && !state.finished; i++) step(world, state, input);
}

function resultAt(state: State, failure: Failure | null): ReplayResult {
  const { player } = state;
  return {
    ok: failure === null,
    ticks: state.tick,
    finished: state.finished,
    at: [toCells(player.x), toCells(player.y)],
    z: toCells(player.z),
    heading: headingInDegrees(player.heading),
    has: namesHeld(state),
    failure,
  };
}

export function notRun(failure: Failure): ReplayResult {
  return { ok: false, ticks: 0, finished: false, at: [0, 0], z: 0, heading: 0, has: [], failure };
}
