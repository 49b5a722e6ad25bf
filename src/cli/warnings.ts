import { GameRooms } from '../engine/game/rooms';
import { warnOfTraps } from '../engine/solve/traps/trap-warnings';
import { warnUnreachable } from '../engine/solve/warnings';
import { isGameFile, type MapFile } from './map-file';

/** Adds what the solver has to say: what cannot be reached, and where the player can get stuck. */
export async function withWarnings(map: MapFile): Promise<MapFile> {
  if (!isGameFile(map)) {
    // Alone, a room of a game may lack what other rooms give.
    const lacksItems = Object.keys(map.doc?.inventory ?? {}).length > 0 && map.inGame;
    return lacksItems
      ? map
      : { ...map, problems: [...map.problems, ...warnUnreachable(map), ...warnOfTraps(map)] };
  }
  const { game, rooms } = map;
  if (rooms.length !== game?.rooms.length || rooms.some(({ world }) => !world)) return map;
  const { warnOfGame } = await import('../engine/solve/game/game-warnings');
  const warnings = warnOfGame(
    map.written!,
    new GameRooms(game),
    rooms.map(({ inGame }) => inGame!.room),
  );
  const warned = rooms.map((room, i) => ({
    ...room,
    problems: [...room.problems, ...warnings.rooms[i]],
  }));
  return Object.assign({}, map, { problems: [...map.problems, ...warnings.own], rooms: warned });
}
