import { destinationOf, exitTaken, itemsCarried } from '../game/leaving';
import { isGame, noSuchRoom, readGame, roomNamed } from '../game/read';
import type { Items } from '../game/room-text';
import { GameRooms } from '../game/rooms';
import { loadMap, type LoadedMap } from '../map/load';
import { printable, quote, type Problem } from '../map/problem';
import { suggestion } from '../map/suggest';
import { KEY_COLORS, type State } from '../model/state';
import { startAt, startState } from '../sim/start';
import type { World } from '../world/world';
import type { Scene } from './checks';
import { failureAtStart, type Failure } from './failure';
import { fingerprint } from './fingerprint';
import type { Director } from './intents';
import { parseScript, type Command, type Script } from './script';
import { NO_DIRECTOR, unfold } from './unfold';

export interface ReplayOptions {
  /** Gives the text of the map that a `map` line names, or of a room of that game. It may throw. */
  readMap?(path: string): string;
  /** Used in place of the replay's own map or game, named or embedded. */
  readonly mapText?: string;
  /** Turns steps by intent into moves. */
  readonly direct?: Director;
}

interface ReplayRoom extends Pick<Scene, 'room'> {
  readonly world: World;
  readonly mapText: string;
}

/** A replay that is ready to run. In a game, this is its part in one room. */
export interface Replay extends ReplayRoom {
  readonly script: Script;
  readonly commands: readonly Command[];
  /** The state before the first tick. Step a `cloneState` of it. */
  readonly start: State;
  /** Its part in the room that this one leads to. */
  readonly next?: Replay;
}

/** A replay comes with a failure when it can be run, but was recorded on another map. */
export type Opened =
  | { readonly replay: Replay; readonly failure: Failure | null }
  | { readonly replay: null; readonly failure: Failure };

/** Ends the opening of a replay that cannot be run. */
class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** A replay of a game may enter so many rooms. */
const MOST_ROOMS = 2000;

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

function refuse(
  cause: Failure['cause'],
  line: number,
  message: string,
  problems?: Problem[],
): never {
  throw new Refusal({ ...failureAtStart(cause, line, message), ...(problems && { problems }) });
}

/** The text of a map or a game, what messages call it, and the line that gave it. */
interface Source {
  readonly text: string;
  readonly name: string;
  readonly line: number;
  readonly path?: string;
}

function sourceOf({ map }: Script, { mapText, readMap }: ReplayOptions): Source {
  if (mapText !== undefined) return { text: mapText, name: 'The map given', line: 1 };
  if (!map) refuse('script', 1, 'This replay names no map. Add a line like "map room.json".');
  if ('text' in map) return { ...map, name: 'The embedded map' };
  const name = `The map ${quote(map.path)}`;
  return { ...map, name, text: read(map.path, name, map.line, readMap) };
}

function read(path: string, name: string, line: number, readMap: ReplayOptions['readMap']): string {
  if (!readMap) refuse('map', line, `${name} is in another file, which is not at hand.`);
  try {
    return readMap(path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return refuse('map', line, `${name} cannot be read: ${printable(cause)}`);
  }
}

function compiled({ text, world, problems }: LoadedMap, source: Omit<Source, 'text'>): ReplayRoom {
  return world ? { world, mapText: text } : refuseFor(problems, source);
}

function refuseFor(problems: Problem[], { name, line }: Omit<Source, 'text'>): never {
  const errors = problems
    .filter(({ severity }) => severity === 'error')
    .map((error) => `Map line ${error.line}, column ${error.column}: ${printable(error.message)}`);
  return refuse('map', line, [`${name} has errors.`, ...errors].join('\n'), problems);
}

function mapChange({ fingerprint: recorded }: Script, world: World): Failure | null {
  if (!recorded || recorded.value === fingerprint(world)) return null;
  const advice = 'If that is wanted, renew it with "roomcast replay --update", or record it again.';
  return failureAtStart('map-changed', recorded.line, `${MAP_CHANGED}\n${advice}`);
}

/** Leads a replay from room to room of a game. */
class GameInReplay {
  private readonly rooms: GameRooms;
  private readonly line: number;

  constructor(source: Source, { readMap }: ReplayOptions) {
    const { doc, problems } = readGame(source.text);
    const folder = source.path?.replace(/[^/]*$/, '') ?? '';
    this.line = source.line;
    this.rooms = new GameRooms(doc ?? refuseFor(problems, source), (file) =>
      read(folder + file, `The room ${quote(file)}`, this.line, readMap),
    );
  }

  firstRoom({ room }: Script): ReplayRoom {
    const { rooms } = this.rooms.doc;
    if (!room) return this.enter(rooms[0]);
    return this.enter(
      roomNamed(rooms, room.value) ?? refuse('script', room.line, noSuchRoom(rooms, room.value)),
    );
  }

  follow(script: Script, first: ReplayRoom & { start: State }, direct: Director): Replay {
    const parts: Replay[] = [];
    for (let [here, index] = [first, 0]; ;) {
      const { world, room } = here;
      const leadsTo = (end: State): string | null => this.destination(room!.file, world, end);
      const { commands, end, next } = unfold(
        script,
        index,
        here,
        direct,
        (end) => leadsTo(end) !== null,
      );
      // A `start` line is of the first room alone.
      parts.push({
        ...here,
        commands,
        script: parts.length > 0 ? { ...script, start: null } : script,
      });
      const file = end.finished ? leadsTo(end) : null;
      if (file === null) return parts.reduceRight((next, part) => ({ ...part, next }));
      if (parts.length === MOST_ROOMS) {
        refuse(
          'script',
          script.commands[next - 1].line,
          'This replay is over the limit of 2,000 rooms.',
        );
      }
      const entered = this.enter(file, itemsCarried(world, end));
      [here, index] = [{ ...entered, start: startState(entered.world, script.rules) }, next];
    }
  }

  *worlds(): Generator<World> {
    for (const file of this.rooms.doc.rooms) yield this.enter(file).world;
  }

  private enter(file: string, items?: Items): ReplayRoom {
    const source = { name: `The room ${quote(file)}`, line: this.line };
    return {
      ...compiled(this.rooms.enter(file, items), source),
      room: { file, among: this.rooms.doc.rooms },
    };
  }

  private destination(file: string, world: World, end: State): string | null {
    const exit = exitTaken(world, end);
    const to = destinationOf(this.rooms.doc, file, exit);
    if (to !== undefined) return to;
    return refuse(
      'map',
      this.line,
      `In ${quote(file)}, ${exit?.id} leads to a room that the game lacks.`,
    );
  }
}
