import type { CheckedRoom } from '../../game/check';
import { exitsOf } from '../../game/leaving';
import type { GameRooms } from '../../game/rooms';
import type { LoadedMap } from '../../map/load';
import type { Problem } from '../../map/problem';
import { Report } from '../../map/report';
import { asWarnings, warnOfTraps } from '../traps/trap-warnings';
import { warnUnreachable } from '../warnings';
import { trapsBetweenRooms } from './game-traps';
import { needsOf, Outline, plentyOf } from './outline';
import { givesItem } from '../puzzle';
import { startOf, whyBlocked } from './solve-game';

export interface GameWarnings {
  /** Located in the game's own text. */
  readonly own: Problem[];
  /** For each room, located in its `text`. */
  readonly rooms: Problem[][];
}

/** What `check` says of a game whose rooms all load. Each room is judged with all that the others could give. */
export function warnOfGame(
  text: string,
  game: GameRooms,
  rooms: readonly CheckedRoom[],
): GameWarnings {
  const outline = new Outline(game);
  const warnings = rooms.map((room) => {
    const world = room.world!;
    const fromElsewhere = needsOf(world).filter(
      ({ name }) => !world.things.some((thing) => givesItem(thing, name)),
    );
    const brought =
      fromElsewhere.length > 0
        ? game.enter(room.file, plentyOf(fromElsewhere.map(({ name }) => name)))
        : room;
    const map: LoadedMap = { ...room, world: brought.world };
    return [...warnUnreachable(map), ...warnOfTraps(map)];
  });

  const report = new Report();
  const hasBranches = rooms.some(({ file, world }) => outline.exitsIn(file, world!).size > 1);
  // Otherwise each room stands alone, and has had its own warnings.
  if (
    (outline.carried.size > 0 || hasBranches) &&
    rooms.some(({ world }) => exitsOf(world!).length > 0)
  ) {
    const { file, items } = startOf(outline);
    const blockage = outline.whyNoEnding(file, Object.keys(items));
    if (blockage)
      report.warn(
        ['rooms', game.doc.rooms.indexOf(blockage.file)],
        `The game cannot be finished. ${whyBlocked(outline, blockage)}.`,
      );
    for (const trap of blockage ? [] : trapsBetweenRooms(outline).traps) {
      const index = game.doc.rooms.indexOf(trap.room);
      const { doc, text } = rooms[index];
      if (!doc!.deadEnds) warnings[index].push(...asWarnings([trap], doc!, text));
    }
  }
  return { own: report.problems(text), rooms: warnings };
}
