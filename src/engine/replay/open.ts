import { isGame } from '../game/read';
import { loadMap } from '../map/load';
import { quote } from '../map/problem';
import { suggestion } from '../map/suggest';
import { KEY_COLORS, type State } from '../model/state';
import { startAt } from '../sim/start';
import type { World } from '../world/world';
import { failureAtStart, type Failure } from './failure';
import { fingerprint } from './fingerprint';
import { GameInReplay } from './game-in-replay';
import type { Replay, ReplayOptions } from './replay';
import { parseScript, type Command, type Script } from './script';
import { compiled, Refusal, refuse, sourceOf } from './source';
import { NO_DIRECTOR, unfold } from './unfold';

export type { Replay, ReplayOptions };

/** A replay comes with a failure when it can be run, but was recorded on another map. */
export type Opened =
  | { readonly replay: Replay; readonly failure: Failure | null }
  | { readonly replay: null; readonly failure: Failure };

const MAP_CHANGED =
  'The map changed since this was recorded: its walls, heights, portals, start or things differ.';

/** The parts of a replay, one for each room that it enters. */
export function partsOf(replay: Replay): Replay[] {
  const parts = [replay];
  for (let part = replay.next; part; part = part.next) parts.push(part);
  return parts;
}

/** Reads a replay and its map, and checks nothing. Never throws. */
export function openReplay(text: string, options: ReplayOptions = {}): Opened {
  try {
    return open(parseScript(text), options);
  } catch (error) {
    if (error instanceof Refusal) return { replay: null, failure: error.failure };
    throw error;
  }
}

function open(script: Script, options: ReplayOptions): Opened {
  if (script.errors.length > 0) {
    const [first, ...rest] = script.errors;
    const others = rest.map(({ line, message }) => `Line ${line}: ${message}`);
    refuse('script', first.line, [first.message, ...others].join('\n'));
  }
  const source = sourceOf(script, options);
  const game = isGame(source.text) ? new GameInReplay(source, options) : null;
  if (script.room && !game) {
    refuse('script', script.room.line, 'Only a game has rooms. Remove this line, or name a game.');
  }
  const first = game?.firstRoom(script) ?? compiled(loadMap(source.text), source);
  const failure = mapChange(script, first.world);
  const start = startOf(script, first.world, failure);
  const { direct = NO_DIRECTOR } = options;

  const replay = game?.follow(script, { ...first, start }, direct) ?? {
    ...first,
    script,
    start,
    // Without intents there is nothing to unfold, and a recording may be hours long.
    commands:
      script.intents > 0
        ? unfold(script, 0, { ...first, start }, direct).commands
        : (script.commands as Command[]),
  };
  checkItemNames(script, game?.worlds() ?? [first.world]);
  return { replay, failure };
}

function startOf(script: Script, world: World, change: Failure | null): State {
  const start = startAt(world, script.start?.pose ?? world.start, script.rules);
  if (start) return start;
  const misfit = "The player does not fit at this start. Give an open cell and its floor's z.";
  const line = script.start?.line ?? 1;
  return change
    ? refuse('map-changed', line, `${MAP_CHANGED} ${misfit}`)
    : refuse('script', line, misfit);
}

/** A misspelt name must not pass as something that the player lacks. It looks no further than it must. */
function checkItemNames({ commands }: Script, worlds: Iterable<World>): void {
  const checks = commands.flatMap((command) =>
    command.type === 'check' && command.check.item ? { ...command, item: command.check.item } : [],
  );
  const names = new Set<string>(KEY_COLORS);
  const unknown = (): (typeof checks)[number] | undefined =>
    checks.find(({ item }) => !names.has(item));
  for (const { items } of unknown() ? worlds : []) {
    for (const name of items.keys()) names.add(name.toLowerCase());
    if (!unknown()) break;
  }
  const { item, line } = unknown() ?? {};
  if (item === undefined || line === undefined) return;
  refuse(
    'script',
    line,
    `Unknown key colour or item ${quote(item)}. ${suggestion(item, [...names])}`,
  );
}

function mapChange({ fingerprint: recorded }: Script, world: World): Failure | null {
  if (!recorded || recorded.value === fingerprint(world)) return null;
  const advice = 'If that is wanted, renew it with "roomcast replay --update", or record it again.';
  return failureAtStart('map-changed', recorded.line, `${MAP_CHANGED}\n${advice}`);
}
