import { existsSync, lstatSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Command } from 'commander';
import { blankRoom } from '../../engine/map/blank-room';
import { isObject, parseJson } from '../../engine/map/json';
import { isJson } from '../../engine/map/is-json';
import { Report } from '../../engine/map/report';
import { suggestion } from '../../engine/map/suggest';
import { withoutByteOrderMark } from '../../engine/map/text';
import { blaming } from '../blaming';
import { FileError, systemReason } from '../files';
import { fileIn, isGameFile, openMapFile, type MapFile } from '../map-file';
import { describeProblems } from '../problems';
import { EditedGame } from '../serve/edited-game';
import { EditedFile, Editing, type Edited } from '../serve/editing';
import {
  demandSite,
  EDIT_PORT,
  launch,
  withServerOptions,
  type ServerOptions,
} from '../serve/launch';
import { readRoomFiles } from '../serve/room-files';
import type { Terminal } from '../terminal';

export const HELP = `
Each change is saved to the file, and a save from elsewhere shows in the page.
A missing file is created. Another tool's map is imported to a new file beside it.
For a game, give its folder or its game.json. No file of a game is ever deleted.

Examples:
  roomcast edit my.json
  roomcast edit my-game
  roomcast edit level.tmx --port 8000 --no-open`;

export function define(command: Command, terminal: Terminal): void {
  withServerOptions(command, `${EDIT_PORT} if it is free`)
    .description('Edit a map or a game in the browser, saving to its files.')
    .argument('<map>', "a map file, which need not exist, or a game's folder")
    .action(async (given: string, options: ServerOptions) => {
      demandSite(command);
      const file = await prepareFile(given, terminal, options.level);
      if (!file) return;
      const files = await readRoomFiles({ map: file.path });
      await launch(files, options, command, terminal, new Editing(file));
    });
}

/** The file to save to, created if need be. Null, and the reason told, if there can be none. */
export function prepareFile(
  given: string,
  terminal: Terminal,
  level?: number,
): Promise<Edited | null> {
  return blaming(fileIn(given), terminal, async () => {
    const map = existsSync(given) && (await openMapFile(given, { level }));
    if (map && map.inGame && level !== undefined)
      throw new FileError('The editor opens a game whole. Leave out --level.');
    const path = map ? ownFileFor(map, terminal) : create(given, blankRoom());
    if (path === null) return null;
    if (map && isGameFile(map)) return new EditedGame(path);
    const file = new EditedFile(path);
    const { text, version } = file.read();
    if (withoutByteOrderMark(text ?? '') === '') file.write(blankRoom(), version);
    return file;
  });
}

function ownFileFor(map: MapFile, terminal: Terminal): string | null {
  const given = map.file;
  if (map.unreadable) throw new FileError(map.unreadable);
  if (map.source === undefined || (!map.picture && isMistyped(given, map.source))) return given;
  if (map.refusal) return terminal.fail(describeProblems(map));
  terminal.warn(describeProblems(map));
  const { dir, name } = parse(given);
  for (let count = 1; ; count++) {
    const path = join(dir, count === 1 ? `${name}.json` : `${name}-${count}.json`);
    if (lstatSync(path, { throwIfNoEntry: false })) continue;
    create(path, map.text);
    terminal.warn([`${given} is left as it is. Next time, edit ${path}.`]);
    return path;
  }
}

/** Other tools write sound JSON. A `.json` file that is broken, or misspells "grid", is ours. */
function isMistyped(path: string, text: string): boolean {
  if (!/\.jsonc?$/i.test(path)) return false;
  const json = isJson(text) ? parseJson(text, new Report()) : undefined;
  const isMisspelt = (key: string): boolean =>
    suggestion(key, ['grid', 'storeys']).startsWith('Did you mean');
  return json === undefined || (isObject(json) && Object.keys(json).some(isMisspelt));
}

function create(path: string, text: string): string {
  try {
    writeFileSync(path, text, { flag: 'wx' });
    return path;
  } catch (error) {
    const reason = systemReason(error);
    throw new FileError(`The file cannot be created: ${reason ?? 'its name is not allowed'}.`);
  }
}
