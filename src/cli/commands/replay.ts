import { Option, type Command } from 'commander';
import { isKeyColor } from '../../engine/model/state';
import { explainFailure } from '../../engine/replay/failure';
import { blaming } from '../blaming';
import { tryFile } from '../files';
import { levelOption, parseFrames, parseFrameSize, type Size } from '../options';
import { checkOutput, writeOutput } from '../output';
import { describeCoverage, uncoveredBy } from '../replays/coverage';
import { isFolder, replaysIn } from '../replays/find';
import { runFile, unusable, type Run, type RunOptions } from '../replays/run-file';
import { watchReplays } from '../replays/watch';
import { count, type Terminal } from '../terminal';

interface ReplayOptions extends RunOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
  readonly coverage?: boolean;
  readonly sheet?: string;
  readonly frames: number;
  readonly size: Size;
}

export const HELP = `
A replay is a text file, typed by hand or recorded in the game:
  map room.json
  go to red key
  use red door
  expect open red door

Examples:
  roomcast replay walk.replay
  roomcast replay tests --watch
  roomcast replay tests --update
  roomcast replay tests --coverage
  roomcast replay walk.replay --sheet walk.png
  roomcast replay walk.replay --map other.json --json`;

export function define(command: Command, terminal: Terminal): void {
  const update = new Option(
    '--update',
    'renew pictures, fingerprints and checkpoints after a wanted change',
  );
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
    .option('--coverage', 'list the things and areas that no replay touches')
    .addOption(
      new Option('--sheet <file>', 'draw frames evenly along one replay, as a PNG').conflicts(
        'watch',
      ),
    )
    .option('--frames <count>', 'how many frames the sheet has', parseFrames, 12)
    .addOption(
      new Option('--size <WxH>', 'of each frame')
        .argParser(parseFrameSize)
        .default({ width: 480, height: 270 }, '480x270'),
    )
    .action(async (paths: string[], options: ReplayOptions) => {
      if (options.force && !options.update) command.error('error: --force needs --update.');
      const { sheet, coverage } = options;
      if (
        sheet !== undefined &&
        paths.flatMap((path) => tryFile(() => filesAt(path)).value ?? path).length > 1
      ) {
        command.error(
          'error: --sheet draws one replay. Give one file, or a folder that holds one.',
        );
      }
      checkOutput(sheet, 'picture', command);
      const describe = (runs: readonly Run[]): string[] => [
        ...describeRuns(runs),
        ...(coverage ? uncoveredBy(runs).flatMap(describeCoverage) : []),
      ];
      const run = (): Promise<Run[]> => runPaths(paths, options);
      if (options.watch) {
        await watchReplays(options.map === undefined ? paths : [...paths, options.map], {
          run,
          show(runs) {
            terminal.warn(warningsOf(runs));
            terminal.print(describe(runs));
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
        const replays = runs.map(toJson);
        terminal.printJson(coverage ? { replays, coverage: uncoveredBy(runs) } : replays);
        terminal.warn(runs.flatMap(describeUpdate));
      } else {
        terminal.print(describe(runs));
      }
      if (sheet === undefined) return;
      const { drawSheet } = await import('../replays/sheet');
      const picture = await drawSheet(runs[0], options.frames, options.size);
      if (picture) await blaming(sheet, terminal, () => writeOutput(sheet, picture));
    });
}

/** Throws a FileError. */
function filesAt(path: string): string[] {
  return isFolder(path) ? replaysIn(path) : [path];
}

async function runPaths(paths: readonly string[], options: ReplayOptions): Promise<Run[]> {
  const runs: Run[] = [];
  for (const path of paths) {
    const { value: files = [], error } = tryFile(() => filesAt(path));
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
  const { failure, ticks, finished, at, heading, has, room } = result;
  if (failure) return [...explainFailure(file, text, failure), ...(failure.trail ? [''] : [])];
  const facts = [
    count(ticks, 'tick'),
    `${finished ? 'finishes' : 'ends'} at ${at.map((cells) => Number(cells.toFixed(2)))}${room ? ` in ${room}` : ''}`,
    `heading ${heading}`,
    ...has.map((name) => (isKeyColor(name) ? `${name} key` : name)),
  ];
  return [`${file}: ok, ${facts.join(', ')}`];
}
