/** Changes to a game's list of rooms. Each gives a new game, or throws a Refusal. */
import { destinationOf } from '../../game/leaving';
import { GAME_FILE, idOf, roomNamed } from '../../game/read';
import { ENDING } from '../../game/schema';
import { newGameText } from '../../game/templates';
import { isObject, type JsonObject } from '../../map/json';
import { MAX_ROOMS } from '../../map/limits';
import { quote } from '../../map/problem';
import { pathFault } from '../../map/reader/files';
import { LEAF, parse, type Filter, type Node } from '../../map/syntax';
import { byteOrderMarkOf, withoutByteOrderMark } from '../../map/text';
import { applied, changesTo, type TextEdit } from '../changes';
import { Refusal } from '../operation';
import { setGameField } from './fields';
import { fieldsIn, folderOf, isMapPath, roomsOf, slugOf, withFile, type GameFiles } from './files';

/** A game of one room. `unique` keeps its players' progress apart from any other game's. */
export function gameOfRoom(room: string, title: string, unique: string): GameFiles {
  const file = 'room-1.json';
  const text = `${JSON.stringify({ game: '', title: title.slice(0, 200), rooms: [file] }, null, 2)}\n`;
  return { text: newGameText(text, title, unique), files: new Map([[file, room]]) };
}

/** Maps that the game carries and does not list, such as rooms that were removed. */
export function spareRooms(game: GameFiles): string[] {
  const rooms = roomsOf(game);
  return [...game.files.keys()].filter((path) => isMapPath(path) && !rooms.includes(path));
}

/** A file for a new room, beside the last one. */
export function newRoomFile(game: GameFiles, name = ''): string {
  const rooms = roomsOf(game);
  const folder = folderOf(rooms.at(-1) ?? '');
  const slug = slugOf(name);
  for (let count = slug ? 1 : rooms.length + 1; ; count++) {
    const file = `${folder}${slug && count === 1 ? slug : `${slug || 'room'}-${count}`}.json`;
    if (!isTaken(game, file)) return file;
  }
}

function isTaken(game: GameFiles, file: string): boolean {
  const taken = [GAME_FILE, ENDING, ...roomsOf(game), ...spareRooms(game)];
  return roomNamed(taken, idOf(file)) !== undefined;
}

/** Lists a room last. Without `text`, it is one of the spare rooms. */
export function addRoom(game: GameFiles, file: string, text?: string): GameFiles {
  const count = listed(game).length;
  if (count >= MAX_ROOMS) throw new Refusal(`A game can have at most ${MAX_ROOMS} rooms.`);
  const added = text === undefined ? game : withFile(game, file, text);
  return setGameField(added, ['rooms', count], file);
}

export function moveRoom(game: GameFiles, file: string, by: number): GameFiles {
  const rooms = listed(game);
  const from = indexOf(game, file);
  if (from < 0 || !(from + by in rooms)) return game;
  rooms.splice(from + by, 0, ...rooms.splice(from, 1));
  return withActs(setGameField(game, ['rooms'], rooms), actsOf(game));
}

/** The room's file stays, as a spare. An act that began with it begins with the next room. */
export function removeRoom(game: GameFiles, file: string): GameFiles {
  const rooms = roomsOf(game);
  if (rooms.length === 1) throw new Refusal('A game needs a room. Add another first.');
  const next = rooms.at(rooms.indexOf(file) + 1);
  const acts = actsOf(game).flatMap((act): JsonObject[] => {
    if (!means(act.from, file)) return [act];
    return next === undefined || actFrom(game, next) ? [] : [{ ...act, from: next }];
  });
  const unlisted = setGameField(game, ['rooms', indexOf(game, file)], undefined);
  return setRoomPicture(withActs(unlisted, acts), file, undefined);
}

