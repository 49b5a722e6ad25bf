import { dirname, relative, sep } from 'node:path';
import type { Command } from 'commander';
import { formatProblem } from '../../engine/map/problem';
import { proofText, solve } from '../../engine/solve/solve';
import { blaming } from '../blaming';
import { describeProblems, openMapFile, type MapFile } from '../map-file';
import { levelOption } from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import type { Terminal } from '../terminal';

interface SolveOptions {
  readonly output?: string;
  readonly byPath?: boolean;
  readonly everything?: boolean;
  readonly level?: number;
  readonly json?: boolean;
}

export const HELP = `
Examples:
  roomcast solve room.json
  roomcast solve room.json -o room.replay --everything

Exits 0 only if the map is solved.`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Find a way to finish a map, or say why there is none.')
    .argument('<map>', 'a map file')
    .option('-o, --output <file>', 'write the route there as a replay, if there is one')
    .option('--by-path', 'have the replay name the map, and not carry a copy')
    .option('--everything', 'also find every gem and secret')
    .option('--json', 'print the verdict and its reason, as JSON')
    .addOption(levelOption())
    .action(async (file: string, options: SolveOptions) => {
      const { output, byPath, everything, level, json } = options;
      if (output !== undefined && isSameFile(file, output)) {
        command.error('error: -o names the map itself. Choose another file for the replay.');
      }
      checkOutput(output, 'replay', command);
      const path = byPath && output ? relative(dirname(output), file).replaceAll(sep, '/') : null;
      if (path !== null && /["\\\r\n]/.test(path)) {
        command.error('error: a replay cannot name a map with that path. Leave out --by-path.');
      }

      const map = await openMapFile(file, { level });
      if (!map.world) return reportFaults(map, terminal, json);
      terminal.warn(describeProblems(map));
      const solution = solve(map.world, { everything });
      const { verdict, reason, cells, steps } = solution;
      terminal.failed = verdict !== 'solved';
      if (json) terminal.printJson({ verdict, reason, cells });
      else
        terminal.print([
          `${file}: ${verdict}. ${reason}.`,
          ...steps.map(({ text }) => `  ${text}`),
        ]);
      if (output === undefined || verdict !== 'solved') return;

      const proof = proofText(solution, path === null ? map.text : { path, level });
      await blaming(output, terminal, () => writeOutput(output, proof));
    });
}

function reportFaults(map: MapFile, terminal: Terminal, json = false): void {
  terminal.failed = true;
  if (!json) return terminal.print(describeProblems(map));
  const { file, problems } = map;
  const [first] = problems.filter(({ severity }) => severity === 'error');
  const reason = `The map cannot be loaded. ${formatProblem(file, first)}`;
  terminal.printJson({ verdict: 'unknown', reason, cells: [], problems });
}
