import { createScanner } from 'jsonc-parser';
import type { output } from 'zod/mini';
import type { MapDoc } from '../map/doc';
import { isObject, parseJson, type JsonObject } from '../map/json';
import { MAX_GAME_FILES } from '../map/limits';
import type { Path } from '../map/locate';
import { filesOf, isEmbedded, subjectOf, type NamedFile } from '../map/named-files';
import { quote, type Problem } from '../map/problem';
import { readFields } from '../map/reader/fields';
import { pathFault, readFiles, sourceFault } from '../map/reader/files';
import { checkSounds } from '../map/reader/sounds';
import { Report } from '../map/report';
import { suggestion } from '../map/suggest';
import { withoutByteOrderMark } from '../map/text';
import { GAME_VERSION, gameSchema } from './schema';

/** What a game's own file is called in its folder. */
export const GAME_FILE = 'game.json';

type Fields = output<typeof gameSchema>;

/** A game's file as plain data. Its rooms' paths are plain, with no `./` in them. */
export interface GameDoc
  extends Omit<Fields, 'textures' | 'sounds' | 'files'>, Pick<MapDoc, 'textures' | 'sounds'> {
  readonly title: string;
  /** What it carries, by path: a room's text, or the `data:` address of a picture or sound. */
  readonly files: ReadonlyMap<string, string>;
}

export interface ReadGame {
  /** Null exactly when one of the problems is an error. */
  readonly doc: GameDoc | null;
  readonly problems: Problem[];
}

/** Whether a text is meant as a game's file, sound or faulty: it has a `game`, and no grid. */
export function isGame(text: string): boolean {
  if (!text.includes('"game"')) return false;
  const source = withoutByteOrderMark(text);
  const scanner = createScanner(source, true);
  /** The first character of the next token, or undefined at the end. */
  const next = (): string | undefined => (scanner.scan(), source[scanner.getTokenOffset()]);
  const names = new Set<string>();
  if (next() !== '{') return false;
  for (let depth = 1, last = '', mark = next(); depth > 0 && mark; mark = next()) {
    if (mark === ':' && depth === 1) names.add(last);
    if (names.has('grid') || names.has('storeys')) return false;
    if (names.has('game') && names.has('rooms')) return true;
    depth += Number('{['.includes(mark)) - Number('}]'.includes(mark));
    last = scanner.getTokenValue();
  }
  return (
    names.has('game') &&
    [...names].filter((name) => name in gameSchema.shape).length > names.size / 2
  );
}

/** Checks all that can be checked without the rooms. */
export function readGame(text: string): ReadGame {
  const report = new Report();
  const json = parseJson(text, report);
  const doc = isObject(json) ? readDoc(json, report) : null;
  return { doc: report.hasErrors ? null : doc, problems: report.problems(text) };
}

function readDoc(json: JsonObject, report: Report): GameDoc | null {
  if (typeof json.version === 'number' && json.version > GAME_VERSION) {
    const fault = `This game is version ${json.version}, newer than this program's ${GAME_VERSION}.`;
    report.error(['version'], `${fault} Update Roomcast.`);
    return null;
  }
  const fields = readFields(gameSchema, json, [], report);
  if (!fields) return null;
  const rooms = readRooms(fields.rooms, report);
  const roomAt = (path: Path, file: string): string => {
    const room = roomNamed(rooms, file);
    if (!room) report.error(path, noSuchRoom(rooms, file));
    return room ?? file;
  };
  const doc: GameDoc = {
    ...fields,
    ...readFiles(fields.textures ?? {}, fields.sounds ?? {}, report, 'game'),
    title: fields.title ?? fields.game,
    rooms,
    acts: fields.acts?.map((act, i) => ({ ...act, from: roomAt(['acts', i, 'from'], act.from) })),
    pictures: Object.fromEntries(
      Object.entries(fields.pictures ?? {}).map(([file, picture]) => [
        roomAt(['pictures', file], file),
        picture,
      ]),
    ),
    files: readCarried(fields.files ?? {}, report),
  };
  for (const file of ownPicturesOf(doc)) {
    const fault = sourceFault(file, 'game');
    if (fault) report.error(file.at, `${subjectOf(file)} ${fault}`);
  }
  checkSounds(doc, doc, (field) => [field], report);
  doc.acts?.forEach((act, i) => checkSounds(doc, act, (field) => ['acts', i, field], report));
  return doc;
}

function readRooms(listed: readonly string[], report: Report): string[] {
  const ids = new Set<string>();
  return listed.map((given, i) => {
    const file = plainPath(given);
    const id = idOf(file).toLowerCase();
    const fault =
      pathFault(file, 'rooms/hall.json', 'game') ??
      (ids.has(id) && 'is listed twice. To lead back to it, give an exit a "to".');
    if (fault) report.error(['rooms', i], `The room ${quote(given)} ${fault}`);
    ids.add(id);
    return file;
  });
}

function readCarried(files: JsonObject, report: Report): Map<string, string> {
  const entries = Object.entries(files);
  if (entries.length > MAX_GAME_FILES) {
    report.error(['files'], 'The game is over the limit of 5,000 files. Remove some.');
    return new Map();
  }
  return new Map(
    entries.map(([path, value]) => {
      const fault = pathFault(path, 'art/wall.png', 'game');
      if (fault) report.error({ path: ['files', path], onKey: true }, `${quote(path)} ${fault}`);
      return [plainPath(path), typeof value === 'string' ? value : JSON.stringify(value)];
    }),
  );
}

export function plainPath(path: string): string {
  return path.replace(/(?<=^|\/)(\.\/)+/g, '');
}

/** A room's file without its extension. Progress is kept under this. */
export function idOf(file: string): string {
  return file.replace(/\.[^./]*$/, '');
}

/** The room that a path means, whatever its letter case, and with or without its extension. */
export function roomNamed(rooms: readonly string[], path: string): string | undefined {
  const wanted = plainPath(path).toLowerCase();
  return rooms.find((file) => [file, idOf(file)].some((name) => name.toLowerCase() === wanted));
}

export function noSuchRoom(rooms: readonly string[], path: string): string {
  return `The game has no room ${quote(path)}. ${suggestion(path, rooms)}`;
}

/** The pictures and sounds that a game's own file names. */
export function filesOfGame(doc: GameDoc): NamedFile[] {
  return [...filesOf(doc), ...ownPicturesOf(doc)];
}

function ownPicturesOf({ cover, icon, pictures = {} }: GameDoc): NamedFile[] {
  const named: [Path, string | undefined][] = [
    [['cover'], cover],
    [['icon'], icon],
    ...Object.entries(pictures).map(([room, source]): [Path, string] => [
      ['pictures', room],
      source,
    ]),
  ];
  return named.flatMap(([at, source]) =>
    source === undefined ? [] : { medium: 'picture' as const, name: String(at.at(-1)), source, at },
  );
}

/** A `data:` address if the game carries the file, and else its path from the game's folder. */
export function sourceIn({ files }: Pick<GameDoc, 'files'>, source: string): string {
  return isEmbedded(source) ? source : (files.get(plainPath(source)) ?? plainPath(source));
}
