import { expect, it } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { Random } from '../../../src/engine/math/random';
import { clearanceAt } from '../../../src/engine/model/body';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { restoreSnapshot } from '../../../src/engine/replay/restore';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { randomInputs, Walker, worldOf } from '../sim/walker';

const crate = { kind: 'crate' };
const row = (grid: string, legend: object = {}, rest: object = {}) => ({
  start: { at: [0, 0], heading: 90 },
  legend: { C: { thing: crate }, ...legend },
  grid: [grid],
  ...rest,
});
const push = (walker: Walker) => walker.hold(1, { use: 1 }).hold(19);
const follow = (walker: Walker) => walker.hold(20, { forward: 100 });
const placeOf = (walker: Walker) => ['x', 'bottom'].map((name) => walker.slot('crate', name));

it('stops a body flush, and slides one cell straight away within 20 ticks', () => {
  const walker = follow(new Walker(row('.C..')));
  expect([walker.at[0], walker.prompt]).toEqual([0.25, 'Push the crate']);
  push(walker);
  expect([...placeOf(walker), walker.slot('crate', 'behind')]).toEqual([2, 0, 0]);
  expect([walker.prompt, walker.state.awake]).toEqual([null, []]);
  expect(follow(follow(walker)).at[0]).toBe(1.25);
});

it.each([
  ['a wall', { x: 1 }],
  ['another crate', { x: { thing: crate } }],
  ['a higher floor', { x: { floor: 0.05 } }],
  ['a low ceiling', { x: { ceiling: 0.45 } }],
  ['a shut door', { x: { thing: { kind: 'door', axis: 'y' } } }],
  ['a shape', { x: { shape: { form: 'column' } } }],
  ['a reflector', { x: { thing: { kind: 'reflector' } } }],
])('is stopped by %s', (_, legend) => {
  const walker = push(
    new Walker(row(legend.x === 1 ? '.C#.' : '.Cx.', legend.x === 1 ? {} : legend)),
  );
  expect([placeOf(walker), walker.sounds]).toEqual([[1, 0], ['crate-stuck']]);
});

it('can be jumped onto, and falls into a pit to make a way across', () => {
  const walker = new Walker(row('.C..', {}, { ceiling: 2 }));
  expect(walker.hold(20, { forward: 100, jump: 1 }).hold(15).z).toBe(0.5);
  const pusher = push(new Walker(row('.C_.', { _: { floor: -0.5 } }))).hold(30);
  expect([placeOf(pusher), pusher.sounds]).toEqual([
    [2, 0],
    ['crate-push', 'crate-land'],
  ]);
  expect([pusher.hold(40, { forward: 100 }).at[0], pusher.z]).toEqual([2, 0]);
});

it('stacks, and the upper one falls when the lower is pushed away', () => {
  const walker = new Walker(row('.S..', { S: { thing: [crate, crate] } }, { ceiling: 2 }));
  const bottoms = () =>
    walker.world.boxes.map(({ thing }) => [0, 3].map((i) => walker.state.slots[thing.slot + i]));
  expect(bottoms()).toEqual([
    [1, 0],
    [1, 500_000],
  ]);
  push(walker).hold(30);
  expect(bottoms()).toEqual([
    [2, 0],
    [1, 0],
  ]);
});

it('passes a portal that turns it', () => {
  const portals = [{ from: { at: [1, 0], side: 'east' }, to: { at: [3, 0], side: 'north' } }];
  const walker = push(new Walker({ ...row('.C#.', {}, { portals }), grid: ['.C#.', '###.'] }));
  push(follow(walker));
  expect(['x', 'y'].map((name) => walker.slot('crate', name))).toEqual([3, 1]);
});

it('holds a plate down, a heavy one too, which the player does not', () => {
  const legend = {
    P: { thing: { kind: 'plate', heavy: true, targets: 'end' } },
    E: { thing: { kind: 'exit', name: 'end', instant: true } },
  };
  expect(follow(new Walker(row('.P.E', legend))).hold(40, { forward: 100 }).state.finished).toBe(
    false,
  );
  expect(push(new Walker(row('.CPE', legend))).state.finished).toBe(true);
});

it('rides a lift, which stops short of crushing it', () => {
  const things = [
    { kind: 'crate', at: [2, 0], height: 1 },
    { kind: 'lift', at: [2, 0], name: 'lift', rise: 1.25 },
    { kind: 'switch', at: [0, 0], on: true, targets: 'lift' },
  ];
  const walker = new Walker(row('....', {}, { things, ceiling: 2 })).hold(100);
  expect([walker.slot('lift', 'height'), walker.slot('crate', 'bottom')]).toEqual([1_000_000, 0]);
});

it('holds a door open', () => {
  const things = [
    { kind: 'door', at: [2, 0], name: 'door', axis: 'y' },
    { kind: 'plate', at: [0, 0], targets: 'door' },
  ];
  const walker = follow(push(new Walker(row('.C..', {}, { things })).hold(30))).hold(90);
  expect([walker.slot('door', 'gap'), walker.state.awake]).toEqual([1_000_000, []]);
  expect(push(walker).hold(30).slot('door', 'gap')).toBe(0);
});

it.each([
  [{ kind: 'crate', at: [1, 0], height: 2 }, 'does not fit under the ceiling'],
  [{ kind: 'crate', at: [0, 0] }, 'The start is blocked'],
])('refuses %j', (thing, words) => {
  const { problems } = loadMap(JSON.stringify(row('..', {}, { things: [thing] })));
  expect(problems.find(({ severity }) => severity === 'error')?.message).toContain(words);
});

const YARD = {
  ceiling: 2.5,
  start: { at: [0, 0] },
  legend: {
    C: { thing: crate },
    S: { thing: [crate, { ...crate, height: 0.3 }, crate] },
    _: { floor: -0.7 },
    L: { thing: { kind: 'lift', name: 'wired', rise: 1 } },
    D: { thing: { kind: 'door', name: 'wired', axis: 'x' } },
    P: { thing: { kind: 'plate', targets: 'wired' } },
    B: { thing: { kind: 'beam', toward: 'west' } },
    R: { thing: { kind: 'receiver', targets: 'wired' } },
  },
  grid: ['.C.PC.', 'SL.CD.', '.C_.S.', 'R.C.PB', '.S.CL.'],
  portals: [
    { from: { at: [5, 0], side: 'east' }, to: { at: [0, 0], side: 'west' } },
    { from: { at: [1, 4], side: 'south' }, to: { at: [0, 2], side: 'west' } },
  ],
};

it('random play leaves no body in a crate, and a snapshot of any tick plays on the same', () => {
  const world = worldOf(YARD);
  let pushes = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const state = startState(world);
    const events = [];
    for (const input of randomInputs(new Random(seed), 1500)) {
      const isBusy = state.awake.length > 0 && state.tick % 3 === seed % 3;
      const copy = isBusy ? restoreSnapshot(world, takeSnapshot(world, state)) : null;
      step(world, state, { ...input, use: state.tick % 4 === 0 ? 1 : 0 }, events);
      if (!clearanceAt(world, state, 0, 0, 0)) expect.fail(`Seed ${seed}, tick ${state.tick}`);
      if (!copy) continue;
      expect(copy.error).toBeNull();
      step(world, copy.state, { ...input, use: copy.state.tick % 4 === 0 ? 1 : 0 });
      expect([copy.state.slots.join(), copy.state.player]).toEqual([
        state.slots.join(),
        state.player,
      ]);
    }
    pushes += events.filter(({ what }) => what === 'crate-push').length;
  }
  expect(pushes).toBeGreaterThan(20);
});
