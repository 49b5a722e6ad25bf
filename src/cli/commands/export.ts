import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { Command } from 'commander';
import { TEMPLATE_FILE, writePage, type SharedRoom } from '../../engine/share/page';
import { withScores } from '../../engine/share/sounds';
import { blaming } from '../blaming';
import { levelOption } from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import { readSharedRoom } from '../room-to-share';
import type { Terminal } from '../terminal';

interface ExportOptions {
  readonly output?: string;
  readonly comments?: boolean;
  readonly level?: number;
}

/** The build puts the command in a folder next to the site's. */
const TEMPLATE = new URL(`../site/${TEMPLATE_FILE}`, import.meta.url);

/** The build adds a hash to the name of each of the site's files. */
function readScore(name: string): Uint8Array {
  const folder = new URL('assets/', TEMPLATE);
  const file = readdirSync(folder).find((file) => file.startsWith(`${name}-`));
  return readFileSync(new URL(file!, folder));
}

export const HELP = `
The page plays offline, straight from disk. With several maps it opens on a list.

Examples:
  roomcast export room.json
  roomcast export hall.json cellar.json -o house.html`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Write one HTML file that plays some maps.')
    .argument('<maps...>', 'map files')
    .option('-o, --output <file>', "where to write it (default: the first map's name, with .html)")
    .option('--comments', "keep the maps' comments, which are otherwise left out")
    .addOption(levelOption())
    .action(async (files: string[], options: ExportOptions) => {
      const output = options.output ?? join(dirname(files[0]), `${parse(files[0]).name}.html`);
      if (files.some((file) => isSameFile(file, output))) {
        command.error('error: the page would replace one of the maps. Name another file with -o.');
      }
      if (options.output === undefined && existsSync(output)) {
        command.error(`error: ${output} is there already. To replace it, name it with -o.`);
      }
      checkOutput(output, 'page', command);

      const rooms: SharedRoom[] = [];
      for (const file of files) {
        const room = await readSharedRoom(file, terminal, options.level);
        if (room) rooms.push(room);
      }
      if (terminal.failed) return;
      if (!existsSync(TEMPLATE)) {
        command.error(
          'error: the player is not built. Run "npm run build", and then dist/cli/roomcast.js.',
        );
      }
      const template = await withScores(readFileSync(TEMPLATE, 'utf8'), rooms, readScore);
      await blaming(output, terminal, () => {
        writeOutput(output, writePage(template, rooms, options));
        terminal.print([output]);
      });
    });
}
