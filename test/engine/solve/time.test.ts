import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/engine/model/input';
import { startState } from '../../../src/engine/sim/start';
import { runRoute } from '../../../src/engine/solve/route';
import { solve, timesToSpare } from '../../../src/engine/solve/solve';
import { corridor, room, solved, textsOf, verdictOf, worldOf } from './support';

const thing = (kind: string, fields = {}, cell = {}) => ({ ...cell, thing: { kind, ...fields } });
const unsolvable = (reason: string) => ({ verdict: 'unsolvable', reason });
const GATE = thing('door', { name: 'gate' });
const lever = (fields = {}) => thing('switch', { targets: 'gate', ...fields });
const row = (cells: string, legend: object) =>
  room([cells], legend, { start: { at: [0, 0], heading: 90 } });
const hall = (length: number, source: object) =>
  row(`s${'.'.repeat(length)}T.E`, { s: source, T: GATE });
const after = (world, ticks: number, keys = {}, from = startState(world)) =>
  runRoute(world, from, [{ ticks, input: { ...NO_INPUT, ...keys } }]).end;

describe('timers', () => {
  test('a one-second door is beaten from six cells off, and not from forty', () => {
    solved(hall(6, lever({ timer: 1 })));
    expect(verdictOf(hall(40, lever({ timer: 1 })))).toMatchObject({
      ...unsolvable('The door at 41,0 shuts 1.2 s after the switch, and is 7.3 s away'),
      cells: [
        [41, 0],
        [0, 0],
      ],
    });
  });

  test.each([
    ['a switch of 1 s', lever({ timer: 1 }), 7],
    ['a switch of 3 s', lever({ timer: 3 }), 18],
    ['a bare plate', thing('plate', { targets: 'gate' }), 3],
    ['a plate of 1 s', thing('plate', { targets: 'gate', timer: 1 }), 6],
  ])('with %s, one cell more turns solved into unsolvable', (_, source, longest) => {
    solved(hall(longest, source));
    expect(verdictOf(hall(longest + 1, source)).verdict).toBe('unsolvable');
  });

  test('a bridge of lifts that is up for a minute is crossed as soon as it is there', () => {
    const L = thing('lift', { name: 'gate', rise: 2 }, { floor: -2 });
    expect(solved(row('s.LLLLL.E', { s: lever({ timer: 60 }), L })).ticks).toBeLessThan(5 * 60);
  });

  test('no wait could be a tick shorter', () => {
    const L = thing('lift', { name: 'gate', rise: 2, raised: true });
    const map = row('s.LX', { s: lever({ timer: 9 }), L, X: thing('exit', {}, { floor: 2 }) });
    const world = worldOf(map);
    const { holds } = solved(map);
    const waits = holds.filter(({ ticks, input }) => ticks > 20 && !input.forward && !input.turn);
    expect(waits.length).toBeGreaterThan(0);
    for (const wait of waits) {
      const shorter = holds.map((one) => (one === wait ? { ...one, ticks: one.ticks - 1 } : one));
      expect(runRoute(world, startState(world), shorter).end.finished).toBe(false);
    }
  });

  test('the run is measured round walls, and through portals', () => {
    const grid = ['#########', '#s......#', '#######.#', '#ET.....#', '#########'];
    const legend = { s: lever({ timer: 1 }), T: GATE };
    expect(verdictOf(room(grid, legend)).reason).toMatch(/^The door at 2,3 shuts 1.2 s after/);
    const portals = [{ from: { at: [2, 1], side: 'north' }, to: { at: [4, 3], side: 'south' } }];
    solved(room(grid, legend, { portals }));
  });

  test('a rising lift is jumped onto, unless it is too far', () => {
    const legend = {
      s: lever(),
      L: thing('lift', { name: 'gate' }),
      X: thing('exit', {}, { floor: 1.25 }),
    };
    solved(row('s...LX', legend));
    expect(verdictOf(row('s.....LX', legend))).toMatchObject(
      unsolvable('The lift at 6,0 is gone 0.4 s after the switch, and is 0.7 s away'),
    );
  });

  test('a lift that sinks when its timer ends takes nobody up', () => {
    const L = thing('lift', { name: 'gate' });
    const legend = { s: lever({ timer: 3 }), L, X: thing('exit', {}, { floor: 1.25 }) };
    expect(verdictOf(row('s.....LX', legend)).verdict).toBe('unsolvable');
  });

  test('two timers that must overlap', () => {
    const legend = { s: lever({ timer: 2 }), T: thing('door', { name: 'gate', wires: 'all' }) };
    const wings = (length: number) => {
      const side = '.'.repeat(length);
      const wall = '#'.repeat(length + 1);
      return room([`s${side}.${side}s`, `${wall}T${wall}`, `${wall}E${wall}`], legend, {
        start: { at: [1, 0] },
      });
    };
    solved(wings(4));
    expect(verdictOf(wings(8))).toMatchObject(
      unsolvable(
        'No run from the switch at 0,0 and the switch at 18,0 is quick enough to get past the door at 9,1',
      ),
    );
  });

  test('a key beyond a door that shuts behind the player', () => {
    const legend = { p: thing('plate', { targets: 'gate' }), T: GATE };
    const fetch = (depth: number) =>
      corridor(`ER.pT${'.'.repeat(depth)}r`, legend, { start: { at: [3, 1] } });
    solved(fetch(1));
    expect(verdictOf(fetch(6))).toMatchObject(
      unsolvable('There is no way back from the red key at 12,1 to the red door at 2,1'),
    );
  });

  test('from a state, only the time that is left counts', () => {
    const legend = {
      s: lever({ timer: 5 }),
      T: thing('door', { name: 'gate' }, { floor: -2 }),
      X: thing('exit', {}, { floor: -2 }),
    };
    const world = worldOf(row(`s..${'_'.repeat(13)}TX`, legend));
    const dropped = after(world, 60, { forward: 100, run: 1 }, after(world, 1, { use: 1 }));
    expect(solve(world, { from: after(world, 60, {}, dropped) }).verdict).toBe('solved');
    expect(solve(world, { from: after(world, 200, {}, dropped) }).verdict).toBe('unsolvable');
  });

  test('a signal that is still on its way counts', () => {
    const world = worldOf(hall(6, lever({ timer: 1 })));
    const from = after(world, 1, { use: 1 }, after(world, 16, { forward: 100, run: 1 }));
    const pressed = after(world, 1, { turn: 18_000, use: 1 }, from);
    expect(pressed.signalled).toHaveLength(1);
    expect(solve(world, { from: pressed }).verdict).toBe('solved');
  });

  test('each timed wire has its time to spare', () => {
    const spare = (map: string) =>
      timesToSpare(worldOf(map)).map(({ source, target, seconds }) => [
        source.x,
        target.x,
        seconds,
      ]);
    expect(spare(hall(6, lever({ timer: 1 })))).toEqual([[0, 7, 0.2]]);
    expect(spare(hall(40, lever({ timer: 1 })))).toEqual([[0, 41, -6.1]]);
    expect(spare(hall(6, lever()))).toEqual([]);
  });
});

