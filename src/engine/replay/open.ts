import { loadMap } from '../map/load';
import { printable, quote } from '../map/problem';
import { suggestion } from '../map/suggest';
import { KEY_COLORS, type State } from '../model/state';
import { startAt } from '../sim/start';
import type { World } from '../world/world';
import { failureAtStart, type Failure } from './failure';
import { fingerprint } from './fingerprint';
import { parseScript, type Command, type Script } from './script';

export interface ReplayOptions {
  /** Gives the text of the map that a `map` line names. It may throw. */
  readMap?(path: string): string;
  /** Used in place of the replay's own map, named or embedded. */
  readonly mapText?: string;
}

interface ReplayMap {
  readonly world: World;
  readonly mapText: string;
}

/** A replay that is ready to run. */
export interface Replay extends ReplayMap {
  readonly script: Script;
  readonly commands: readonly Command[];
  /** The state before the first tick. Step a `cloneState` of it. */
  readonly start: State;
}

/** A replay comes with a failure when it can be run, but was recorded on another map. */
export type Opened =
  | { readonly replay: Replay; readonly failure: Failure | null }
  | { readonly replay: null; readonly failure: Failure };

/** Reads a replay and its map, and runs nothing. Never throws. */
export function openReplay(text: string, options: ReplayOptions = {}): Opened {
  const script = parseScript(text);
  if (script.errors.length > 0) {
    const [first, ...rest] = script.errors;
    const others = rest.map(({ line, message }) => `Line ${line}: ${message}`);
    return refuse(failureAtStart('script', first.line, [first.message, ...others].join('\n')));
  }

  const map = openMap(script, options);
  if ('message' in map) return refuse(map);

  const unknown = unknownItem(script, map.world);
  if (unknown) return refuse(unknown);

  const start = startAt(map.world, script.start?.pose ?? map.world.start, script.rules);
  const failure = mapChange(script, map.world);
  if (start) return { replay: { ...map, script, commands: script.commands, start }, failure };

  const misfit = "The player does not fit at this start. Give an open cell and its floor's z.";
  const line = script.start?.line ?? 1;
  if (failure) return refuse(failureAtStart('map-changed', line, `${MAP_CHANGED} ${misfit}`));
  return refuse(failureAtStart('script', line, misfit));
}

const MAP_CHANGED =
  'The map changed since this was recorded: its walls, heights, portals, start or things differ.';

/** A misspelt name must not pass as something that the player lacks. */
function unknownItem({ commands }: Script, { items }: World): Failure | null {
  const names = [...KEY_COLORS, ...items.keys()].map((name) => name.toLowerCase());
  for (const command of commands) {
    const item = command.type === 'check' ? command.check.item : undefined;
    if (item === undefined || names.includes(item)) continue;
    const message = `Unknown key colour or item ${quote(item)}. ${suggestion(item, names)}`;
    return failureAtStart('script', command.line, message);
  }
  return null;
}

function refuse(failure: Failure): Opened {
  return { replay: null, failure };
}

function openMap({ map }: Script, { mapText, readMap }: ReplayOptions): ReplayMap | Failure {
  if (mapText !== undefined) return compile(mapText, 'The map given', 1);
  if (!map) {
    return failureAtStart(
      'script',
      1,
      'This replay names no map. Add a line like "map room.json".',
    );
  }
  if ('text' in map) return compile(map.text, 'The embedded map', map.line);

  const name = `The map ${quote(map.path)}`;
  if (!readMap) {
    return failureAtStart('map', map.line, `${name} is in another file, which is not at hand.`);
  }
  let text: string;
  try {
    text = readMap(map.path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return failureAtStart('map', map.line, `${name} cannot be read: ${printable(cause)}`);
  }
  return compile(text, name, map.line);
}

function compile(mapText: string, name: string, line: number): ReplayMap | Failure {
  const { world, problems } = loadMap(mapText);
  if (world) return { world, mapText };
  const errors = problems
    .filter(({ severity }) => severity === 'error')
    .map((error) => `Map line ${error.line}, column ${error.column}: ${printable(error.message)}`);
  return {
    ...failureAtStart('map', line, [`${name} has errors.`, ...errors].join('\n')),
    problems,
  };
}

function mapChange({ fingerprint: recorded }: Script, world: World): Failure | null {
  if (!recorded || recorded.value === fingerprint(world)) return null;
  const advice = 'If that is wanted, renew it with "roomcast replay --update", or record it again.';
  return failureAtStart('map-changed', recorded.line, `${MAP_CHANGED}\n${advice}`);
}
