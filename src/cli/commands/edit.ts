import { existsSync, lstatSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Command } from 'commander';
import { blankRoom } from '../../engine/map/blank-room';
import { FileError, systemReason } from '../files';
import { describeProblems, readMapFile } from '../map-file';
import { EditedFile } from '../serve/edited-file';
import { Editing } from '../serve/editing';
import { demandSite, launch, withServerOptions, type ServerOptions } from '../serve/launch';
import { readRoomFiles } from '../serve/room-files';
import type { Terminal } from '../terminal';

/** A browser keeps drafts for each port apart, so the next run should find this one's. */
const USUAL_PORT = 5183;

const HELP = `
Each change is saved to the file, and a save from elsewhere shows in the page.
A missing file is created. Another tool's map is imported to a new file beside it.

Examples:
  roomcast edit my.json
  roomcast edit level.tmx --port 8000 --no-open`;

export function addEdit(program: Command, terminal: Terminal): void {
  const edit = program
    .command('edit')
    .description('Edit a map in the browser, saving to its file.')
    .argument('<map>', 'a map file, which need not exist');
  withServerOptions(edit, `${USUAL_PORT} if it is free`)
    .addHelpText('after', HELP)
    .action(async (given: string, options: ServerOptions, command: Command) => {
      demandSite(command);
      const file = prepareFile(given, terminal);
      if (!file) return void (terminal.failed = true);
      await launch(readRoomFiles({ map: file.path }), options, command, terminal, {
        doing: `Saving to ${file.path}`,
        editing: new Editing(file),
        usualPort: USUAL_PORT,
      });
    });
}

/** The file to save to, created if need be. Null, and the reason told, if there can be none. */
export function prepareFile(given: string, terminal: Terminal): EditedFile | null {
  try {
    const path = existsSync(given) ? ownFileFor(given, terminal) : create(given, blankRoom());
    if (path === null) return null;
    const file = new EditedFile(path);
    const { text, version } = file.read();
    if (text === '') file.write(blankRoom(), version);
    return file;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    terminal.warn([`${given}: error: ${error.message}`]);
    return null;
  }
}

function ownFileFor(given: string, terminal: Terminal): string | null {
  const map = readMapFile(given);
  if (map.unreadable) throw new FileError(map.unreadable);
  if (map.source === undefined) return given;
  terminal.warn(describeProblems(map));
  if (map.refusal) return null;
  const { dir, name } = parse(given);
  for (let count = 1; ; count++) {
    const path = join(dir, count === 1 ? `${name}.json` : `${name}-${count}.json`);
    if (lstatSync(path, { throwIfNoEntry: false })) continue;
    create(path, map.text);
    terminal.warn([`${given} is left as it is. Next time, edit ${path}.`]);
    return path;
  }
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
