import { loadMap } from '../../src/engine/map/load';
import { Random } from '../../src/engine/math/random';
import { solve, warnUnreachable } from '../../src/engine/solve/solve';
import { MAZE_LEGEND } from '../support/mazes';
import { ratioRow, type Suite } from './harness/report';
import { timeInTurns } from './harness/timing';

const SCHEDULE = { warmUp: 2, rounds: 7 };

/** Five pillared halls in a row. Each door is at the top, and its key at the bottom. */
export function halls(size: number) {
  const random = new Random(size);
  const grid = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => (x % 2 && y % 2 && random.chance(0.5) ? '#' : '.')),
  );
  [...'rgby'].forEach((key, i) => {
    const x = 2 * Math.round(((i + 1) * size) / 10) - 1;
    for (const row of grid) row[x] = '#';
    grid[2][x] = key.toUpperCase();
    grid[size - 2][x - 5] = key;
  });
  grid[size - 2][size - 2] = 'E';
  return loadMap(JSON.stringify({ legend: MAZE_LEGEND, grid: grid.map((row) => row.join('')) }));
}

function solving(size: number) {
  const { world } = halls(size);
  return () => {
    if (solve(world!).verdict !== 'solved') throw new Error(`${size}x${size} was not solved.`);
  };
}

const suite: Suite = () => {
  const { small, large } = timeInTurns({ small: solving(64), large: solving(202) }, SCHEDULE);
  const largest = halls(1024);
  const { warn } = timeInTurns({ warn: () => warnUnreachable(largest) }, { warmUp: 0, rounds: 3 });
  return {
    rows: [
      { name: '64x64 with four keys', value: small, unit: ' ms', target: { atMost: 500 } },
      ratioRow('Ten times the cells', large, small, { atMost: 12 }),
      { name: 'Reachability warnings at 1024x1024', value: warn, unit: ' ms' },
    ],
    notes: [
      `Five pillared halls behind four locked doors. Medians of ${SCHEDULE.rounds} rounds taken in turns, and of 3 for the warnings. Loading is not timed.`,
    ],
  };
};

export default suite;
