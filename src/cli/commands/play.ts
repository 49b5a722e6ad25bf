import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import open from 'open';
import { describeProblems, readMapFile, withPictureProblems, type MapFile } from '../map-file';
import { parsePort } from '../options';
import { FollowedRoom } from '../serve/followed-room';
import { serveRoom } from '../serve/server';
import type { Terminal } from '../terminal';

interface PlayOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** The build makes the command one file, in a folder next to the site's. */
const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

const HELP = `
Save the map and the room changes around you. Only this machine can connect.

Examples:
  roomcast play room.json
  roomcast play room.json --port 8000 --no-open`;

export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('Walk a map in the browser, and follow the file as it is saved.')
    .argument('<map>', 'a map file')
    .option('--port <number>', 'the port to listen on (default: any free one)', parsePort)
    .option('--no-open', 'print the address without opening a browser')
    .addHelpText('after', HELP)
    .action((file: string, options: PlayOptions, command: Command) =>
      play(file, options, terminal, (message) => command.error(`error: ${message}`)),
    );
}

async function play(
  file: string,
  options: PlayOptions,
  terminal: Terminal,
  refuse: (message: string) => never,
): Promise<void> {
  const map = readMapFile(file);
  terminal.warn(describeProblems(withPictureProblems(map)));
  if (map.unreadable) {
    terminal.failed = true;
    return;
  }
  if (!existsSync(join(SITE_FOLDER, 'index.html'))) {
    refuse('The site is not built. Run "npm run build", and then dist/cli/roomcast.js.');
  }

  const room = await FollowedRoom.open(map, {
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
  terminal.warn([`Following ${file}. Press Ctrl+C to stop.`]);
  if (options.open) {
    await open(address).catch(() => terminal.warn(['Open that address in your browser.']));
  }
}

function describeSave(map: MapFile): string[] {
  return [
    ...describeProblems(withPictureProblems(map)),
    ...(map.world ? [`${map.file}: reloaded`] : []),
  ];
}
