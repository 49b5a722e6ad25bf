import { Option, type Command } from 'commander';
import { explainFailure } from '../../engine/replay/failure';
import { tryFile } from '../files';
import { levelOption } from '../options';
import { isFolder, replaysIn } from '../replays/find';
import { runFile, unusable, type Run, type RunOptions } from '../replays/run-file';
import { watchReplays } from '../replays/watch';
import { count, type Terminal } from '../terminal';

interface ReplayOptions extends RunOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
}

export const HELP = `
A replay is a text file, typed by hand or recorded in the game:
  map room.json
  forward 2
  right 90
  expect at 3 1

Examples:
  roomcast replay walk.replay
  roomcast replay tests --watch
  roomcast replay tests --update
  roomcast replay walk.replay --map other.json --json`;

export function define(command: Command, terminal: Terminal): void {
  const update = new Option('--update', 'renew fingerprints and checkpoints after a wanted change');
  const watch = new Option('--watch', 'run again whenever a replay or its map is saved');
  command
    .description('Run scripts and recordings, and their checks.')
    .argument('<file...>', 'replay files, or folders of them')
    .option('--map <map>', 'run on this map, not the one that each replay names or carries')
    .addOption(levelOption())
    .option('--json', 'print where each replay ended, as JSON')
    // Renewed against another map, a recording would fail on its own.
    .addOption(update.conflicts(['map', 'watch']))
    .option('--force', 'with --update, accept a walk that stops finishing or finds other things')
    .addOption(watch.conflicts('json'))
    .action(async (paths: string[], options: ReplayOptions) => {
      if (options.force && !options.update) command.error('error: --force needs --update.');
      const run = (): Promise<Run[]> => runPaths(paths, options);
      if (options.watch) {
        await watchReplays(options.map === undefined ? paths : [...paths, options.map], {
          run,
          show(runs) {
            terminal.warn(warningsOf(runs));
            terminal.print(describeRuns(runs));
            terminal.warn(['Watching for saves. Press Ctrl+C to stop.', '']);
          },
          onError: (error) => terminal.warn([`Saves may go unnoticed: ${String(error)}`]),
        });
        return;
      }

      const runs = await run();
      terminal.warn(warningsOf(runs));
      terminal.failed = runs.some(({ result }) => !result.ok);
      if (options.json) {
        terminal.printJson(runs.map(toJson));
        terminal.warn(runs.flatMap(describeUpdate));
      } else {
        terminal.print(describeRuns(runs));
      }
    });
}

async function runPaths(paths: readonly string[], options: ReplayOptions): Promise<Run[]> {
  const runs: Run[] = [];
  for (const path of paths) {
    const { value: files = [], error } = tryFile(() => (isFolder(path) ? replaysIn(path) : [path]));
    if (error) runs.push(unusable(path, error));
    for (const file of files) runs.push(await runFile(file, options));
  }
  return runs;
}

/** Replays that share a map share its warnings. */
function warningsOf(runs: readonly Run[]): string[] {
  return [...new Set(runs.flatMap(({ warnings = [] }) => warnings))];
}

function toJson({ file, result: { failure, ...end } }: Run): object {
  const brief = failure && { line: failure.line, tick: failure.tick, message: failure.message };
  return { file, ...end, failure: brief };
}

function describeRuns(runs: readonly Run[]): string[] {
  const lines = runs.flatMap((run) => [...describeUpdate(run), ...describeRun(run)]);
  const failed = runs.filter(({ result }) => !result.ok).length;
  return runs.length > 1 ? [...lines, `${runs.length - failed} passed, ${failed} failed`] : lines;
}

function describeUpdate({ file, note }: Run): string[] {
  return note ? [`${file}: ${note}`] : [];
}

function describeRun({ file, text, result }: Run): string[] {
  const { failure, ticks, finished, at, heading, has } = result;
  if (failure) return [...explainFailure(file, text, failure), ...(failure.trail ? [''] : [])];
  const facts = [
    count(ticks, 'tick'),
    `${finished ? 'finishes' : 'ends'} at ${at.map((cells) => Number(cells.toFixed(2)))}`,
    `heading ${heading}`,
    ...has.map((color) => `${color} key`),
  ];
  return [`${file}: ok, ${facts.join(', ')}`];
}
