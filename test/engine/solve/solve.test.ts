import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { Random } from '../../../src/engine/math/random';
import { cloneState } from '../../../src/engine/model/state';
import { runRoute } from '../../../src/engine/solve/route';
import { solve, warnUnreachable } from '../../../src/engine/solve/solve';
import { startState } from '../../../src/engine/sim/start';
import { randomMaze } from '../../support/mazes';
import { sampledTest } from '../../support/sampled';
import { corridor, room, solved, textsOf, verdictOf, worldOf } from './support';

/** Knows nothing of the engine: floods the letters again and again, keeping the keys it finds. */
function floodFinds(grid: string[]) {
  const keys = new Set(['d', 'e']);
  for (let before = 0; before < keys.size;) {
    before = keys.size;
    const seen = new Set(['1,1']);
    for (const cell of seen) {
      const [x, y] = cell.split(',').map(Number);
      if (grid[y][x] === 'E') return true;
      if (/[a-z]/.test(grid[y][x])) keys.add(grid[y][x]);
      for (const [nx, ny] of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ]) {
        const letter = grid[ny][nx];
        if (/[a-z.]/.test(letter) || keys.has(letter.toLowerCase())) seen.add(`${nx},${ny}`);
      }
    }
  }
  return false;
}

sampledTest(
  'it agrees with a flood fill on mazes of keys and doors',
  { few: 150, all: 500 },
  (cases) => {
    let solvable = 0;
    for (let seed = 0; seed < cases; seed++) {
      const grid = randomMaze(new Random(seed));
      const expected = floodFinds(grid) ? 'solved' : 'unsolvable';
      expect(verdictOf(room(grid)).verdict, grid.join('\n')).toBe(expected);
      solvable += Number(expected === 'solved');
    }
    expect(Math.min(solvable, cases - solvable)).toBeGreaterThan(cases / 5);
  },
);

const examples = readdirSync('maps/examples')
  .filter((name) => name.endsWith('.json'))
  .map((name) => [name, readFileSync(`maps/examples/${name}`, 'utf8')]);

test.each(examples.filter(([, text]) => /"kind": "exit"/.test(text)))('%s is solved', (_, text) => {
  solved(text);
  solved(text, { everything: true });
});

test.each(examples)('%s has nothing out of reach', (_, text) => {
  expect(warnUnreachable(loadMap(text))).toEqual([]);
});

const TREASURE = { '*': { thing: { kind: 'gem' } }, S: { thing: { kind: 'secret' } } };

test('gems and secrets are left, unless they are asked for or the exit needs them', () => {
  const grid = ['#####', '#..E#', '#*#S#', '#####'];
  const map = room(['#####', '#..E#', '#*S##', '#####'], TREASURE);
  expect(textsOf(solved(map))).toEqual(['Go to the exit at 3,1']);
  expect(textsOf(solved(map, { everything: true }))).toHaveLength(3);
  const E = { thing: { kind: 'exit', gems: true } };
  expect(textsOf(solved(room(grid, { ...TREASURE, E })))[0]).toBe('Take the gem at 1,2');
  expect(verdictOf(corridor('.E#*', TREASURE), { everything: true }).reason).toBe(
    'No way leads to the gem at 4,1',
  );
});

test('it goes on from every tick of a route, and leaves that state alone', () => {
  const world = worldOf(
    corridor('.r._.R.LX', {
      L: { thing: { kind: 'lift' } },
      X: { floor: 1.25, thing: { kind: 'exit' } },
    }),
  );
  let from = startState(world);
  for (const { ticks, input } of solve(world).holds) {
    for (let i = 0; i < ticks; i++) {
      from = runRoute(world, from, [{ ticks: 1, input }]).end;
      const before = cloneState(from);
      const { holds } = solve(world, { from });
      expect(from).toEqual(before);
      expect(runRoute(world, from, holds).end.finished, `from tick ${from.tick}`).toBe(true);
    }
  }
});

test('the trail marks the first goal, past a plain door', () => {
  const { trail } = solved(corridor('.D.r.RE'));
  expect(trail.places.map(({ x }) => x)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(trail.places[trail.firstGoal]).toEqual({ x: 4, y: 1, z: 0 });
});

test('a hall is crossed in one straight line, with turns of whole degrees', () => {
  const { holds } = solved(room(['#######', ...Array(4).fill('#.....#'), '#...E.#']));
  expect(holds.length).toBeLessThanOrEqual(5);
  expect(holds.every(({ input }) => input.turn % 100 === 0 && input.strafe === 0)).toBe(true);
});

test('a long way at a slant needs no string of small corrections', () => {
  const grid = [...Array(12).fill('.'.repeat(60)), `${'.'.repeat(59)}E`];
  expect(solved(room(grid)).holds.length).toBeLessThanOrEqual(8);
});

test('an exit that shares its cell with glass is entered all the same', () => {
  const things = [{ kind: 'pane', at: [3, 1] }];
  solved(corridor('..E.', {}, { things }));
});

test('a spent budget gives "unknown"', () => {
  expect(verdictOf(corridor('.r..RE'), { budget: 5 })).toMatchObject({
    verdict: 'unknown',
    holds: [],
  });
});

test('warnings point at what is out of reach, and spare scenery and bare matrices', () => {
  const text = `{ "legend": { "E": { "thing": { "kind": "exit" } }, "o": { "thing": { "kind": "dot" } } },
"grid": ["..#.oE"],
"things": [{ "kind": "gem", "at": [3, 0] }] }`;
  expect(warnUnreachable(loadMap(text))).toMatchObject([
    {
      severity: 'warning',
      line: 2,
      column: 16,
      cell: [5, 0],
      message: 'The map cannot be finished. No way leads to the exit at 5,0.',
    },
    {
      severity: 'warning',
      line: 3,
      column: 35,
      cell: [3, 0],
      message: 'The player cannot reach the gem at 3,0. No way leads to it.',
    },
  ]);
  expect(warnUnreachable(loadMap('[[0, 1, 0]]'))).toEqual([]);
});
