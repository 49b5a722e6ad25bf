import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findTraps, solve } from '../../../src/engine';

const example = (name: string) =>
  readFileSync(new URL(`../../../maps/examples/${name}.json`, import.meta.url), 'utf8');
const room = (grid: string[], legend: Record<string, object>, at = [0, 0]) =>
  JSON.stringify({
    start: { at },
    grid,
    legend: Object.fromEntries(
      Object.entries({ E: { kind: 'exit' }, ...legend }).map(([glyph, thing]) => [
        glyph,
        { thing },
      ]),
    ),
  });

const coin = { kind: 'item', name: 'coin' };
const toll = { kind: 'door', needs: 'coin', consume: true };
const gate = { kind: 'door', name: 'gate' };

it.each(['beam', 'reflector', 'receiver', 'dial', 'logic', 'item', 'person'])(
  'solves the example of a %s',
  (name) => {
    expect(solve(example(name)).verdict).toBe('solved');
  },
);

it.each([
  [
    'five dials',
    room(['abcab.GE'], {
      a: { kind: 'dial', answer: 7, targets: 'gate' },
      b: { kind: 'dial', answer: 0, targets: 'gate' },
      c: { kind: 'dial', answer: 9, targets: 'gate' },
      G: { ...gate, wires: 'all' },
    }),
  ],
  [
    'a count',
    room(['.p&GE'], {
      p: { kind: 'switch', targets: 'count' },
      '&': { kind: 'logic', name: 'count', rule: 'count', count: 3, targets: 'gate' },
      G: gate,
    }),
  ],
  [
    'a count of steps on a plate',
    room(['.p&GE'], {
      p: { kind: 'plate', targets: 'count' },
      '&': { kind: 'logic', name: 'count', rule: 'count', count: 3, targets: 'gate' },
      G: gate,
    }),
  ],
  [
    'a not',
    room(['.s&GE'], {
      s: { kind: 'switch', on: true, targets: 'not' },
      '&': { kind: 'logic', name: 'not', rule: 'not', targets: 'gate' },
      G: gate,
    }),
  ],
  [
    'an instant exit that is walled in',
    room(['..s#I'], {
      s: { kind: 'switch', targets: 'end' },
      I: { kind: 'exit', name: 'end', instant: true },
    }),
  ],
  [
    'a wired exit on a timer',
    room(['.s..W'], {
      s: { kind: 'switch', timer: 2, targets: 'end' },
      W: { kind: 'exit', name: 'end' },
    }),
  ],
  [
    'an exit that wants a wire, an item and gems',
    room(
      ['cgs.W'],
      {
        c: coin,
        g: { kind: 'gem' },
        s: { kind: 'switch', targets: 'end' },
        W: { kind: 'exit', name: 'end', needs: 'coin', gems: true },
      },
      [3, 0],
    ),
  ],
  ['two tolls and two coins', room(['cc.T.TE'], { c: coin, T: toll }, [2, 0])],
  ['one coin, and a toll that leads nowhere', room(['.T.c.TE'], { c: coin, T: toll }, [2, 0])],
])('solves %s', (_, map) => {
  expect(solve(map).verdict).toBe('solved');
});

it.each([
  ['an item behind its own door', room(['.TcE'], { c: coin, T: toll })],
  [
    'a giver who is walled in',
    room(['.TE#P'], { T: toll, P: { kind: 'person', says: [{ gives: 'coin' }] } }),
  ],
  [
    'an instant exit whose switch is walled in',
    room(['.I#s'], {
      s: { kind: 'switch', targets: 'end' },
      I: { kind: 'exit', name: 'end', instant: true },
    }),
  ],
])('proves that %s is unsolvable', (_, map) => {
  expect(solve(map).verdict).toBe('unsolvable');
});

it('finds the trap of spending an item on the wrong door, and calls its mended room safe', () => {
  const { traps, safe } = findTraps(room(['.T.c.TE'], { c: coin, T: toll }, [2, 0]));
  expect([traps.length, safe]).toEqual([1, false]);
  expect(findTraps(room(['.T.ccTE'], { c: coin, T: toll }, [2, 0])).safe).toBe(true);
});
