import type { Command } from 'commander';
import { summarize } from '../../engine/map/summary';
import { levelOption } from '../options';
import { hasErrors, isGameFile, openMapFile, partsOf, type MapFile } from '../map-file';
import { describeProblems, problemsIn, withFileProblems } from '../problems';
import { count, type Terminal } from '../terminal';
import { withWarnings } from '../warnings';

export const HELP = `
Examples:
  roomcast check room.json
  roomcast check game.json
  roomcast check maps/*.json --json`;

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Report the problems of maps and games, and of the files that they name.')
    .argument('<map...>', 'map or game files')
    .option('--json', "print each map's size, start and problems, as JSON")
    .addOption(levelOption())
    .action(async (files: string[], { json, level }: { json?: boolean; level?: number }) => {
      const results: object[] = [];
      for (const file of files) {
        const map = await withWarnings(await withFileProblems(await openMapFile(file, { level })));
        const ok = !hasErrors(map);
        if (!ok) terminal.failed = true;
        if (json) results.push({ file, ok, ...factsOf(map) });
        else terminal.print([...describeProblems(map), ...(ok ? [okLine(map)] : [])]);
      }
      if (json) terminal.printJson(results);
    });
}

/** A game's problems are those of all its files, and each says which. */
function factsOf(map: MapFile): object {
  if (!isGameFile(map)) return { ...summarize(map), problems: problemsIn(map) };
  const problems = partsOf(map).flatMap((part) =>
    problemsIn(part).map((problem) => ({ file: part.file, ...problem })),
  );
  return { ...summarize(map), rooms: map.game?.rooms ?? null, problems };
}

function okLine(map: MapFile): string {
  if (isGameFile(map)) return `${map.file}: ok, a game of ${count(map.rooms.length, 'room')}`;
  const { width, height, walls, start } = summarize(map);
  const facts = `${width}x${height}, ${count(walls ?? 0, 'wall')}`;
  return `${map.file}: ok, ${facts}, starts at ${start?.at.join(',')} heading ${start?.heading}`;
}
