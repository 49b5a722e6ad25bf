import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import type { Command } from 'commander';
import { GAME_FILE } from '../../engine/game/read';
import type { SharedGame } from '../../engine/share/game';
import { TEMPLATE_FILE, type SharedRoom } from '../../engine/share/page';
import { publish } from '../../engine/share/publish';
import { blaming } from '../blaming';
import { readBuiltInFile, SITE } from '../built-in-files';
import { fileIn } from '../map-file';
import { levelOption } from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import { fileAccess, readShared } from '../sharing';
import { pictureReader } from '../studio';
import type { Terminal } from '../terminal';

interface ExportOptions {
  readonly output?: string;
  readonly comments?: boolean;
  readonly level?: number;
}

const TEMPLATE = new URL(TEMPLATE_FILE, SITE);

export const HELP = `
The page plays offline, straight from disk. With several maps it opens on a list.
A zip is for itch.io or any static host.

Examples:
  roomcast export game.json
  roomcast export game.json -o lens.zip
  roomcast export hall.json cellar.json -o house.html`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Write one HTML file, or a zip, that plays a game or some maps.')
    .argument('<maps...>', 'a game, or map files')
    .option(
      '-o, --output <file>',
      "an .html or .zip file (default: the first map's name, with .html)",
    )
    .option('--comments', "keep the maps' comments, which are otherwise left out")
    .addOption(levelOption())
    .action(async (given: string[], options: ExportOptions) => {
      const files = given.map(fileIn);
      const output = options.output ?? usualOutput(files[0]);
      const asZip = /\.zip$/i.test(output);
      if (files.some((file) => isSameFile(file, output))) {
        command.error('error: the page would replace one of the maps. Name another file with -o.');
      }
      if (options.output === undefined && existsSync(output)) {
        command.error(`error: ${output} is there already. To replace it, name it with -o.`);
      }
      checkOutput(output, asZip ? 'zip' : 'page', command);

      const shared: (SharedRoom | SharedGame | null)[] = [];
      for (const file of files) shared.push(await readShared(file, terminal, options));
      if (terminal.failed) return;
      const game = shared.find((one) => one && 'doc' in one) as SharedGame | undefined;
      if (game && files.length > 1) {
        command.error('error: a page holds one game. List the other maps in its "rooms".');
      }
      if (!existsSync(TEMPLATE)) {
        command.error(
          'error: the player is not built. Run "npm run build", and then dist/cli/roomcast.js.',
        );
      }
      const home = { file: files[0] };
      const press = {
        template: readFileSync(TEMPLATE, 'utf8'),
        access: fileAccess(home),
        pictures: pictureReader(home),
        readScore: (name: string): Uint8Array => readBuiltInFile(`sounds/${name}.mp3`)!,
      };
      await blaming(output, terminal, async () => {
        writeOutput(
          output,
          await publish(game ?? (shared as SharedRoom[]), press, { ...options, asZip }),
        );
        terminal.print([output]);
      });
    });
}

/** A game's page is named after its folder. */
function usualOutput(file: string): string {
  const name = basename(file) === GAME_FILE ? basename(resolve(dirname(file))) : parse(file).name;
  return join(dirname(file), `${name}.html`);
}
