import { loadMap } from '../map/load';
import { printable, quote, type Problem } from '../map/problem';
import { headingInDegrees } from '../math/angles';
import { toCells } from '../math/units';
import type { KeyColor, State } from '../model/state';
import { startAt, startState } from '../sim/start';
import { step } from '../sim/step';
import type { World } from '../world/world';
import { CheckpointJudge } from './checkpoint';
import { fingerprint } from './fingerprint';
import { keysHeld } from './observe';
import { parseScript, type Script } from './script';

export interface ReplayOptions {
  /** Gives the text of the map that a `map` line names. It may throw. */
  readMap?(path: string): string;
  /** Used in place of the replay's own map, named or embedded. */
  readonly mapText?: string;
}

/** Where a replay ended, in cells and degrees. One that could not begin has zeros. */
export interface ReplayResult {
  readonly ok: boolean;
  readonly ticks: number;
  readonly finished: boolean;
  readonly at: readonly [number, number];
  readonly z: number;
  readonly heading: number;
  readonly has: readonly KeyColor[];
  readonly failure: Failure | null;
}

export interface Failure {
  readonly line: number;
  readonly tick: number;
  /** Several lines if several things are wrong. */
  readonly message: string;
  /** Present when the map is at fault. Their lines are the map's own. */
  readonly problems?: readonly Problem[];
}

/** Runs a script or a recording up to its first failed check. Bad input is a failure, not a throw. */
export function runReplay(text: string, options: ReplayOptions = {}): ReplayResult {
  const script = parseScript(text);
  if (script.errors.length > 0) {
    const [first, ...rest] = script.errors;
    const others = rest.map(({ line, message }) => `Line ${line}: ${message}`);
    return notRun(atOutset(first.line, [first.message, ...others].join('\n')));
  }

  const world = openWorld(script, options);
  if ('message' in world) return notRun(world);

  const { start } = script;
  const state = start ? startAt(world, start.pose) : startState(world);
  const changed = mapChange(script, world);
  if (!state) {
    const message = "The player does not fit at this start. Give an open cell and its floor's z.";
    return notRun(changed ?? atOutset(start?.line ?? 1, message));
  }

  const failure = changed ?? play(script, world, state);
  const { player } = state;
  return {
    ok: failure === null,
    ticks: state.tick,
    finished: state.finished,
    at: [toCells(player.x), toCells(player.y)],
    z: toCells(player.z),
    heading: headingInDegrees(player.heading),
    has: keysHeld(state),
    failure,
  };
}

function play(script: Script, world: World, state: State): Failure | null {
  const judge = new CheckpointJudge(world);
  for (const command of script.commands) {
    let message: string | null = null;
    if (command.type === 'hold') {
      for (let i = 0; i < command.ticks && !state.finished; i++) step(world, state, command.input);
    } else if (command.type === 'checkpoint') {
      message = judge.mismatch(command.checkpoint, state);
    } else if (!command.check.passes(state)) {
      message = `Expected ${command.check.expected}, but ${command.check.actual(state)}.`;
    }
    if (message) return { line: command.line, tick: state.tick, message };
  }
  return null;
}

function openWorld({ map }: Script, { mapText, readMap }: ReplayOptions): World | Failure {
  if (mapText !== undefined) return compile(mapText, 'The map given', 1);
  if (!map) return atOutset(1, 'This replay names no map. Add a line like "map room.json".');
  if ('text' in map) return compile(map.text, 'The embedded map', map.line);

  const name = `The map ${quote(map.path)}`;
  if (!readMap) return atOutset(map.line, `${name} is in another file, which is not at hand.`);
  let text: string;
  try {
    text = readMap(map.path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return atOutset(map.line, `${name} cannot be read: ${printable(cause)}`);
  }
  return compile(text, name, map.line);
}

function compile(text: string, name: string, line: number): World | Failure {
  const { world, problems } = loadMap(text);
  if (world) return world;
  const errors = problems
    .filter(({ severity }) => severity === 'error')
    .map((error) => `Map line ${error.line}, column ${error.column}: ${printable(error.message)}`);
  return { ...atOutset(line, [`${name} has errors.`, ...errors].join('\n')), problems };
}

function mapChange({ fingerprint: recorded }: Script, world: World): Failure | null {
  if (!recorded || recorded.value === fingerprint(world)) return null;
  return atOutset(
    recorded.line,
    'The map changed since this was recorded: its walls, heights, portals, start or things differ. ' +
      'Record it again, or remove the "fingerprint" line to try it although the map changed.',
  );
}

function atOutset(line: number, message: string): Failure {
  return { line, tick: 0, message };
}

export function notRun(failure: Failure): ReplayResult {
  return { ok: false, ticks: 0, finished: false, at: [0, 0], z: 0, heading: 0, has: [], failure };
}
