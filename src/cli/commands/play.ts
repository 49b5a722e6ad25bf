import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import open from 'open';
import { describeProblems, withPictureProblems } from '../map-file';
import { parsePort } from '../options';
import { FollowedRoom } from '../serve/followed-room';
import { readRoomFiles, type RoomFiles, type RoomPaths } from '../serve/room-files';
import { serveRoom } from '../serve/server';
import type { Terminal } from '../terminal';

interface PlayOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** The build makes the command one file, in a folder next to the site's. */
const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

const HELP = `
Save the map and the room changes around you. A replay opens in the viewer,
which follows saves of both. Only this machine can connect.

Examples:
  roomcast play room.json
  roomcast play walk.replay
  roomcast play other.json walk.replay
  roomcast play room.json --port 8000 --no-open`;

export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('Walk a map or watch a replay in the browser, following saves.')
    .argument('<map>', 'a map file, or a .replay file')
    .argument('[replay]', 'a replay to watch on that map')
    .option('--port <number>', 'the port to listen on (default: any free one)', parsePort)
    .option('--no-open', 'print the address without opening a browser')
    .addHelpText('after', HELP)
    .action((file: string, replay: string | undefined, options: PlayOptions, command: Command) =>
      play(pathsOf(file, replay), options, terminal, (message) =>
        command.error(`error: ${message}`),
      ),
    );
}

function pathsOf(first: string, second: string | undefined): RoomPaths {
  const isReplay = /\.replay(\.txt)?$/i.test(first);
  return isReplay ? { map: second, replay: first } : { map: first, replay: second };
}

async function play(
  paths: RoomPaths,
  options: PlayOptions,
  terminal: Terminal,
  refuse: (message: string) => never,
): Promise<void> {
  const files = readRoomFiles(paths);
  terminal.warn(describeFaults(files));
  if (files.map.unreadable || files.replay?.unreadable) {
    terminal.failed = true;
    return;
  }
  if (!existsSync(join(SITE_FOLDER, 'index.html'))) {
    refuse('The site is not built. Run "npm run build", and then dist/cli/roomcast.js.');
  }

  const room = await FollowedRoom.open(files, {
    onSave: (saved) => terminal.warn(describeSave(saved)),
    onWatchError: (error) => terminal.warn([`Saves may go unnoticed: ${String(error)}`]),
  });
  const { address } = await serveRoom(room, SITE_FOLDER, options.port ?? 0).catch(
    async (error: NodeJS.ErrnoException) => {
      await room.close();
      if (error.syscall !== 'listen') throw error;
      const why = error.code === 'EADDRINUSE' ? 'is in use' : 'is not allowed';
      return refuse(`Port ${options.port} ${why}. Choose another, or leave out --port.`);
    },
  );
  terminal.print([address]);
  const names = [paths.map, paths.replay].filter(Boolean).join(' and ');
  terminal.warn([`Following ${names}. Press Ctrl+C to stop.`]);
  if (options.open) {
    await open(address).catch(() => terminal.warn(['Open that address in your browser.']));
  }
}

function describeFaults({ map, replay }: RoomFiles): string[] {
  if (replay?.unreadable) return [`${replay.file}: error: ${replay.unreadable}`];
  return describeProblems(withPictureProblems(map));
}

function describeSave(files: RoomFiles): string[] {
  const { map, replay } = files;
  const isSound = map.world && !replay?.unreadable;
  return [...describeFaults(files), ...(isSound ? [`${(replay ?? map).file}: reloaded`] : [])];
}
