import { InvalidArgumentError, type Command } from 'commander';
import { WHAT_IS_READ, type ImportOptions } from '../../engine/import/job';
import { MAX_SIDE } from '../../engine/map/limits';
import { LINE_END } from '../../engine/map/text';
import { blaming } from '../blaming';
import { hasErrors, isGameFile, openMapFile, openSource } from '../map-file';
import { levelOption } from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import { describeProblems } from '../problems';
import type { Terminal } from '../terminal';

interface Options extends ImportOptions {
  readonly output?: string;
}

/** Values that are awkward to put in a list on a command line. */
const SPELT_OUT = new Map(Object.entries({ space: ' ', comma: ',', blank: '' }));

export const HELP = `
${WHAT_IS_READ.replace(/(.{1,78})(?: |$)/g, '$1\n')}It also takes a Roomcast map or game back out of an exported page, a zip or a link.

Examples:
  roomcast import level.tmx -o room.json
  roomcast import main.c --layer mapW --width 8
  roomcast import maze.txt --open space,0
  roomcast import house.html --level 2 -o cellar.json`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description("Write another tool's map as a Roomcast map.")
    .argument('<file>', "another tool's map, an exported page, or a link in quotes")
    .option('-o, --output <file>', 'write the map there (default: standard output)')
    .addOption(levelOption())
    .option('--layer <name>', 'the layer or matrix that holds the walls, by name or number')
    .option(
      '--open <values>',
      'the open values, with commas between; also space, comma, blank',
      parseOpen,
    )
    .option('--width <cells>', 'the length of a row in a flat list', parseWidth)
    .action(async (file: string, { output, ...choices }: Options) => {
      if (output !== undefined && isSameFile(file, output)) {
        command.error('error: -o names the file to import. Choose another for the new map.');
      }
      const map = /^https?:\/\/.*#/is.test(file)
        ? await openSource('link', file, choices)
        : await openMapFile(file, choices);
      checkOutput(output, isGameFile(map) ? 'game' : 'map', command);
      terminal.warn(describeProblems(map));
      if (hasErrors(map)) terminal.failed = true;
      else if (output === undefined) print(map.text, terminal);
      else await blaming(output, terminal, () => writeOutput(output, map.text));
    });
}

/** A terminal must not be handed a map's control codes, but a pipe gets every byte. */
function print(text: string, terminal: Terminal): void {
  if (terminal.stdout.isTTY) terminal.print(text.trimEnd().split(LINE_END));
  else terminal.stdout.write(text);
}

function parseOpen(text: string): string[] {
  return text.split(',').flatMap((item) => {
    const value = item.trim() || item;
    return [value, SPELT_OUT.get(value) ?? value];
  });
}

function parseWidth(text: string): number {
  const width = Number(text);
  if (Number.isInteger(width) && width >= 1 && width <= MAX_SIDE) return width;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SIDE}.`);
}
