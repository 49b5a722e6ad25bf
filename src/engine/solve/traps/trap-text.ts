import { printable } from '../../map/problem';
import { holdLine, mapLines, REPLAY_VERSION, type MapSource } from '../../replay/lines';
import type { Trap } from './trap';

/** The way into a trap as a replay. */
export function trapText({ cell, reason, holds }: Trap, map: MapSource): string {
  return [
    `replay ${REPLAY_VERSION}`,
    ...mapLines(map),
    `# ${printable(reason)}`,
    ...holds.map(({ ticks, input }) => holdLine(input, ticks)),
    `expect at ${cell.join(' ')}`,
    'expect not finished',
    '',
  ].join('\n');
}
