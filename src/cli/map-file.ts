import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { checkGame, type CheckedRoom } from '../engine/game/check';
import { packGame } from '../engine/game/pack';
import { GAME_FILE, isGame, readGame, type GameDoc } from '../engine/game/read';
import { OUR_FORMAT, type ImportOptions } from '../engine/import/job';
import { loadMap, type LoadedMap } from '../engine/map/load';
import { type Problem } from '../engine/map/problem';
import { withoutByteOrderMark } from '../engine/map/text';
import { openMap, sourceOf, type Source } from '../engine/open/open-map';
import { readBytes, readText, tryFile, withPlainErrors } from './files';
import { fileBeside, type Home } from './named-files';

export interface MapFile extends LoadedMap {
  /** The path as the user gave it. */
  readonly file: string;
  /** Why the file has no text, or null. */
  readonly unreadable: string | null;
  /** What the file holds, unless it is just a map of ours. Then `text` is what it was imported as. */
  readonly source?: string;
  /** The file's bytes if it is a PNG or a zip, whose `source` is empty. */
  readonly picture?: Uint8Array;
  /** What an import guessed or left out. These are among the problems too. */
  readonly notes?: readonly Problem[];
  /** What a game's own file holds. */
  readonly written?: string;
  /** Why it could not be imported. */
  readonly refusal?: string;
  /** For a room of a game, whose `text` also holds what the game shares. */
  readonly inGame?: { readonly home: Home; readonly room: CheckedRoom };
}

/** Its `text` is packed, with its rooms. It has no `doc` or `world` of its own. */
export interface GameFile extends MapFile {
  /** Null if its own file has errors. It carries its rooms. */
  readonly game: GameDoc | null;
  readonly rooms: readonly MapFile[];
}

export function isGameFile(opened: MapFile): opened is GameFile {
  return 'rooms' in opened;
}

/** Where a map's pictures and sounds are found. */
export function homeOf(map: MapFile): Home {
  return map.inGame?.home ?? map;
}

/** A game's file, followed by its rooms'. A map has only its own. */
export function partsOf(opened: MapFile): MapFile[] {
  return isGameFile(opened) ? [opened, ...opened.rooms] : [opened];
}

/** A folder stands for the game in it. */
export function fileIn(path: string): string {
  const game = join(path, GAME_FILE);
  return existsSync(game) ? game : path;
}

/** The place of a problem that concerns a whole file. */
const TOP = { line: 1, column: 1 };
const UNLOADED = { text: '', doc: null, world: null };

/** Files beside the map, such as tilesets, are read for the importer. */
function withFolder(file: string, options: ImportOptions): ImportOptions {
  const readBeside = (path: string): string | null =>
    tryFile(() => readText(fileBeside(file, path))).value ?? null;
  return { ...options, fileName: file, readBeside };
}

function readSource(file: string): Source {
  const source = withPlainErrors(() => sourceOf(readBytes(file)));
  return typeof source === 'string' ? withoutByteOrderMark(source) : source;
}

/** Reads any file that `roomcast import` does, or a game, whose levels are its rooms. What an import has to say becomes warnings. */
export async function openMapFile(path: string, options: ImportOptions = {}): Promise<MapFile> {
  const file = fileIn(path);
  const { value: source, error } = tryFile(() => readSource(file));
  if (error) return unreadableMap(file, error.message);
  const map = await openSource(file, source, options);
  const mayLackShared = !map.world && !map.inGame && !isGameFile(map) && map.source === undefined;
  return (mayLackShared && asRoomOfGame(file)) || map;
}

/** One room of a game, counted from 1. A map, or a game with errors, comes back as it is. */
export function chosenRoom(opened: MapFile, level: number): MapFile {
  if (!isGameFile(opened) || hasErrors(opened)) return opened;
  const count = opened.rooms.length;
  return (
    opened.rooms[level - 1] ??
    unreadableMap(
      opened.file,
      `There is no level ${level}: this game has ${count} room${count === 1 ? '' : 's'}.`,
    )
  );
}

function openGame(file: string, written: string, only?: string): GameFile {
  const { doc, problems } = readGame(written);
  const opened = { ...UNLOADED, file, unreadable: null, text: written };
  if (!doc) return { ...opened, problems, game: null, rooms: [] };
  const checked = checkGame(written, doc, (room) => readText(fileBeside(file, room, 'game')), only);
  const files = new Map([
    ...doc.files,
    ...checked.rooms.map((room) => [room.file, room.source] as const),
  ]);
  const game = { ...doc, files };
  const rooms = checked.rooms.map((room): MapFile => {
    const { text, world, problems } = room;
    const own = doc.files.has(room.file)
      ? `${file} (${room.file})`
      : join(dirname(file), room.file);
    return {
      text,
      doc: room.doc,
      world,
      problems,
      file: own,
      unreadable: null,
      inGame: { home: { file, game }, room },
    };
  });
  return {
    ...opened,
    text: packGame(written, files),
    written,
    game,
    rooms,
    problems: [...problems, ...checked.problems],
  };
}

/** A room may use what its game shares, so one that fails alone is tried in a game that lists it, in its folder or the one above. */
function asRoomOfGame(file: string): MapFile | undefined {
  for (const folder of [dirname(file), join(dirname(file), '..')]) {
    const gameFile = join(folder, GAME_FILE);
    const { value: text = '' } = tryFile(() => readText(gameFile));
    const room = relative(folder, file).replaceAll(sep, '/');
    if (isGame(text) && readGame(text).doc?.rooms.includes(room))
      return openGame(gameFile, text, room).rooms.at(0);
  }
  return undefined;
}

export function unreadableMap(file: string, message: string): MapFile {
  const problems: Problem[] = [{ severity: 'error', message, ...TOP }];
  return { ...UNLOADED, file, unreadable: message, problems };
}

export async function openSource(
  file: string,
  given: Source,
  options: ImportOptions,
): Promise<MapFile> {
  const { text, format, notes, problems } = await openMap(given, withFolder(file, options));
  const origin = typeof given === 'string' ? { source: given } : { source: '', picture: given };
  const read = { file, unreadable: null };
  if (text === null) {
    return { ...UNLOADED, ...read, ...origin, refusal: withPlace(problems[0]), problems };
  }
  const map = isGame(text) ? openGame(file, text) : { ...loadMap(text), ...read };
  const room = options.level === undefined ? map : chosenRoom(map, options.level);
  if (room !== map) return room;
  if (format === OUR_FORMAT) return map;
  // These were found in the imported text, whose lines the author has never seen.
  const found = map.problems.map((problem) => ({ ...problem, ...TOP }));
  const warnings = notes.map(warningOf);
  return { ...map, ...origin, notes: warnings, problems: [...warnings, ...found] };
}

function warningOf(message: string): Problem {
  return { severity: 'warning', message, ...TOP };
}

function withPlace({ line, column, message }: Problem): string {
  return `Line ${line}, column ${column}: ${message}`;
}

export function hasErrors(opened: MapFile): boolean {
  return partsOf(opened).some(({ problems }) =>
    problems.some(({ severity }) => severity === 'error'),
  );
}
