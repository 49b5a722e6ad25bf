import { expect, it } from 'vitest';
import { beamsOf, traceBeam } from '../../../src/engine/things/beam';
import { Walker } from '../sim/walker';

const legend = {
  '>': { thing: { kind: 'beam', toward: 'east' } },
  R: { thing: { kind: 'receiver' } },
  '/': { thing: { kind: 'reflector' } },
  '\\': { thing: { kind: 'reflector', slant: '\\' } },
  C: { thing: { kind: 'crate' } },
  c: { thing: { kind: 'crate', height: 0.3 } },
  G: { thing: { kind: 'pane', axis: 'y' } },
  D: { thing: { kind: 'door', axis: 'y' } },
};
const room = (grid: string[], at = [0, 0], heading = 90, rest = {}) =>
  new Walker({ legend, grid, start: { at, heading }, ...rest });
const isLit = (walker: Walker) => walker.slot('receiver', 'lit') === 1;
const trace = ({ world, state }: Walker) => traceBeam(world, state, beamsOf(world).all[0]);

it.each([
  ['>..R', true],
  ['>.GR', true],
  ['>.cR', true],
  ['>.CR', false],
  ['>.DR', false],
  ['>.#R', false],
])('along %s lights the receiver: %s', (row, lit) => {
  expect(isLit(room([row]))).toBe(lit);
});

it('is turned by both sides of a reflector, which `use` swaps', () => {
  const walker = room(['..R', '>./', '..\\'], [1, 1]);
  expect(trace(walker).map(({ x, y, from, to }) => [x, y, from + 0, to + 0])).toEqual([
    [0, 1, 0, 0.5],
    [1, 1, -0.5, 0.5],
    [2, 1, -0.5, 0],
    [2, 1, 0, 0.5],
    [2, 0, -0.5, 0.5],
  ]);
  expect([isLit(walker), isLit(walker.hold(1, { use: 1 }))]).toEqual([true, false]);
  expect(trace(walker).at(-1)).toMatchObject({ x: 2, y: 2, toward: 1 });
  expect(walker.hold(40, { forward: 100 }).at[0]).toBe(1.45);
});

it('follows a door and a crate as they move', () => {
  expect(isLit(room(['>DR']).hold(2, { use: 1 }))).toBe(true);
  const walker = room(['#.#', '>CR', '#.#'], [1, 0], 180);
  expect([isLit(walker), isLit(walker.hold(1, { use: 1 }).hold(19))]).toEqual([false, true]);
});

it('passes a portal, and ends in a loop', () => {
  const through = [{ from: { at: [1, 0], side: 'east' }, to: { at: [3, 0], side: 'south' } }];
  expect(isLit(room(['>.#R'], [0, 0], 90, { portals: through }))).toBe(true);
  const loop = [{ from: { at: [2, 0], side: 'east' }, to: { at: [0, 0], side: 'west' } }];
  expect(trace(room(['>..'], [0, 0], 90, { portals: loop }))).toHaveLength(4);
});

it('shines only while powered, if anything targets it', () => {
  const things = [
    { kind: 'switch', at: [0, 0], targets: 'beam' },
    { kind: 'beam', at: [1, 0], toward: 'east', name: 'beam' },
  ];
  const walker = room(['..R'], [0, 0], 0, { things });
  expect([isLit(walker), isLit(walker.hold(1, { use: 1 }).hold(1))]).toEqual([false, true]);
});
