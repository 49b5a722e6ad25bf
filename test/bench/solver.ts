import { readdirSync, readFileSync } from 'node:fs';
import { loadMap, type LoadedMap } from '../../src/engine/map/load';
import { Random } from '../../src/engine/math/random';
import { solve, warnUnreachable } from '../../src/engine/solve/solve';
import { MAZE_LEGEND } from '../support/mazes';
import { ratioRow, type Suite } from './harness/report';
import { timeInTurns } from './harness/timing';

const SCHEDULE = { warmUp: 2, rounds: 7 };
const FEW_ROUNDS = { warmUp: 1, rounds: 3 };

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

/** A floor of gems between pillars, with an exit that wants them all. */
function gems(size: number) {
  const grid = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => (x % 2 && y % 2 ? '#' : '*')).join(''),
  );
  grid[0] = `.E${grid[0].slice(2)}`;
  const legend = { '*': { thing: { kind: 'gem' } }, E: { thing: { kind: 'exit', gems: true } } };
  return loadMap(JSON.stringify({ legend, grid }));
}

function solving({ world }: LoadedMap) {
  return () => {
    const { verdict, reason } = solve(world!);
    if (verdict !== 'solved') throw new Error(`A map was not solved. ${reason}.`);
  };
}

/** The time of each room of the campaign, from the quickest up. */
function campaignTimes(): number[] {
  const names = readdirSync('maps/campaign').filter((name) => /^\d/.test(name));
  const rooms = names.map((name) => [
    name,
    solving(loadMap(readFileSync(`maps/campaign/${name}`, 'utf8'))),
  ]);
  const times = timeInTurns(Object.fromEntries(rooms), FEW_ROUNDS);
  return Object.values<number>(times).sort((a, b) => a - b);
}

const suite: Suite = () => {
  const { small, large } = timeInTurns(
    { small: solving(halls(64)), large: solving(halls(202)) },
    SCHEDULE,
  );
  const rooms = campaignTimes();
  const { hoard } = timeInTurns({ hoard: solving(gems(83)) }, FEW_ROUNDS);
  const largest = halls(1024);
  const { warn } = timeInTurns({ warn: () => warnUnreachable(largest) }, { warmUp: 0, rounds: 3 });
  return {
    rows: [
      {
        name: 'A campaign room, the median',
        value: rooms[rooms.length >> 1],
        unit: ' ms',
        target: { atMost: 500 },
      },
      { name: 'A campaign room, the slowest', value: rooms.at(-1)!, unit: ' ms' },
      { name: '5,206 gems and an exit that wants them all', value: hoard, unit: ' ms' },
      { name: '64x64 with four keys', value: small, unit: ' ms', target: { atMost: 500 } },
      ratioRow('Ten times the cells', large, small, { atMost: 12 }),
      { name: 'Reachability warnings at 1024x1024', value: warn, unit: ' ms' },
    ],
    notes: [
      `The sized maps are five pillared halls behind four locked doors. Medians of ${SCHEDULE.rounds} rounds taken in turns for their solving, and of 3 for the rest. Loading is not timed.`,
    ],
  };
};

export default suite;
