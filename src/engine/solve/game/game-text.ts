/** Ways through a game as the lines of a replay. */
import { printable } from '../../map/problem';
import { holdLine } from '../../replay/lines';
import { inScript, isWritable } from '../../replay/names';
import { routeLines } from '../proof';
import type { GameTrap } from './game-traps';
import type { Leg } from './journeys';

function expectRoom(file: string): string[] {
  return isWritable(file) ? [`expect room ${inScript(file)}`] : [];
}

/** `linesOf` tells one room's route, by default as raw moves. */
export function legLines(
  legs: readonly Leg[],
  linesOf = ({ route }: Leg): string[] => routeLines(route),
): string[] {
  return legs.flatMap((leg) => ['', ...expectRoom(leg.from.file), ...linesOf(leg)]);
}

export function gameTrapLines({ legs, room, reason, holds, isExit, cell }: GameTrap): string[] {
  return [
    `# ${printable(reason)}`,
    ...legLines(legs),
    '',
    ...expectRoom(room),
    ...holds.map(({ ticks, input }) => holdLine(input, ticks)),
    ...(isExit ? [] : [`expect at ${cell.join(' ')}`]),
    'expect not finished',
  ];
}
