import { readdirSync, readFileSync } from 'node:fs';
import { loadMap } from '../../src/engine/map/load';
import { findTraps } from '../../src/engine/solve/traps/find-traps';
import { warnOfTraps } from '../../src/engine/solve/traps/trap-warnings';
import { ratioRow, type Suite } from './harness/report';
import { median, timeInTurns } from './harness/timing';
import { halls } from './solver';

const ONCE = { warmUp: 0, rounds: 1 };
const SCHEDULE = { warmUp: 1, rounds: 5 };

function proving(size: number) {
  const { world } = halls(size);
  return () => {
    if (!findTraps(world!).safe) throw new Error(`${size}x${size} was not proved safe.`);
  };
}

const suite: Suite = () => {
  const { small, large } = timeInTurns({ small: proving(64), large: proving(202) }, SCHEDULE);
  const names = readdirSync('maps/campaign').filter((name) => /^\d/.test(name));
  const rooms = names.map((name) => {
    const map = loadMap(readFileSync(`maps/campaign/${name}`, 'utf8'));
    return timeInTurns(
      { search: () => findTraps(map.world!), check: () => warnOfTraps(map) },
      ONCE,
    );
  });
  const searches = rooms.map(({ search }) => search);
  return {
    rows: [
      {
        name: 'A campaign room, at the median',
        value: median(searches),
        unit: ' ms',
        target: { atMost: 3000 },
      },
      { name: 'The slowest campaign room', value: Math.max(...searches), unit: ' ms' },
      {
        name: "Check's short search of a campaign room",
        value: median(rooms.map(({ check }) => check)),
        unit: ' ms',
      },
      { name: '64x64 with four keys', value: small, unit: ' ms' },
      ratioRow('Ten times the cells', large, small, { atMost: 12 }),
    ],
    notes: [
      `Each campaign room is searched once. The halls are the solver's, and are proved safe: medians of ${SCHEDULE.rounds} rounds taken in turns. Loading is not timed.`,
    ],
  };
};

export default suite;
