import type { Command } from 'commander';
import {
  demandSite,
  describeFaults,
  launch,
  withServerOptions,
  type ServerOptions,
} from '../serve/launch';
import { readRoomFiles } from '../serve/room-files';
import type { Terminal } from '../terminal';

export const HELP = `
Save the map and the room changes around you. A replay opens in the viewer,
which follows saves of both. Only this machine can connect.

Examples:
  roomcast play room.json
  roomcast play walk.replay
  roomcast play other.json walk.replay
  roomcast play room.json --port 8000 --no-open`;

export function define(command: Command, terminal: Terminal): void {
  withServerOptions(command)
    .description('Walk a map or watch a replay in the browser, following saves.')
    .argument('<map>', 'a map or game file, or a .replay file')
    .argument('[replay]', 'a replay to watch on that map')
    .action(async (first: string, second: string | undefined, options: ServerOptions) => {
      const isReplay = /\.replay(\.txt)?$/i.test(first);
      const paths = isReplay ? { map: second, replay: first } : { map: first, replay: second };
      const files = await readRoomFiles({ ...paths, level: options.level });
      terminal.warn(await describeFaults(files));
      if (files.map.unreadable || files.replay?.unreadable) return void (terminal.failed = true);
      demandSite(command);
      await launch(files, options, command, terminal);
    });
}
