import { expect } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { runReplay } from '../../../src/engine/replay/run';
import { proofText, solve } from '../../../src/engine/solve/solve';
import { MAZE_LEGEND } from '../../support/mazes';

/** A tall room that starts at 1,1, in which `_` is a pit too deep to climb out of. */
export function room(grid: string[], legend = {}, more = {}) {
  return JSON.stringify({
    start: { at: [1, 1], heading: 90 },
    ceiling: 3,
    legend: { ...MAZE_LEGEND, _: { floor: -2 }, ...legend },
    grid,
    ...more,
  });
}

export const corridor = (row: string, legend = {}, more = {}) =>
  room(['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)], legend, more);

export function worldOf(text: string) {
  const { world, problems } = loadMap(text);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return world!;
}

export const verdictOf = (text: string, options = {}) => solve(worldOf(text), options);

/** The solution of a map that must have one, whose written proof must play to the end. */
export function solved(text: string, options = {}) {
  const solution = verdictOf(text, options);
  expect(solution.verdict, solution.reason).toBe('solved');
  const { ticks } = solution;
  expect(runReplay(proofText(solution, text))).toMatchObject({ ok: true, finished: true, ticks });
  return solution;
}

export const presses = ({ holds }, button: string) => holds.some(({ input }) => input[button]);

export const textsOf = ({ steps }) => steps.map(({ text }) => text);
