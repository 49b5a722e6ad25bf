import { holdLine, mapLines, REPLAY_VERSION, type MapSource } from '../replay/lines';
import type { Route, Step } from './route';

interface ToldRoute extends Pick<Route, 'holds'> {
  readonly steps: readonly Pick<Step, 'tick' | 'text'>[];
}

/** A route from a map's start as a replay. */
export function proofText({ holds, steps }: ToldRoute, map: MapSource): string {
  const lines = [`replay ${REPLAY_VERSION}`, ...mapLines(map)];
  // Each step heads the inputs that lead up to it.
  let [tick, told] = [0, 0];
  for (const { ticks, input } of holds) {
    while (told < steps.length && (steps[told - 1]?.tick ?? 0) < tick + ticks) {
      lines.push(`# ${steps[told++].text}`);
    }
    lines.push(holdLine(input, ticks));
    tick += ticks;
  }
  return [...lines, 'expect finished', ''].join('\n');
}
