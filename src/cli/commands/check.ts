import type { Command } from 'commander';
import { summarize } from '../../engine/map/summary';
import { warnUnreachable } from '../../engine/solve/warnings';
import {
  describeProblems,
  hasErrors,
  readMapFile,
  withPictureProblems,
  type MapFile,
} from '../map-file';
import { count } from '../report';
import type { Terminal } from '../terminal';

const HELP = `
Examples:
  roomcast check room.json
  roomcast check maps/*.json --json`;

export function addCheck(program: Command, terminal: Terminal): void {
  program
    .command('check')
    .description('Report the problems of maps, and of the pictures that they name.')
    .argument('<map...>', 'map files')
    .option('--json', "print each map's size, start and problems, as JSON")
    .addHelpText('after', HELP)
    .action((files: string[], { json }: { json?: boolean }) => {
      const results: object[] = [];
      for (const file of files) {
        const read = withPictureProblems(readMapFile(file));
        const map = { ...read, problems: [...read.problems, ...warnUnreachable(read)] };
        const ok = !hasErrors(map);
        if (!ok) terminal.failed = true;
        if (json) results.push({ file, ok, ...summarize(map), problems: map.problems });
        else terminal.print([...describeProblems(map), ...(ok ? [describeSoundMap(map)] : [])]);
      }
      if (json) terminal.printJson(results);
    });
}

function describeSoundMap(map: MapFile): string {
  const { width, height, walls, start } = summarize(map);
  const facts = `${width}x${height}, ${count(walls ?? 0, 'wall')}`;
  return `${map.file}: ok, ${facts}, starts at ${start?.at.join(',')} heading ${start?.heading}`;
}
