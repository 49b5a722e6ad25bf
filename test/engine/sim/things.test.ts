import { expect, test, vi } from 'vitest';
import { Walker } from './walker';

vi.mock('../../../src/engine/things/kinds', () => import('./stand-in-kinds'));

const FORWARD = { forward: 100 };
const USE = { use: 1 };

function row(cells: string) {
  const legend = {
    b: { thing: { kind: 'button' } },
    t: { thing: { kind: 'token' } },
    E: { thing: { kind: 'goal' } },
  };
  return new Walker({ grid: [cells], legend, start: { at: [0, 0], heading: 90 } });
}

function gated() {
  return new Walker({
    grid: ['...'],
    start: { at: [0, 0], heading: 90 },
    things: [
      { kind: 'button', at: [0, 0], opens: ['gate'] },
      { kind: 'gate', at: [1, 0], name: 'gate' },
    ],
  });
}

test('a cell is entered when the centre is in it', () => {
  const walker = row('.t').hold(9, FORWARD);
  expect(walker.state.keys).toBe(0);
  expect(walker.hold(1, FORWARD).state.keys).toBe(1);
});

test('a thing in another air span of the cell is not entered', () => {
  const storeys = [{ grid: ['..'] }, { grid: ['..'] }];
  const walker = new Walker({ storeys, things: [{ kind: 'token', at: [1, 0, 1] }] });
  expect([walker.hold(20, FORWARD).at[0], walker.state.keys]).toEqual([1, 0]);
});

test('after the finish nothing moves, and time stops', () => {
  const walker = row('.E.').hold(60, FORWARD);
  expect([walker.state.finished, walker.state.tick, walker.at[0]]).toEqual([true, 10, 0.5]);
});

test('whoever clips the corner of an exit finishes in its cell', () => {
  const things = [{ kind: 'goal', at: [1, 0] }];
  const walker = new Walker({ grid: ['..', '..'], things, start: { at: [0, 0], heading: 135 } });
  expect(walker.hold(30, FORWARD).state).toMatchObject({
    finished: true,
    player: { cellX: 1, cellY: 0 },
  });
});

test('use reaches 1.5 cells and no further', () => {
  const walker = row('..b').hold(9, FORWARD).hold(1, { forward: 99 });
  expect(walker.hold(1, USE).state.slots[0]).toBe(0);
  expect(walker.hold(1, { forward: 1 }).hold(1, USE).state.slots[0]).toBe(1);
});

test("use takes the first thing only, in the player's own cell too", () => {
  expect([...row('.bb').hold(10, FORWARD).hold(1, USE).state.slots]).toEqual([1, 0]);
  expect([...row('bb').hold(5, FORWARD).hold(1, USE).state.slots]).toEqual([1, 0]);
});

test('use does not reach backwards, or through a wall', () => {
  expect(row('.b').hold(1, { turn: 18000, use: 1 }).state.slots[0]).toBe(0);
  const walker = new Walker({
    grid: ['.#', '#.'],
    things: [{ kind: 'button', at: [1, 1] }],
    start: { at: [0, 0], heading: 135 },
  });
  expect(walker.hold(20, { ...FORWARD, use: 1 }).state.slots[0]).toBe(0);
});

test('a panel stops the body flush, until a signal opens it a tick later', () => {
  const walker = gated().hold(1, USE);
  expect(walker.state.slots[1]).toBe(0);
  expect(walker.hold(1).state.slots[1]).toBe(50_000);
  expect(walker.hold(20).hold(40, FORWARD).at[0]).toBe(2);
  expect(walker.state.awake).toEqual([]);
  expect(gated().hold(40, FORWARD).at[0]).toBe(0.75);
});

test('a closing panel waits for whoever stands in it', () => {
  const walker = gated().hold(1, USE).hold(9, FORWARD).hold(20).hold(1, USE);
  expect(walker.hold(8, FORWARD).hold(60).state.slots[1]).toBe(500_000);
  expect(walker.hold(20, FORWARD).hold(20).state.slots[1]).toBe(0);
});
