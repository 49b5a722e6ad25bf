import { dirname, relative, sep } from 'node:path';
import type { Command } from 'commander';
import { GameRooms } from '../../engine/game/rooms';
import { solveAny, trapsOfAny } from '../../engine/library/answers';
import type { TrapsResult } from '../../engine/library/contract';
import { formatProblem } from '../../engine/map/problem';
import type { MapSource } from '../../engine/replay/lines';
import { replayText } from '../../engine/solve/proof';
import { blaming } from '../blaming';
import { reasonInGame } from '../lacking-items';
import { fileIn, hasErrors, isGameFile, openMapFile, partsOf, type MapFile } from '../map-file';
import { levelOption } from '../options';
import { checkOutput, isSameFile, writeOutput } from '../output';
import { describeProblems, problemsIn } from '../problems';
import { mapOfReplay, playLeadIn } from '../replays/lead-in';
import { count, type Terminal } from '../terminal';

interface SolveOptions {
  readonly output?: string;
  readonly byPath?: boolean;
  readonly everything?: boolean;
  readonly steps?: boolean;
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
  roomcast solve game.json --steps --by-path -o game.replay
  roomcast solve maps/*.json --traps --json
  roomcast solve room.json --from stuck.replay

Exits 0 only if every map is solved, and no trap is found.`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Find a way to finish maps and games, or say why there is none.')
    .argument('[map...]', "map or game files. With --from, by default the replay's own")
    .option('-o, --output <file>', 'write the route there as a replay, if there is one')
    .option('--by-path', 'have the replay name the map, and not carry a copy')
    .option('--steps', 'write the route as steps by intent, with checks. Without -o, print it')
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
        if (output !== undefined && partsOf(map).some((part) => isSameFile(part.file, output))) {
          command.error('error: -o names the map itself. Choose another file for the replay.');
        }
        checkOutput(output, 'replay', command);
        const path = pathToName(file === null ? map.file : fileIn(file), options, command);
        if (!hasErrors(map)) terminal.warn(describeProblems(map));

        const answer = answerFor(map, path, options);
        if (!answer.isGood) terminal.failed = true;
        const { proof } = answer;
        // Standard output then holds the script alone, so that it can be sent to a file.
        const script = output === undefined && !json ? proof : undefined;
        if (json)
          results.push({
            ...(files.length > 1 && { file }),
            ...answer.json,
            ...(!output && proof && { replay: proof }),
          });
        else
          terminal[script ? 'warn' : 'print'](
            script ? answer.lines.filter((line) => !line.startsWith(' ')) : answer.lines,
          );
        if (script) terminal.print(script.trimEnd().split('\n'));
        if (output && proof) await blaming(output, terminal, () => writeOutput(output, proof));
      }
      if (json) terminal.printJson(files.length > 1 ? results : results[0]);
    });
}

function checkUsage(
  files: readonly string[],
  { output, from, steps, json }: SolveOptions,
  command: Command,
): void {
  if (files.length === 0 && from === undefined) {
    command.error("error: missing required argument 'map'");
  }
  if (steps && output === undefined && !json && files.length > 1) {
    command.error('error: --steps prints one script. Give one map.');
  }
  if (output === undefined) return;
  if (files.length > 1) command.error('error: -o writes one replay. Give one map.');
  if (from !== undefined && isSameFile(from, output)) {
    command.error('error: -o names the replay of --from. Choose another file.');
  }
}

/** The path by which the replay that is written names its map, or null if it carries a copy. */
function pathToName(
  file: string,
  { byPath, steps, output, from }: SolveOptions,
  command: Command,
): string | null {
  if (!byPath || !(output ?? steps)) return null;
  const path = relative(dirname(output ?? '.'), file).replaceAll(sep, '/');
  if (/["\\\r\n]/.test(path) || file === from) {
    command.error('error: a replay cannot name a map with that path. Leave out --by-path.');
  }
  return path;
}

function answerFor(map: MapFile, path: string | null, options: SolveOptions): Answer {
  const { file, text } = map;
  const { everything, level } = options;
  const unknown = (reason: string, lines: readonly string[], more = {}): Answer => {
    const traps = options.traps && { traps: [], safe: null };
    return {
      json: { verdict: 'unknown', reason, cells: [], ...traps, ...more },
      lines,
      isGood: false,
    };
  };
  const faulty = partsOf(map).find(({ problems }) =>
    problems.some(({ severity }) => severity === 'error'),
  );
  if (faulty) {
    const problems = problemsIn(faulty);
    const [first] = problems.filter(({ severity }) => severity === 'error');
    const reason = `The ${isGameFile(map) ? 'game' : 'map'} cannot be loaded. ${formatProblem(faulty.file, first)}`;
    return unknown(reason, describeProblems(map), { problems });
  }
  const leadIn = options.from === undefined ? undefined : playLeadIn(options.from, text);
  if (leadIn && 'failure' in leadIn) {
    return unknown(`The replay cannot be played. ${leadIn.failure[0]}`, leadIn.failure);
  }

  const subject = isGameFile(map) ? new GameRooms(map.game!) : map.world!;
  const replayOf = (source: MapSource, lines: string[]): string =>
    replayText(source, [...(leadIn?.lines ?? []), ...lines]);
  const { result, story, lines } = solveAny(subject, everything, leadIn);
  const report = options.traps
    ? trapsOfAny(subject, (lines) => replayOf(text, lines), leadIn)
    : null;
  const isSolved = result.verdict === 'solved';
  const told = { ...result, ...(!isSolved && !leadIn && reasonInGame(map, everything)) };
  const isWanted = isSolved && (options.output ?? options.steps);
  return {
    json: { ...told, ...report },
    lines: [
      `${file}: ${result.verdict}. ${told.reason}.`,
      ...story.map((sentence) => `  ${sentence}`),
      ...(report ? describeTraps(file, report) : []),
    ],
    isGood: isSolved && report?.safe !== false,
    proof: isWanted
      ? replayOf(path === null ? text : { path, level }, lines(options.steps))
      : undefined,
  };
}

function describeTraps(
  file: string,
  { traps, safe }: Pick<TrapsResult, 'traps' | 'safe'>,
): string[] {
  if (safe) return [`${file}: safe. It can be finished from every state that a player can reach.`];
  if (safe === null) return [`${file}: no trap was found, but one is not ruled out.`];
  return [`${file}: ${count(traps.length, 'trap')}.`, ...traps.map(({ reason }) => `  ${reason}.`)];
}
