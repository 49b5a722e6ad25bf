import { printable } from '../../map/problem';
import { holdLine, type MapSource } from '../../replay/lines';
import { replayText } from '../proof';
import type { Trap } from './trap';

/** The way into a trap as a replay. */
export function trapText(trap: Trap, map: MapSource): string {
  return replayText(map, trapLines(trap));
}

export function trapLines({ cell, reason, holds }: Trap): string[] {
  return [
    `# ${printable(reason)}`,
    ...holds.map(({ ticks, input }) => holdLine(input, ticks)),
    `expect at ${cell.join(' ')}`,
    'expect not finished',
  ];
}
