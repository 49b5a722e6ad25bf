import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, type Command } from 'commander';
import { GAME_FILE } from '../../engine/game/read';
import { newGameText, TEMPLATES, type TemplateName } from '../../engine/game/templates';
import { MAPS } from '../built-in-files';
import { systemReason } from '../files';
import type { Terminal } from '../terminal';

export const HELP = `
Templates:
${Object.entries(TEMPLATES)
  .map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`)
  .join('\n')}

Examples:
  roomcast init my-game
  roomcast init show --template exhibition`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Begin a game in a folder: its file, some rooms, and replays that pass.')
    .argument('<folder>', 'where it goes. No file there is replaced')
    .addOption(
      new Option('--template <name>', 'what to begin from')
        .choices(Object.keys(TEMPLATES))
        .default('escape'),
    )
    .action((folder: string, { template }: { template: TemplateName }) => {
      const from = fileURLToPath(new URL(`templates/${template}`, MAPS));
      if (existsSync(folder) && !statSync(folder).isDirectory())
        command.error(`error: ${folder} is a file. Name a folder.`);
      const files = readdirSync(from, { recursive: true, encoding: 'utf8' })
        .filter((path) => statSync(join(from, path)).isFile())
        .sort();
      const taken = files
        .map((path) => join(folder, path))
        .find((path) => lstatSync(path, { throwIfNoEntry: false }));
      if (taken) command.error(`error: ${taken} is there already. Choose another folder.`);

      const text = newGameText(
        readFileSync(join(from, GAME_FILE), 'utf8'),
        basename(resolve(folder)),
        randomUUID(),
      );
      try {
        cpSync(from, folder, { recursive: true, force: false });
        writeFileSync(join(folder, GAME_FILE), text);
      } catch (error) {
        return void terminal.fail([
          `${folder}: error: The game cannot be written: ${systemReason(error) ?? 'its name is not allowed'}.`,
        ]);
      }
      terminal.print(files.map((path) => join(folder, path)));
      terminal.warn([
        '',
        'Next, give that folder to "roomcast play", "edit", "replay" or "export".',
      ]);
    });
}
