import { packGame, unpackGame } from '../../game/pack';
import { isGame, plainPath } from '../../game/read';
import { isObject, parseJson, type JsonObject } from '../../map/json';
import { Report } from '../../map/report';

/** A game taken apart for editing. Its own file is sound JSON, whatever other errors it has. */
export interface GameFiles {
  /** Its own file, without `files`. */
  readonly text: string;
  /** By path: a room's text, or the `data:` address of a picture or sound. */
  readonly files: ReadonlyMap<string, string>;
}

/** Null unless the text is a game's, and sound enough to be packed again. */
export function gameFilesOf(packed: string): GameFiles | null {
  if (!isGame(packed)) return null;
  const { text, files } = unpackGame(packed);
  if (syntaxFault(text)) return null;
  return { text, files: new Map([...files].map(([path, content]) => [plainPath(path), content])) };
}

/** The first fault in a text's JSON, with its line. */
export function syntaxFault(text: string): string | null {
  const report = new Report();
  parseJson(text, report);
  const error = report.problems(text).find(({ severity }) => severity === 'error');
  return error ? `Line ${error.line}: ${error.message}` : null;
}

/** The fields of a game or a room as they are written, faulty or not. */
export function fieldsIn(text: string): JsonObject {
  const json = parseJson(text, new Report());
  return isObject(json) ? json : {};
}

/** The files that a game lists as its rooms. */
export function roomsOf({ text }: Pick<GameFiles, 'text'>): string[] {
  const { rooms } = fieldsIn(text);
  const listed = Array.isArray(rooms) ? rooms.filter((room) => typeof room === 'string') : [];
  return [...new Set(listed.map(plainPath))];
}

/** The game packed for players, who get none of the maps that it does not list. */
export function playedText(game: GameFiles): string {
  const rooms = roomsOf(game);
  const files = [...game.files].filter(([path]) => rooms.includes(path) || !isMapPath(path));
  return packGame(game.text, new Map(files));
}

export function isMapPath(path: string): boolean {
  return /\.jsonc?$/i.test(path);
}

/** With its last slash, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function withFile(game: GameFiles, path: string, content: string): GameFiles {
  return { ...game, files: new Map(game.files).set(path, content) };
}

/** A path that no file has, whatever its letter case. */
export function freePath(game: GameFiles, stem: string, extension: string): string {
  const taken = new Set([...game.files.keys(), ...roomsOf(game)].map((path) => path.toLowerCase()));
  for (let count = 1; ; count++) {
    const path = `${stem}${count === 1 ? '' : `-${count}`}.${extension}`;
    if (!taken.has(path.toLowerCase()) && !game.text.includes(JSON.stringify(path))) return path;
  }
}

/** Words as part of a file's name. Empty if there are none. */
export function slugOf(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-').slice(0, 60);
}
