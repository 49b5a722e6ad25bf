import { expect, test } from 'vitest';
import { Walker } from './walker';

const FORWARD = { forward: 100 };
const USE = { use: 1 };

function row(cells: string) {
  const legend = {
    b: { thing: { kind: 'lamp', switchable: true, on: false } },
    t: { thing: { kind: 'key', color: 'red' } },
    E: { thing: { kind: 'exit' } },
  };
  return new Walker({ grid: [cells], legend, start: { at: [0, 0], heading: 90 } });
}

function gated() {
  return new Walker({
    grid: ['...'],
    start: { at: [0, 0], heading: 90 },
    things: [
      { kind: 'switch', at: [0, 0], targets: ['gate'] },
      { kind: 'door', at: [1, 0], name: 'gate' },
    ],
  });
}

test('a cell is entered when the centre is in it', () => {
  const walker = row('.t').hold(9, FORWARD);
  expect(walker.state.inventory).toEqual(new Map());
  expect(walker.hold(1, FORWARD).state.inventory).toEqual(new Map([['red', 1]]));
});

test('a thing in another air span of the cell is not entered', () => {
  const storeys = [{ grid: ['..'] }, { grid: ['..'] }];
  const walker = new Walker({ storeys, things: [{ kind: 'key', color: 'red', at: [1, 0, 1] }] });
  expect([walker.hold(20, FORWARD).at[0], walker.state.inventory.size]).toEqual([1, 0]);
});

test('after the finish nothing moves, and time stops', () => {
  const walker = row('.E.').hold(60, FORWARD);
  expect([walker.state.finished, walker.state.tick, walker.at[0]]).toEqual([true, 10, 0.5]);
});

test('whoever clips the corner of an exit finishes in its cell', () => {
  const things = [{ kind: 'exit', at: [1, 0] }];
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
  expect([...row('.bb').hold(10, FORWARD).hold(1, USE).state.slots]).toEqual([1, 0, 0, 0]);
  expect([...row('bb').hold(1, USE).state.slots]).toEqual([1, 0, 0, 0]);
});

test('use does not reach backwards, or through a wall', () => {
  expect(row('.b').hold(1, { turn: 18000, use: 1 }).state.slots[0]).toBe(0);
  const walker = new Walker({
    grid: ['.#', '#.'],
    things: [{ kind: 'switch', at: [1, 1] }],
    start: { at: [0, 0], heading: 135 },
  });
  expect(walker.hold(20, { ...FORWARD, use: 1 }).state.slots[0]).toBe(0);
});

test('a panel stops the body flush, until a signal opens it a tick later', () => {
  const walker = gated().hold(1, USE);
  const gap = walker.world.things.find(({ kind }) => kind === 'door')!.slot;
  expect(walker.state.slots[gap]).toBe(0);
  expect(walker.hold(1).state.slots[gap]).toBe(40_000);
  expect(walker.hold(30).hold(40, FORWARD).at[0]).toBe(2);
  expect(walker.state.awake).toEqual([]);
  expect(gated().hold(40, FORWARD).at[0]).toBe(0.75);
});

test('use passes through a portal, with the same reach', () => {
  const walker = new Walker({
    grid: ['.#.', '##.'],
    start: { at: [0, 0], heading: 90 },
    things: [{ kind: 'switch', at: [2, 1], side: 'south' }],
    portals: [{ from: { at: [0, 0], side: 'east' }, to: { at: [2, 0], side: 'north' } }],
  });
  expect(walker.hold(9, FORWARD).hold(1, USE).sounds).toEqual([]);
  expect(walker.hold(1, FORWARD).hold(1, USE).sounds).toEqual(['switch-on']);
  const near = new Walker({
    grid: ['.#.'],
    start: { at: [0, 0], heading: 90 },
    things: [{ kind: 'note', at: [2, 0], text: 'Hello' }],
    portals: [{ from: { at: [0, 0], side: 'east' }, to: { at: [2, 0], side: 'north' } }],
  });
  expect(near.hold(1, USE).sounds).toEqual(['note']);
});

test('use takes what is faced before what hangs to the side', () => {
  const walker = new Walker({
    grid: ['..'],
    start: { at: [0, 0], heading: 90 },
    things: [
      { kind: 'switch', at: [0, 0], side: 'north' },
      { kind: 'switch', at: [0, 0], side: 'south' },
      { kind: 'door', at: [1, 0] },
    ],
  });
  walker.hold(1, USE).hold(1, { turn: 9000, use: 1 }).hold(1, { turn: 18000, use: 1 });
  expect(walker.reports.map(({ thing }) => thing.index)).toEqual([2, 1, 0]);
});