describe('switches that exclude each other', () => {
  const BLOCK = thing('lift', { name: 'block', rise: 2 });

  test('one that raises a block as it opens the door', () => {
    const legend = { s: lever({ targets: ['gate', 'block'] }), L: BLOCK, T: GATE };
    solved(row('s.L..T.E', legend));
    expect(verdictOf(row('s......T...L.E', legend)).verdict).toBe('unsolvable');
  });

  test('two that each bar the way to the other', () => {
    const legend = {
      a: lever({ targets: ['gate', 'block'] }),
      c: lever({ targets: ['gate', 'other'] }),
      L: BLOCK,
      M: thing('lift', { name: 'other', rise: 2 }),
      T: thing('door', { name: 'gate', wires: 'all' }),
    };
    const wall = '#'.repeat(9);
    const grid = ['a......L...M......c', `${wall}T${wall}`, `${wall}E${wall}`];
    const { verdict, reason } = verdictOf(room(grid, legend, { start: { at: [9, 0] } }));
    expect(verdict).toBe('unsolvable');
    expect(reason).toMatch(/^No setting of the switch at .+ lets the player past /);
  });
});

test('a gem in a pit is not snatched in a jump that comes back', () => {
  const legend = {
    '-': { floor: -1 },
    '*': thing('gem', {}, { floor: -1 }),
    E: thing('exit', { gems: true }),
  };
  const pit = (cells: string) => corridor(cells, legend, { start: { at: [2, 1] } });
  solved(pit('E.*-'));
  expect(verdictOf(pit('E.-*')).reason).toBe(
    'There is no way back from the gem at 4,1 to the exit at 1,1',
  );
});

test('a secret that sinks is no lift out of a pit', () => {
  const legend = { S: thing('secret', {}, { floor: -2 }), X: thing('exit', {}, { floor: 0 }) };
  expect(verdictOf(corridor('_S_X', legend)).verdict).toBe('unsolvable');
});

test('5,000 gems are all taken for an exit that wants them', () => {
  const grid = Array.from({ length: 83 }, (_, y) =>
    Array.from({ length: 83 }, (_, x) => (x % 2 && y % 2 ? '#' : '*')).join(''),
  );
  grid[0] = `.E${grid[0].slice(2)}`;
  const legend = { '*': thing('gem'), E: thing('exit', { gems: true }) };
  const steps = textsOf(solved(room(grid, legend, { start: { at: [0, 0] } })));
  expect(steps.filter((text) => text.startsWith('Take the gem'))).toHaveLength(
    83 * 83 - 41 * 41 - 2,
  );
});

test('a gap between shapes that is 0.06 too narrow is proved to be', () => {
  const shapes = [{ form: 'wall', from: [4, 0.94], to: [4, 1.5] }];
  expect(verdictOf(corridor('.....E', {}, { shapes })).verdict).toBe('unsolvable');
});

test('a secret is passed off its middle, where a column stands behind it', () => {
  const shapes = [{ form: 'column', at: [3.9, 1.3], radius: 0.15 }];
  solved(corridor('..S..E', { S: thing('secret') }, { shapes }));
});

describe('an unknown names the furthest place and what is in the way', () => {
  test('a gap between shapes that is a hair too narrow', () => {
    const shapes = [{ form: 'wall', from: [4, 0.99], to: [4, 1.5] }];
    expect(verdictOf(corridor('.....E', {}, { shapes }))).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringMatching(
        /It got as far as [34],1, where a shape at 4,1 is in the way to the exit at 6,1$/,
      ),
    });
  });

  test('a door, when the budget is spent', () => {
    expect(
      verdictOf(corridor('r...RE', {}, { start: { at: [3, 1] } }), { budget: 5 }),
    ).toMatchObject({
      verdict: 'unknown',
      reason:
        'The search reached its limit before it found a route. ' +
        'It got as far as 4,1, where the red door at 5,1 is in the way to the exit at 6,1',
      cells: [
        [4, 1],
        [5, 1],
        [6, 1],
      ],
    });
  });
});
