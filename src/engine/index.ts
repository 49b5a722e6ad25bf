// The library: `import { loadMap, runReplay } from 'roomcast'`. See docs/library.md.
import { checkGame } from './game/check';
import { packGame } from './game/pack';
import { isGame, readGame } from './game/read';
import { GameRooms } from './game/rooms';
import { solveAny, trapsOfAny, type Solvable } from './library/answers';
import { demand, errorFrom, mapAsText } from './library/arguments';
import {
  RoomcastError,
  type Problem,
  type ReplayOptions,
  type ReplayResult,
  type Room,
  type SolveOptions,
  type SolveResult,
  type TrapsResult,
} from './library/contract';
import { createGame } from './library/game';
import { loadMap as compileMap } from './map/load';
import { explainFailure } from './replay/failure';
import { Recorder } from './replay/recorder';
import { runReplay as run } from './replay/run';
import { parseScript } from './replay/script';
import { restoreSnapshot } from './replay/restore';
import { replayText } from './solve/proof';
import { newDirector } from './solve/steps/direct';
import type { World } from './world/world';

export * from './library/contract';

/** Loads a map from its text, or from a matrix or an object. Throws if it has errors. */
export function loadMap(map: string | object): Room {
  const { text, world, problems } = compile(map);
  const room: Room = {
    name: world.name,
    width: world.width,
    height: world.height,
    warnings: problems,
    start() {
      const recorder = new Recorder(world, text);
      return createGame(world, recorder.state, recorder);
    },
    restore(snapshot) {
      const restored = restoreSnapshot(world, snapshot);
      if (!restored.state) throw new RoomcastError(restored.error);
      return createGame(world, restored.state, null);
    },
  };
  textsOfRooms.set(room, text);
  return room;
}

/** Says whether a map or a game can be finished, as `roomcast solve --json` does. Throws if it has errors. */
export function solve(map: string | object, options: SolveOptions = {}): SolveResult {
  return solveAny(solvable(map, options).subject).result;
}

/** Solves a map or a game and looks for its traps, as `roomcast solve --traps --json` does. Throws if it has errors. */
export function findTraps(map: string | object, options: SolveOptions = {}): TrapsResult {
  const { text, subject } = solvable(map, options);
  return {
    ...solveAny(subject).result,
    ...trapsOfAny(subject, (lines) => replayText(text, lines)),
  };
}

/** `text` is for a replay to carry. */
function solvable(
  map: string | object,
  options: SolveOptions,
): { text: string; subject: Solvable } {
  const text = textsOfRooms.get(map as object) ?? mapAsText(map);
  if (!isGame(text)) return { text, subject: compile(text).world };
  const { doc, problems } = readGame(text);
  if (!doc) throw errorFrom('The game has errors.', problems);
  const checked = checkGame(text, doc, (file) => {
    demand(options?.readMap, 'Give { readMap }, or put the room in the game\'s "files".');
    return mapAsText(options.readMap(file));
  });
  const hasErrors = checked.problems.some(({ severity }) => severity === 'error');
  if (hasErrors) throw errorFrom('The game has errors.', checked.problems);
  const faulty = checked.rooms.find(({ world }) => !world);
  if (faulty)
    throw errorFrom(`The room ${faulty.file} has errors.`, faulty.inSource(faulty.problems));
  const files = new Map([
    ...doc.files,
    ...checked.rooms.map(({ file, source }) => [file, source] as const),
  ]);
  return { text: packGame(text, files), subject: new GameRooms({ ...doc, files }) };
}

/** So that a loaded room can be given in place of its map. */
const textsOfRooms = new WeakMap<object, string>();

function compile(map: string | object): {
  text: string;
  world: World;
  problems: readonly Problem[];
} {
  const text = textsOfRooms.get(map as object) ?? mapAsText(map);
  demand(
    !isGame(text),
    'This is a game, and not a map. Give it to solve, findTraps or runReplay, or load one of its rooms.',
  );
  const { world, problems } = compileMap(text);
  if (!world) throw errorFrom('The map has errors.', problems);
  return { text, world, problems };
}

/** Runs a script or a recording up to its first failed check. Throws if it or its map has errors. */
export function runReplay(text: string, options: ReplayOptions = {}): ReplayResult {
  demand(typeof text === 'string', 'Give a replay as text. Read a file as "utf8".');
  demand(typeof options === 'object' && options, 'Give options such as { map: text }.');
  const { file = 'replay', map, readMap } = options;
  const { failure, ...end } = run(text, {
    mapText: map === undefined ? undefined : mapAsText(map),
    readMap: readMap && ((path) => mapAsText(readMap(path))),
    direct: newDirector(),
  });
  if (!failure) return { ...end, failure };

  const { cause, line, tick, message, expected, actual } = failure;
  const report = explainFailure(file, text, failure).join('\n');
  if (cause !== 'script' && cause !== 'map') {
    return { ...end, failure: { cause, line, tick, message, expected, actual, report } };
  }
  const { errors } = parseScript(text);
  const faults = errors.length > 0 ? errors : [{ line, message }];
  const problems = faults.map((fault) => ({ severity: 'error' as const, ...fault }));
  throw new RoomcastError(report, failure.problems ?? problems);
}
