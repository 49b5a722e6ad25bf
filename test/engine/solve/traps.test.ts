import { describe, expect, test } from 'vitest';
import { corridor, presses, room, solved, textsOf, verdictOf } from './support';

const thing = (kind: string, fields = {}, cell = {}) => ({ ...cell, thing: { kind, ...fields } });
const unsolvable = (reason: string) => ({ verdict: 'unsolvable', reason, holds: [] });
const GATE = thing('door', { name: 'gate' });

describe('keys', () => {
  test('a key behind its own door', () => {
    expect(verdictOf(corridor('..R.rE'))).toMatchObject({
      ...unsolvable('The red key at 5,1 is behind the red door at 3,1'),
      cells: [
        [5, 1],
        [3, 1],
      ],
    });
  });

  test('two keys, each behind the door of the other', () => {
    expect(verdictOf(corridor('rB.RbE', {}, { start: { at: [3, 1] } })).reason).toBe(
      'The red key at 1,1 is behind the blue door at 2,1, and the blue key at 5,1 is behind the red door at 4,1',
    );
  });

  test.each([
    ['..', 'The map has no exit'],
    ['.#E', 'No way leads to the exit at 3,1'],
    ['.RE', 'The exit at 3,1 is behind the red door at 2,1, and the map has no red key'],
    ['.RE#r', 'No way leads to the red key at 5,1, which the red door at 2,1 needs'],
  ])('%s: %s', (row, reason) => expect(verdictOf(corridor(row))).toMatchObject(unsolvable(reason)));

  test('a key that is not needed is left, though it is nearest', () => {
    const map = room(['########', '#....rRE', '#b######', '#B######', '#.######']);
    expect(textsOf(solved(map))).toEqual([
      'Take the red key at 5,1',
      'Use the red door at 6,1',
      'Go to the exit at 7,1',
    ]);
  });
});

describe('heights', () => {
  const low = {
    k: thing('key', { color: 'red' }, { floor: -2 }),
    X: thing('exit', {}, { floor: -2 }),
  };

  test('a harmless one-way drop', () => void solved(corridor('..__X', low)));

  test('a drop that cuts the key off from its door', () => {
    expect(verdictOf(corridor('ER.______k', low, { start: { at: [3, 1] } }))).toMatchObject({
      ...unsolvable('There is no way back from the red key at 10,1 to the red door at 2,1'),
      cells: [
        [10, 1],
        [2, 1],
      ],
    });
  });

  test('a drop is left until the far key has been fetched', () => {
    const legend = {
      ...low,
      L: thing('door', { needs: 'red' }, { floor: -2 }),
      j: thing('key', { color: 'blue' }, { floor: -2 }),
      M: thing('door', { needs: 'blue' }, { floor: -2 }),
    };
    solved(corridor(`r${'.'.repeat(70)}___jLMX`, legend, { start: { at: [71, 1] } }));
  });

  test('a gap that needs a jump, one that needs a run, and one too wide', () => {
    const short = solved(corridor('.._.E'));
    expect([presses(short, 'jump'), presses(short, 'run')]).toEqual([true, false]);
    expect(presses(solved(corridor('..___.E')), 'run')).toBe(true);
    expect(verdictOf(corridor('..____.E')).verdict).toBe('unsolvable');
  });

  test('gaps under the usual ceiling, and across a corner', () => {
    solved(corridor('..__.E', {}, { ceiling: 1 }));
    solved(room(['######', '#._###', '#____#', '#___E#', '######']));
  });

  test('a ledge of 0.55 is climbed, and one of 0.6 is not', () => {
    const ledge = (floor: number) => corridor('..X', { X: thing('exit', {}, { floor }) });
    expect(presses(solved(ledge(0.25)), 'jump')).toBe(false);
    expect(presses(solved(ledge(0.55)), 'jump')).toBe(true);
    expect(verdictOf(ledge(0.6)).verdict).toBe('unsolvable');
  });

  test('a crawl space, and a slit', () => {
    expect(presses(solved(corridor('.cc.E', { c: { ceiling: 0.5 } })), 'crouch')).toBe(true);
    expect(verdictOf(corridor('.cc.E', { c: { ceiling: 0.49 } })).verdict).toBe('unsolvable');
  });

  test('a solid prop blocks the way, but is a bridge from above', () => {
    const legend = {
      p: thing('prop', { picture: 'urn' }),
      h: { floor: 1 },
      X: thing('exit', {}, { floor: 1 }),
    };
    expect(verdictOf(corridor('.pE', legend)).verdict).toBe('unsolvable');
    solved(corridor('hpppppX', legend));
  });
});

