import { exitsOf } from '../../engine/game/leaving';
import { GameRooms } from '../../engine/game/rooms';
import { solveAny, trapsOfAny } from '../../engine/library/answers';
import { hasErrors, isGameFile, openMapFile, partsOf } from '../map-file';
import { describeProblems, withFileProblems } from '../problems';

/** Why a map or a game fails its test, as lines of a report. Empty if it passes. */
export async function faultsOfMap(file: string): Promise<string[]> {
  const map = await withFileProblems(await openMapFile(file));
  if (hasErrors(map)) return describeProblems(map);
  if (!partsOf(map).some(({ world }) => world && exitsOf(world).length > 0)) return [];
  const subject = isGameFile(map) ? new GameRooms(map.game!) : map.world!;
  const { verdict, reason } = solveAny(subject).result;
  if (verdict !== 'solved') return [`${file}: ${verdict}. ${reason}.`];
  const { traps } = map.doc?.deadEnds ? { traps: [] } : trapsOfAny(subject, () => '');
  return traps.map(({ reason }) => `${file}: the player can get stuck. ${reason}.`);
}
