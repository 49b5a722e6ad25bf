import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import open from 'open';
import { SITE } from '../built-in-files';
import { hasErrors } from '../map-file';
import { levelOption, parsePort } from '../options';
import { describeProblems, withFileProblems } from '../problems';
import type { Terminal } from '../terminal';
import type { Editing } from './editing';
import { FollowedRoom } from './followed-room';
import type { RoomFiles } from './room-files';
import { serveRoom, type RoomServer } from './server';

export interface ServerOptions {
  readonly level?: number;
  readonly port?: number;
  readonly open: boolean;
}

/** A browser keeps drafts for each port apart, so the next `edit` should find this one's. */
export const EDIT_PORT = 5183;

const SITE_FOLDER = fileURLToPath(SITE);

export function withServerOptions(command: Command, defaultPort = 'any free one'): Command {
  return command
    .addOption(levelOption())
    .option('--port <number>', `the port to listen on (default: ${defaultPort})`, parsePort)
    .option('--no-open', 'print the address without opening a browser');
}

export function demandSite(command: Command): void {
  if (existsSync(join(SITE_FOLDER, 'index.html'))) return;
  command.error(
    'error: The site is not built. Run "npm run build", and then dist/cli/roomcast.js.',
  );
}

/** Follows the files, serves them, prints the address and opens it. */
export async function launch(
  files: RoomFiles,
  options: ServerOptions,
  command: Command,
  terminal: Terminal,
  editing?: Editing,
): Promise<void> {
  const room = await FollowedRoom.open(files, {
    // The editor shows problems itself, and saves at every pause.
    onSave: async (saved) => terminal.warn(editing ? [] : await describeSave(saved)),
    onWatchError: (error) => terminal.warn([`Saves may go unnoticed: ${String(error)}`]),
  });
  const serve = (port: number): Promise<RoomServer> => serveRoom(room, SITE_FOLDER, port, editing);
  const usualPort = editing ? EDIT_PORT : 0;
  const serving =
    options.port === undefined ? serve(usualPort).catch(() => serve(0)) : serve(options.port);
  const server = await serving.catch(async (error: NodeJS.ErrnoException) => {
    await room.close();
    if (error.syscall !== 'listen') throw error;
    const why = error.code === 'EADDRINUSE' ? 'is in use' : 'is not allowed';
    return command.error(
      `error: Port ${options.port} ${why}. Choose another, or leave out --port.`,
    );
  });
  const address = server.address + (editing ? '#/edit' : '');
  terminal.print([address]);
  const names = [files.paths.map, files.paths.replay].filter(Boolean).join(' and ');
  terminal.warn([`${editing ? 'Saving to' : 'Following'} ${names} until you press Ctrl+C.`]);
  if (options.open) {
    await open(address).catch(() => terminal.warn(['Open that address in your browser.']));
  }
}

export async function describeFaults({ map, replay }: RoomFiles): Promise<string[]> {
  if (replay?.unreadable) return [`${replay.file}: error: ${replay.unreadable}`];
  return describeProblems(await withFileProblems(map));
}

async function describeSave(files: RoomFiles): Promise<string[]> {
  const { map, replay } = files;
  const isSound = !hasErrors(map) && !replay?.unreadable;
  return [
    ...(await describeFaults(files)),
    ...(isSound ? [`${(replay ?? map).file}: reloaded`] : []),
  ];
}