describe('machines', () => {
  const timed = (timer: number) =>
    corridor('.s.......TE', { s: thing('switch', { targets: 'gate', timer }), T: GATE });

  test('it runs for a timed door only if it must', () => {
    expect(presses(solved(timed(10)), 'run')).toBe(false);
    expect(presses(solved(timed(2)), 'run')).toBe(true);
  });

  test('a timer that is too short is proved to be', () => {
    expect(verdictOf(timed(0.1))).toMatchObject(
      unsolvable('The door at 10,1 shuts 0.6 s after the switch, and is 1.2 s away'),
    );
  });

  test('two plates with timers, in the only order that works', () => {
    const map = room(
      ['############', '#.........q#', '#a########T#', '##########E#'],
      {
        a: thing('plate', { targets: 'gate', timer: 3 }),
        q: thing('plate', { targets: 'gate', timer: 0.5 }),
        T: thing('door', { name: 'gate', wires: 'all' }),
      },
      { start: { at: [9, 1] } },
    );
    expect(textsOf(solved(map)).slice(-3)).toEqual([
      'Go to the plate at 1,2',
      'Go to the plate at 10,1',
      'Go to the exit at 10,3',
    ]);
  });

  const top = { X: thing('exit', {}, { floor: 2 }), h: { floor: 2 } };

  test.each([false, true])('a lift, raised at first: %s', (raised) => {
    solved(corridor('..LhX', { ...top, L: thing('lift', { rise: 2, raised }) }));
  });

  test('a lift is left as it passes a floor', () => {
    solved(
      corridor('..LX', {
        X: thing('exit', {}, { floor: 2, ceiling: 3 }),
        L: thing('lift', { rise: 5 }, { ceiling: 6 }),
      }),
    );
  });

  test.each([
    ['switch', '.sLhX', { raised: false }, {}],
    ['switch', '.s...LhX', { raised: true }, { timer: 4 }],
    ['plate', '.s...LhX', { raised: true }, { timer: 3 }],
    ['plate', '..sLhX', { raised: true }, {}],
  ])('a lift worked by a %s: %s', (kind, row, lift, source) => {
    const L = thing('lift', { name: 'lift', rise: 2, ...lift });
    solved(corridor(row, { ...top, L, s: thing(kind, { targets: 'lift', ...source }) }));
  });

  test('a switch that has to be thrown back', () => {
    const map = corridor(
      'rT...s...LRE',
      {
        s: thing('switch', { targets: ['gate', 'wall'] }),
        T: GATE,
        L: thing('lift', { name: 'wall', rise: 2 }),
      },
      { start: { at: [4, 1] } },
    );
    expect(textsOf(solved(map)).filter((text) => text.includes('switch'))).toHaveLength(2);
  });

  test('a secret', () => {
    expect(textsOf(solved(corridor('..SE', { S: thing('secret') })))[0]).toBe(
      'Use the secret at 3,1',
    );
  });

  test('a switch is used across a slit, but not through glass', () => {
    const behind = (w: object) =>
      room(['#####', '#.ws#', '#T###', '#E###'], {
        w,
        s: thing('switch', { targets: 'gate' }),
        T: GATE,
      });
    expect(verdictOf(behind(thing('pane')))).toMatchObject(
      unsolvable('No way leads to the switch at 3,1, which the door at 1,2 needs'),
    );
    const sill = thing('switch', { targets: 'gate' }, { floor: 0.3, ceiling: 0.7 });
    solved(room(['###', '#.s', '#T#', '#E#'], { s: sill, T: GATE }));
  });

  test('forty switches and doors that lead nowhere cost little', () => {
    const things = Array.from({ length: 40 }, (_, i) => [
      { kind: 'switch', at: [2 * i + 1, 1], targets: `d${i}` },
      { kind: 'door', at: [2 * i + 1, 2], name: `d${i}` },
    ]).flat();
    const map = room(
      ['#'.repeat(84), `#${'.'.repeat(80)}rRE`, '#.'.repeat(40) + '####'],
      {},
      { things },
    );
    expect(textsOf(solved(map, { budget: 200_000 }))).toHaveLength(3);
  });
});

test('portals that turn, with a key and a door beyond them', () => {
  const portals = [
    { from: { at: [2, 1], side: 'east' }, to: { at: [4, 1], side: 'north' } },
    { from: { at: [4, 3], side: 'west' }, to: { at: [6, 3], side: 'east' } },
  ];
  solved(room(['########', '#..#.#E#', '####r#R#', '####.#.#', '########'], {}, { portals }));
});