/** Exits, acts and pictures that name the room follow it. It stays in its folder, from which its paths lead. */
export function renameRoom(game: GameFiles, file: string, name: string): GameFiles {
  const to = `${folderOf(file)}${name.trim().replace(/\.jsonc?$/i, '')}.json`;
  if (to === file) return game;
  const fault = /^\s*(\.|$)|[/*"<>|]/.test(name)
    ? 'cannot be the name of a file. Use letters, digits and dashes.'
    : (pathFault(to, 'hall.json', 'game') ?? (isTaken(game, to) && 'is taken. Choose another.'));
  if (fault) throw new Refusal(`${quote(name)} ${fault}`);

  const rooms = roomsOf(game);
  const files = [...game.files].map(([path, content]): [string, string] => {
    const isMap = isMapPath(path) || rooms.includes(path);
    const leadsThere = (place: string): boolean =>
      destinationOf({ rooms }, path, { kind: 'exit', fields: { to: place } }) === file;
    return [path === file ? to : path, isMap ? redirected(content, leadsThere, to) : content];
  });
  const acts = actsOf(game).map((act) => (means(act.from, file) ? { ...act, from: to } : act));
  const renamed = setGameField(
    { ...game, files: new Map(files) },
    ['rooms', indexOf(game, file)],
    to,
  );
  const pictured = setRoomPicture(renamed, to, pictureOf(game, file));
  return setRoomPicture(withActs(pictured, acts), file, undefined);
}

const ALL_BUT_GRIDS: Filter = (key) => (key === 'grid' ? LEAF : ALL_BUT_GRIDS);

function redirected(text: string, isOld: (to: string) => boolean, file: string): string {
  const source = withoutByteOrderMark(text);
  const editsIn = ({ key, value, start, end, children }: Node): TextEdit[] =>
    key === 'to' && typeof value === 'string' && isOld(value)
      ? [{ from: start, to: end, insert: JSON.stringify(file) }]
      : children.flatMap(editsIn);
  const root = source.includes('"to"') && parse(source, ALL_BUT_GRIDS).root;
  return root ? byteOrderMarkOf(text) + applied(source, changesTo(source, editsIn(root))) : text;
}

/** The act that begins with a room. */
export function actFrom(game: GameFiles, file: string): JsonObject | undefined {
  return actsOf(game).find(({ from }) => means(from, file));
}

/** With no title, no act begins there. */
export function setAct(game: GameFiles, file: string, title: string | undefined): GameFiles {
  const others = actsOf(game).filter(({ from }) => !means(from, file));
  const own = title === undefined ? [] : [{ ...actFrom(game, file), title, from: file }];
  return withActs(game, [...others, ...own]);
}

export function pictureOf(game: GameFiles, file: string): unknown {
  return picturesOf(game).find(([room]) => means(room, file))?.[1];
}

export function setRoomPicture(game: GameFiles, file: string, picture: unknown): GameFiles {
  const [key = file] = picturesOf(game).find(([room]) => means(room, file)) ?? [];
  return setGameField(game, ['pictures', key], picture);
}

function picturesOf({ text }: GameFiles): [string, unknown][] {
  const { pictures } = fieldsIn(text);
  return isObject(pictures) ? Object.entries(pictures) : [];
}

function actsOf({ text }: GameFiles): JsonObject[] {
  const { acts } = fieldsIn(text);
  return Array.isArray(acts) ? acts.filter(isObject) : [];
}

/** Acts are written in the order of their rooms. */
function withActs(game: GameFiles, acts: readonly JsonObject[]): GameFiles {
  const rooms = roomsOf(game);
  const placeOf = ({ from }: JsonObject): number => rooms.findIndex((room) => means(from, room));
  const sorted = [...acts].sort((a, b) => placeOf(a) - placeOf(b));
  return setGameField(game, ['acts'], acts.length > 0 ? sorted : undefined);
}

function listed({ text }: GameFiles): unknown[] {
  const { rooms } = fieldsIn(text);
  return Array.isArray(rooms) ? rooms : [];
}

function indexOf(game: GameFiles, file: string): number {
  return listed(game).findIndex((room) => means(room, file));
}

function means(written: unknown, file: string): boolean {
  return typeof written === 'string' && roomNamed([file], written) !== undefined;
}
