import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { notRun, runReplay, type ReplayResult } from '../../engine/replay/run';
import { FileError, readText } from '../files';
import { readMapText } from '../map-file';
import { count, excerpt, splitLines } from '../report';
import type { Terminal } from '../terminal';

interface ReplayOptions {
  readonly map?: string;
  readonly json?: boolean;
}

interface Run {
  readonly file: string;
  readonly text: string;
  readonly result: ReplayResult;
}

const HELP = `
A replay is a text file, typed by hand or recorded in the game:
  map room.json
  forward 2
  right 90
  expect at 3 1

Examples:
  roomcast replay walk.replay
  roomcast replay tests/*.replay --json
  roomcast replay walk.replay --map other.json`;

export function addReplay(program: Command, terminal: Terminal): void {
  program
    .command('replay')
    .description('Run scripts and recordings, and their checks.')
    .argument('<file...>', 'replay files')
    .option('--map <map>', 'run on this map, not the one that each replay names or carries')
    .option('--json', 'print where each replay ended, as JSON')
    .addHelpText('after', HELP)
    .action((files: string[], options: ReplayOptions) => {
      const runs = files.map((file) => runFile(file, options.map));
      terminal.failed = runs.some(({ result }) => !result.ok);
      if (options.json) terminal.printJson(runs.map(({ file, result }) => ({ file, ...result })));
      else terminal.print(runs.flatMap(describeRun));
    });
}

function runFile(file: string, mapFile: string | undefined): Run {
  let text: string | undefined;
  try {
    text = readText(file);
    const result = runReplay(text, {
      readMap: (path) => readMapText(resolve(dirname(file), path)),
      mapText: mapFile === undefined ? undefined : readMapText(mapFile),
    });
    return { file, text, result };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const message = text === undefined ? error.message : `--map ${mapFile}: ${error.message}`;
    return { file, text: '', result: notRun({ line: 1, tick: 0, message }) };
  }
}

function describeRun({ file, text, result }: Run): string[] {
  const { failure, ticks, finished, at, heading, has } = result;
  if (!failure) {
    const facts = [
      count(ticks, 'tick'),
      `${finished ? 'finishes' : 'ends'} at ${at.map((cells) => Number(cells.toFixed(2)))}`,
      `heading ${heading}`,
      ...has.map((color) => `${color} key`),
    ];
    return [`${file}: ok, ${facts.join(', ')}`];
  }
  const [first, ...rest] = failure.message.split('\n');
  return [
    `${file}:${failure.line}: failed${failure.tick > 0 ? ` at tick ${failure.tick}` : ''}: ${first}`,
    ...excerpt(splitLines(text), failure.line),
    ...rest.map((line) => `  ${line}`),
  ];
}
