/** The faults of a game that only its rooms can show. Each is located in the file that has it. */
import { fieldPath, type MapDoc, type ThingDoc } from '../map/doc';
import { isObject, parseJson } from '../map/json';
import { loadMap, type LoadedMap } from '../map/load';
import { locate, type Path } from '../map/locate';
import { quote, type Problem } from '../map/problem';
import { readDoc } from '../map/read';
import { Report } from '../map/report';
import { offsetAt, withoutByteOrderMark } from '../map/text';
import { KINDS } from '../things/registry';
import { destinationOf, exitsOf } from './leaving';
import { noSuchRoom, type GameDoc } from './read';
import { changesToRoom, roomText, type Change } from './room-text';

export interface CheckedRoom extends LoadedMap {
  readonly file: string;
  /** What the file holds. `text` is the plain map that it makes in the game, and the problems are located in that. */
  readonly source: string;
  /** Moves problems from `text` to `source`. */
  inSource(problems: readonly Problem[]): Problem[];
}

export interface CheckedGame {
  /** Of the game's own file. */
  readonly problems: Problem[];
  /** Those that could be read. None are, if what they share has errors. */
  readonly rooms: CheckedRoom[];
}

function lacking(): never {
  throw new Error('There is no such file.');
}

/**
 * `read` gives the text of a room that the game does not carry, or throws an error whose message says
 * why not. With `only`, no other room is loaded.
 */
export function checkGame(
  text: string,
  doc: GameDoc,
  read: (file: string) => string = lacking,
  only?: string,
): CheckedGame {
  const report = new Report();
  readDoc({ grid: ['.'], textures: doc.textures, sounds: doc.sounds, styles: doc.styles }, report);
  if (report.hasErrors) return { problems: report.problems(text), rooms: [] };

  const sources = doc.rooms.flatMap((file, i) => {
    try {
      return { file, source: withoutByteOrderMark(doc.files.get(file) ?? read(file)) };
    } catch (error) {
      report.error(
        ['rooms', i],
        `The room ${quote(file)} cannot be used. ${(error as Error).message}`,
      );
      return [];
    }
  });
  const given = sources.flatMap(({ source }) => givenIn(parseJson(source, new Report())));
  // A room that is missing may be the one that gives an item.
  const known = report.hasErrors ? undefined : new Set(given);
  const wanted = sources.filter(({ file }) => file === (only ?? file));
  const rooms = wanted.map(({ file, source }): CheckedRoom => {
    const map = loadMap(roomText(doc, file, source, { known }));
    const changes = changesToRoom(doc, file, source, { known });
    const inSource = (problems: readonly Problem[]): Problem[] =>
      moveBack(problems, map.text, source, changes);
    const wrongExits = map.doc ? exitProblems(doc, file, map.doc, map.text) : [];
    return {
      ...map,
      file,
      source,
      inSource,
      world: wrongExits.length > 0 ? null : map.world,
      problems: [...map.problems, ...wrongExits],
    };
  });
  if (rooms.length === doc.rooms.length && rooms.every(({ world }) => world))
    warnOfLostRooms(doc, rooms, report);
  return { problems: report.problems(text), rooms };
}

function exitProblems(game: GameDoc, file: string, doc: MapDoc, text: string): Problem[] {
  const report = new Report();
  const things: [ThingDoc, Path][] = [
    ...doc.things.map((thing, i): [ThingDoc, Path] => [thing, ['things', i]]),
    ...Object.values(doc.legend).flatMap(({ things }) =>
      things.map((thing): [ThingDoc, Path] => [thing, []]),
    ),
  ];
  for (const [thing, path] of things) {
    const to = KINDS.get(thing.kind)?.leadsTo?.(thing.fields);
    if (to === undefined || destinationOf(game, file, thing) !== undefined) continue;
    report.error(fieldPath(doc, thing, path, 'to'), noSuchRoom([...game.rooms, 'ending'], to));
  }
  return report.problems(text);
}

/** A room with no exit leaves the next one open. */
function warnOfLostRooms(game: GameDoc, rooms: readonly CheckedRoom[], report: Report): void {
  const reached = new Set(game.unlocked ? game.rooms : game.rooms.slice(0, 1));
  for (const file of reached) {
    const exits = exitsOf(rooms[game.rooms.indexOf(file)].world!);
    for (const exit of exits.length > 0 ? exits : [undefined])
      reached.add(destinationOf(game, file, exit) ?? file);
  }
  game.rooms.forEach((file, i) => {
    if (!reached.has(file))
      report.warn(['rooms', i], `No exit leads to ${quote(file)}. Name it in an exit's "to".`);
  });
}

function moveBack(
  problems: readonly Problem[],
  text: string,
  source: string,
  changes: readonly Change[],
): Problem[] {
  if (changes.length === 0) return [...problems];
  const offsets = problems.map((problem) => {
    let offset = offsetAt(text, problem);
    for (const { from, to, insert } of changes) {
      if (offset > from) offset = Math.max(from, offset - insert.length + to - from);
    }
    return { offset };
  });
  return locate(source, offsets).map((position, i) => ({ ...problems[i], ...position }));
}

/** The names of the items that a map may hand over or start with, whether or not it loads. */
function givenIn(json: unknown, field = ''): string[] {
  if (typeof json === 'string') return field === 'gives' ? [json] : [];
  if (Array.isArray(json))
    return json.flatMap((item) => (typeof item === 'object' ? givenIn(item) : []));
  if (!isObject(json)) return [];
  if (field === 'inventory') return Object.keys(json);
  const own = json.kind === 'item' && typeof json.name === 'string' ? [json.name] : [];
  return [...own, ...Object.entries(json).flatMap(([name, value]) => givenIn(value, name))];
}
