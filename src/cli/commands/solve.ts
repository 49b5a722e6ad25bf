import { dirname, relative, sep } from 'node:path';
import type { Command } from 'commander';
import { solveResult, trapsResult } from '../../engine/library/answers';
import { formatProblem } from '../../engine/map/problem';
import { proofText, solve } from '../../engine/solve/solve';
import { findTraps, type TrapReport } from '../../engine/solve/traps/find-traps';
import { trapText } from '../../engine/solve/traps/trap-text';
import { blaming } from '../blaming';
import { describeProblems, openMapFile, type MapFile } from '../map-file';
import { levelOption } from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import { continuing, mapOfReplay, playLeadIn } from '../replays/lead-in';
import { count, type Terminal } from '../terminal';

interface SolveOptions {
  readonly output?: string;
  readonly byPath?: boolean;
  readonly everything?: boolean;
  readonly traps?: boolean;
  readonly from?: string;
  readonly level?: number;
  readonly json?: boolean;
}

/** What to say about one map: with `--json`, and without. */
interface Answer {
  readonly json: object;
  readonly lines: readonly string[];
  readonly isGood: boolean;
  /** The route as a replay, if there is one and it is wanted. */
  readonly proof?: string;
}

export const HELP = `
Examples:
  roomcast solve room.json
  roomcast solve room.json -o room.replay --everything
  roomcast solve maps/*.json --traps --json
  roomcast solve room.json --from stuck.replay

Exits 0 only if every map is solved, and no trap is found.`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Find a way to finish maps, or say why there is none.')
    .argument('[map...]', "map files. With --from, by default the replay's own")
    .option('-o, --output <file>', 'write the route there as a replay, if there is one')
    .option('--by-path', 'have the replay name the map, and not carry a copy')
    .option('--everything', 'also find every gem and secret')
    .option('--traps', 'also look for states that a player can reach and never finish from')
    .option('--from <replay>', 'start where that replay ends')
    .option('--json', 'print the verdict and its reason, as JSON')
    .addOption(levelOption())
    .action(async (files: string[], options: SolveOptions) => {
      const { output, from, level, json } = options;
      checkUsage(files, options, command);
      const results: object[] = [];
      for (const file of files.length > 0 ? files : [null]) {
        const map = await (file === null
          ? mapOfReplay(from as string, level)
          : openMapFile(file, { level }));
        if (output !== undefined && isSameFile(map.file, output)) {
          command.error('error: -o names the map itself. Choose another file for the replay.');
        }
        checkOutput(output, 'replay', command);
        const path = pathToName(map, options, command);
        if (map.world) terminal.warn(describeProblems(map));

        const answer = answerFor(map, path, options);
        if (!answer.isGood) terminal.failed = true;
        if (json) results.push(files.length > 1 ? { file, ...answer.json } : answer.json);
        else terminal.print(answer.lines);
        const { proof } = answer;
        if (output && proof) await blaming(output, terminal, () => writeOutput(output, proof));
      }
      if (json) terminal.printJson(files.length > 1 ? results : results[0]);
    });
}

function checkUsage(
  files: readonly string[],
  { output, from }: SolveOptions,
  command: Command,
): void {
  if (files.length === 0 && from === undefined) {
    command.error("error: missing required argument 'map'");
  }
  if (output === undefined) return;
  if (files.length > 1) command.error('error: -o writes one replay. Give one map.');
  if (from !== undefined && isSameFile(from, output)) {
    command.error('error: -o names the replay of --from. Choose another file.');
  }
}

/** The path by which the replay that is written names its map, or null if it carries a copy. */
function pathToName(
  { file }: MapFile,
  { byPath, output, from }: SolveOptions,
  command: Command,
): string | null {
  if (!byPath || !output) return null;
  const path = relative(dirname(output), file).replaceAll(sep, '/');
  if (/["\\\r\n]/.test(path) || file === from) {
    command.error('error: a replay cannot name a map with that path. Leave out --by-path.');
  }
  return path;
}

function answerFor(map: MapFile, path: string | null, options: SolveOptions): Answer {
  const { file, text, world, problems } = map;
  const { everything, level } = options;
  const unknown = (reason: string, lines: readonly string[], more = {}): Answer => {
    const traps = options.traps && { traps: [], safe: null };
    return {
      json: { verdict: 'unknown', reason, cells: [], ...traps, ...more },
      lines,
      isGood: false,
    };
  };
  if (!world) {
    const [first] = problems.filter(({ severity }) => severity === 'error');
    const reason = `The map cannot be loaded. ${formatProblem(file, first)}`;
    return unknown(reason, describeProblems(map), { problems });
  }
  const leadIn = options.from === undefined ? undefined : playLeadIn(options.from, text);
  if (leadIn && 'failure' in leadIn) {
    return unknown(`The replay cannot be played. ${leadIn.failure[0]}`, leadIn.failure);
  }

  const solution = solve(world, { everything, from: leadIn?.end });
  const report = options.traps ? findTraps(world, leadIn?.end) : null;
  const { verdict, reason, steps } = solution;
  const isSolved = verdict === 'solved';
  const source = path === null ? text : { path, level };
  return {
    json: report
      ? trapsResult(solution, report, (trap) => continuing(leadIn, trapText(trap, text)))
      : solveResult(solution),
    lines: [
      `${file}: ${verdict}. ${reason}.`,
      ...steps.map((step) => `  ${step.text}`),
      ...(report ? describeTraps(file, report) : []),
    ],
    isGood: isSolved && report?.safe !== false,
    proof: isSolved && options.output ? continuing(leadIn, proofText(solution, source)) : undefined,
  };
}

function describeTraps(file: string, { traps, safe }: TrapReport): string[] {
  if (safe) return [`${file}: safe. It can be finished from every state that a player can reach.`];
  if (safe === null) return [`${file}: no trap was found, but one is not ruled out.`];
  return [`${file}: ${count(traps.length, 'trap')}.`, ...traps.map(({ reason }) => `  ${reason}.`)];
}
