import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../../../src/engine/map/load';
import { Graph } from '../../../../src/engine/solve/traps/graph';
import { warnOfTraps } from '../../../../src/engine/solve/traps/trap-warnings';
import { corridor, room } from '../support';
import { thing, trapsOf } from './support';

const SAFE = { safe: true, traps: [] };
const GATE = thing('door', { name: 'gate' });
const PIT = ['######', '#..rRE', '#_####'];
const LOW = {
  X: thing('exit', {}, { floor: -2 }),
  L: thing('door', { needs: 'red' }, { floor: -2 }),
};

describe('places', () => {
  test('a pit is one trap, with the key or without', () => {
    expect(trapsOf(room(PIT))).toMatchObject({
      safe: false,
      traps: [
        {
          cell: [1, 2],
          reason:
            'Once the player has dropped to the floor at 1,2, no way leads to the exit at 5,1',
        },
      ],
    });
  });

  test('a pit that a jump gets out of is none', () => {
    expect(trapsOf(room(PIT, { _: { floor: -0.55 } }))).toMatchObject(SAFE);
    expect(trapsOf(room(PIT, { _: { floor: -0.6 } })).cells).toEqual(['1,2']);
  });

  test('each pit counts once, however wide, and whatever holes it has', () => {
    const grid = ['#########', '#.......E', '#_#___###', '###o_o###'];
    expect(trapsOf(room(grid, { o: { floor: -4 } })).cells.sort()).toEqual(['1,2', '3,2']);
  });

  test('a drop towards the exit is safe, unless a key can be left behind', () => {
    expect(trapsOf(corridor('..__X', LOW))).toMatchObject(SAFE);
    expect(trapsOf(corridor('.r._LX', LOW))).toMatchObject(SAFE);
    const { traps } = trapsOf(room(['########', '#..._LX#', '#r######'], LOW));
    expect(traps).toMatchObject([{ cell: [4, 1], reason: expect.stringContaining('red key') }]);
  });

  test('a key that lies on the way to a drop is walked round', () => {
    const grid = ['#########', '#..r.._LX', '#.....###'];
    expect(trapsOf(room(grid, LOW)).cells).toEqual(['6,1']);
  });

  test('a gem that the exit wants is left behind', () => {
    const legend = { '*': thing('gem'), X: thing('exit', { gems: true }, { floor: -2 }) };
    expect(trapsOf(room(['######', '#.._X#', '#*####'], legend)).cells).toEqual(['3,1']);
  });

  test('a pit beyond the exit cannot be reached', () => {
    expect(trapsOf(corridor('..E._'))).toMatchObject(SAFE);
  });

  test('a pit on another storey, beyond a portal', () => {
    const text = JSON.stringify({
      start: { at: [0, 0] },
      legend: { E: thing('exit'), _: { floor: -0.8 } },
      storeys: [{ grid: ['.E###', '.####'] }, { z: 3, grid: ['###._', '#####'] }],
      portals: [{ from: { at: [0, 1], side: 'south' }, to: { at: [3, 0, 1], side: 'west' } }],
    });
    expect(trapsOf(text).traps).toMatchObject([{ cell: [4, 0], storey: 1 }]);
  });

  test('a pit that only a jump round a corner leads to', () => {
    // The trench has steps out. The ledge round its bend has a pit behind it.
    const grid = ['##;,###', '#E.,,##', '####,##', '####.o#'];
    const legend = { ',': { floor: -1 }, ';': { floor: -0.5 }, o: { floor: -3 } };
    expect(trapsOf(room(grid, legend, { start: { at: [2, 1] } })).cells).toEqual(['5,3']);
  });

  test('a pen of railings, which a ledge leads into', () => {
    const pen = (top: number) =>
      room(
        ['########', '#......#', '#.h....#', '#......E'],
        { h: { floor: 0.5 } },
        {
          shapes: [{ form: 'ring', at: [5, 2], radius: 0.7, top }],
        },
      );
    expect(trapsOf(pen(0.9)).traps).toHaveLength(1);
    expect(trapsOf(pen(0.5))).toMatchObject(SAFE);
  });
});

