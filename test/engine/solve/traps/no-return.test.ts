import { expect, test } from 'vitest';
import { NO_INPUT } from '../../../../src/engine/model/input';
import { Puzzle } from '../../../../src/engine/solve/puzzle';
import { runRoute } from '../../../../src/engine/solve/route';
import { solve } from '../../../../src/engine/solve/solve';
import { lastSafeTick } from '../../../../src/engine/solve/traps/no-return';
import { corridor, worldOf } from '../support';
import { thing } from './support';

const walk = (ticks: number) => ({ ticks, input: { ...NO_INPUT, forward: 100 } });
const wait = (ticks: number) => ({ ticks, input: NO_INPUT });

/** Walks east to the far wall and waits. Gives the state at the last safe tick. */
function rewound(row: string, legend = {}) {
  const puzzle = new Puzzle(worldOf(corridor(row, legend, { start: { at: [2, 1], heading: 90 } })));
  const { world, start } = puzzle;
  const tick = lastSafeTick(puzzle, start, [walk(300), wait(600)])!;
  const holds = [walk(Math.min(tick, 300)), wait(Math.max(0, tick - 300))];
  const { end } = runRoute(world, start, holds);
  const idle = runRoute(world, end, [wait(600)]).end;
  expect(solve(world, { from: idle }).verdict).toBe('solved');
  return { puzzle, player: end.player };
}

test('the last safe moment before a pit is on the floor, a step or two from the brink', () => {
  const { player } = rewound('E.........____');
  expect(player).toMatchObject({ z: 0, arc: 0 });
  expect([9, 10]).toContain(player.cellX);
});

test('behind a timed door it is from before going through, not from before the door shut', () => {
  const legend = {
    p: thing('plate', { targets: 'gate', timer: 6 }),
    T: thing('door', { name: 'gate' }),
  };
  const { player } = rewound('E.......p.T....', legend);
  expect(player.cellX).toBeLessThanOrEqual(11);
  expect(player.cellX).toBeGreaterThan(6);
});

test('play that begins in a trap has no safe moment', () => {
  const { puzzle } = rewound('E..____');
  const fallen = runRoute(puzzle.world, puzzle.start, [walk(300)]).end;
  expect(lastSafeTick(puzzle, fallen, [wait(60)])).toBeNull();
});
