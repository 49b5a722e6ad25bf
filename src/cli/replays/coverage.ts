import { relative } from 'node:path';
import { Coverage } from '../../engine/replay/coverage';
import { partsOf as roomsAlong } from '../../engine/replay/open';
import { isGameFile } from '../map-file';
import type { Run } from './run-file';

export interface Uncovered {
  /** The map's file, or the replay's if it carries its map. */
  readonly file: string;
  readonly things: readonly { readonly id: string; readonly name: string | null }[];
  readonly areas: readonly string[];
  readonly total: { readonly things: number; readonly areas: number };
}

/** What no replay touches, for each map that any names, and for each room of such a game. A failed one counts as far as it ran. */
export function uncoveredBy(runs: readonly Run[]): Uncovered[] {
  const byFile = new Map<string, Coverage>();
  for (const { file, map, opened, result } of runs) {
    const rooms = map && isGameFile(map) ? map.rooms : [];
    for (const { file, world } of rooms) {
      if (world && !byFile.has(relative('.', file)))
        byFile.set(relative('.', file), new Coverage(world));
    }
    for (const part of opened ? roomsAlong(opened.replay) : []) {
      const room = rooms.find(({ inGame }) => inGame?.room.file === part.room?.file);
      const name = relative(
        '.',
        (room ?? map)?.file ?? (part.room ? `${file} (${part.room.file})` : file),
      );
      const coverage = byFile.get(name) ?? new Coverage(part.world);
      byFile.set(name, coverage);
      if (
        part === opened?.replay ||
        part.commands.some(({ line }) => line <= (result.failure?.line ?? Infinity)) ||
        result.ok
      ) {
        coverage.add(part, result.failure?.line);
      }
    }
  }
  return [...byFile].map(([file, { untouched, unentered, things, areas }]) => ({
    file,
    things: [...untouched.values()].map(({ id, name }) => ({ id, name })),
    areas: [...unentered],
    total: { things, areas },
  }));
}

export function describeCoverage({ file, things, areas, total }: Uncovered): string[] {
  const shares = [
    `${total.things - things.length} of ${total.things} things`,
    `${total.areas - areas.length} of ${total.areas} areas`,
  ];
  return [
    `${file}: the replays touch ${shares.join(' and ')}`,
    ...things.map(({ id, name }) => `  not touched: ${name === null ? id : `${name} (${id})`}`),
    ...areas.map((name) => `  not entered: ${name}`),
  ];
}
