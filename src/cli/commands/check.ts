import type { Command } from 'commander';
import { summarize } from '../../engine/map/summary';
import { warnOfTraps } from '../../engine/solve/traps/trap-warnings';
import { warnUnreachable } from '../../engine/solve/warnings';
import { describeProblems, hasErrors, openMapFile, withFileProblems } from '../map-file';
import { levelOption } from '../options';
import { count, type Terminal } from '../terminal';

export const HELP = `
Examples:
  roomcast check room.json
  roomcast check maps/*.json --json`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Report the problems of maps, and of the pictures and sounds that they name.')
    .argument('<map...>', 'map files')
    .option('--json', "print each map's size, start and problems, as JSON")
    .addOption(levelOption())
    .action(async (files: string[], { json, level }: { json?: boolean; level?: number }) => {
      const results: object[] = [];
      for (const file of files) {
        const read = await withFileProblems(await openMapFile(file, { level }));
        const problems = [...read.problems, ...warnUnreachable(read), ...warnOfTraps(read)];
        const map = { ...read, problems };
        const ok = !hasErrors(map);
        if (!ok) terminal.failed = true;
        const summary = summarize(map);
        if (json) results.push({ file, ok, ...summary, problems: map.problems });
        else terminal.print([...describeProblems(map), ...(ok ? [okLine(file, summary)] : [])]);
      }
      if (json) terminal.printJson(results);
    });
}

function okLine(
  file: string,
  { width, height, walls, start }: ReturnType<typeof summarize>,
): string {
  const facts = `${width}x${height}, ${count(walls ?? 0, 'wall')}`;
  return `${file}: ok, ${facts}, starts at ${start?.at.join(',')} heading ${start?.heading}`;
}
