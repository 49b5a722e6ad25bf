/** The solver's routes as replays. */
import { printable } from '../map/problem';
import { holdLine, mapLines, REPLAY_VERSION, type MapSource } from '../replay/lines';
import type { Route, Step } from './route';

interface ToldRoute extends Pick<Route, 'holds'> {
  readonly steps: readonly Pick<Step, 'tick' | 'text'>[];
}

/** A route from a map's start as a replay. */
export function proofText(route: ToldRoute, map: MapSource): string {
  return replayText(map, [...routeLines(route), 'expect finished']);
}

export function replayText(map: MapSource, lines: readonly string[]): string {
  return [`replay ${REPLAY_VERSION}`, ...mapLines(map), ...lines, ''].join('\n');
}

/** Each step is a comment, which heads the moves that lead up to it. */
export function routeLines({ holds, steps }: ToldRoute): string[] {
  const lines: string[] = [];
  let [tick, told] = [0, 0];
  for (const { ticks, input } of holds) {
    while (told < steps.length && (steps[told - 1]?.tick ?? 0) < tick + ticks) {
      lines.push(`# ${printable(steps[told++].text)}`);
    }
    lines.push(holdLine(input, ticks));
    tick += ticks;
  }
  return lines;
}
