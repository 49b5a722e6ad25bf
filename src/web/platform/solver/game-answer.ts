import { checkGame } from '../../../engine/game/check';
import { readGame } from '../../../engine/game/read';
import { GameRooms } from '../../../engine/game/rooms';
import { solveAny } from '../../../engine/library/answers';
import { warnOfGame } from '../../../engine/solve/game/game-warnings';
import type { Solution } from '../../../engine/solve/solve';

export interface GameAnswer extends Pick<Solution, 'verdict' | 'reason'> {
  /** What `roomcast check` warns of, each after the name of its file. */
  readonly warnings: readonly string[];
  /** The route through every room, as a replay's text. Null unless it is solved. */
  readonly replay: string | null;
}

/** For a packed game. Throws if it has errors. */
export function gameAnswer(packed: string): GameAnswer {
  const { doc } = readGame(packed);
  const { problems = [], rooms = [] } = doc ? checkGame(packed, doc) : {};
  if (rooms.length !== doc?.rooms.length || rooms.some(({ world }) => !world))
    throw new Error('The game has errors.');
  const game = new GameRooms(doc);
  const { result, lines } = solveAny(game);
  const { own, rooms: inRooms } = warnOfGame(packed, game, rooms);
  return {
    verdict: result.verdict,
    reason: result.reason,
    warnings: [
      ...[...problems, ...own].map(({ message }) => message),
      ...inRooms.flatMap((found, i) => found.map(({ message }) => `${rooms[i].file}: ${message}`)),
    ],
    replay: result.verdict === 'solved' ? lines().join('\n') : null,
  };
}