describe('machines', () => {
  const sideRoom = (trigger: object, far = '..') =>
    corridor(
      `E..s.T${far}`,
      { s: trigger, T: GATE, t: thing('switch', { targets: 'gate' }) },
      { start: { at: [2, 1] } },
    );

  test.each(['plate', 'switch'])('a room behind a door that a %s times', (kind) => {
    const trigger = thing(kind, { targets: 'gate', timer: 3 });
    expect(trapsOf(sideRoom(trigger)).traps).toMatchObject([
      { reason: expect.stringContaining(`the ${kind} at 4,1 is behind the door at 6,1`) },
    ]);
    expect(trapsOf(sideRoom(trigger, '.t'))).toMatchObject(SAFE);
  });

  test('a door that stays open, and a timed one on the way out, are safe', () => {
    expect(trapsOf(sideRoom(thing('plate', { targets: 'gate', once: true })))).toMatchObject(SAFE);
    const legend = { s: thing('switch', { targets: 'gate', timer: 3 }), T: GATE };
    expect(trapsOf(corridor('.s..T.E', legend))).toMatchObject(SAFE);
  });

  test('a switch that is too far from its door to be shut in by', () => {
    const legend = { s: thing('switch', { targets: 'gate' }), T: GATE };
    const text = corridor('ER.s..........Tr', legend, { start: { at: [3, 1] } });
    expect(trapsOf(text)).toMatchObject(SAFE);
  });

  test('two switches that each wall off the exit for good are two traps', () => {
    const legend = {
      s: thing('switch', { targets: 'wall', once: true }),
      L: thing('lift', { name: 'wall', rise: 2 }),
    };
    const { traps } = trapsOf(corridor('.s...s..........LE', legend));
    expect(traps.map(({ reason }) => reason.split(', ')[0])).toEqual([
      'Once the player has used the switch at 2,1',
      'Once the player has used the switch at 6,1',
    ]);
  });

  test('a lift that a hand calls is a way out', () => {
    const legend = { L: thing('lift', { rise: 2, raised: true }, { floor: -2 }) };
    expect(trapsOf(room(['#####', '#..E#', '#_L##'], legend))).toMatchObject(SAFE);
  });

  test('a latch that two timers set together is not called safe', () => {
    const legend = {
      p: thing('plate', { targets: 'latch', timer: 3 }),
      l: thing('switch', { name: 'latch', wires: 'all', once: true, targets: 'wall' }),
      L: thing('lift', { name: 'wall', rise: 2 }),
    };
    const text = room(
      [
        '###################',
        '#...............LE#',
        '#p#p###############',
        '###################',
        '#l#################',
      ],
      legend,
    );
    expect(trapsOf(text).safe).not.toBe(true);
  });
});

test.each(['.#E', '..'])('where %s cannot be finished at all, the start is the one trap', (row) => {
  expect(trapsOf(corridor(row))).toMatchObject({ safe: false, cells: ['1,1'] });
  expect(warnOfTraps(loadMap(corridor(row)))).toEqual([]);
});

test('a warning points at the cell, unless the map allows dead ends', () => {
  const text =
    '{ "legend": { "_": { "floor": -1 }, "E": { "thing": { "kind": "exit" } } },\n"grid": ["..E",\n"._."] }';
  expect(warnOfTraps(loadMap(text))).toMatchObject([
    { severity: 'warning', code: 'trap', cell: [1, 1], line: 3, column: 3 },
  ]);
  expect(warnOfTraps(loadMap(text.replace('{', '{ "deadEnds": true,')))).toEqual([]);
});

test.each(['bridge', 'flat', 'lift', 'plate', 'portal-storeys', 'secret', 'switch'])(
  'the example %s is proved safe',
  (name) => {
    expect(trapsOf(readFileSync(`maps/examples/${name}.json`, 'utf8'))).toMatchObject(SAFE);
  },
  30_000,
);

test('the sinks of a graph', () => {
  const edges = [[1], [0, 2, 4], [3], [2], [], [4]];
  const graph = new Graph([0], (vertex) => edges[vertex]);
  const sorted = (vertices: Iterable<number>) => [...vertices].sort().join('');
  expect(
    graph
      .sinks()
      .map((sink) => [sorted(sink), sorted(graph.basinOf(sink[0]))])
      .sort(),
  ).toEqual([
    ['23', '0123'],
    ['4', '014'],
  ]);
});
