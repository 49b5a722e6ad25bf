import { describe, expect, test } from 'vitest';
import { HintLights } from '../../../src/engine/cast/hint-lights';
import { loadMap } from '../../../src/engine/map/load';
import { Random } from '../../../src/engine/math/random';
import { Budget } from '../../../src/engine/solve/budget';
import { findRoute } from '../../../src/engine/solve/find-route';
import { Puzzle } from '../../../src/engine/solve/puzzle';
import { solve, warnUnreachable } from '../../../src/engine/solve/solve';
import { randomShapedRoom } from './random-rooms';
import { corridor, presses, solved, textsOf, verdictOf, worldOf } from './support';

const key = (...at) => ({ kind: 'key', color: 'red', at });
const exit = (...at) => ({ kind: 'exit', at });

/** Seven cells by five, from the west end to an exit at the east end. */
const hall = (shapes, more = {}) =>
  JSON.stringify({
    start: { at: [0, 2], heading: 90 },
    ceiling: 1.5,
    grid: Array(5).fill('.......'),
    things: [exit(6, 2)],
    shapes,
    ...more,
  });
const wall = (north, south, openings = [], more = {}) => ({
  form: 'wall',
  from: [north, -0.6],
  to: [south, 4.6],
  openings,
  ...more,
});
const doorway = (door, width = 0.9) => [{ form: 'doorway', along: 2.27, width, door }];
const box = (x, y, half, more) => ({
  form: 'prism',
  points: [
    [x - half, y - half],
    [x + half, y - half],
    [x + half, y + half],
    [x - half, y + half],
  ],
  ...more,
});
const reasonOf = (text) => {
  const { verdict, reason } = verdictOf(text);
  expect(verdict).toBe('unsolvable');
  return reason;
};

describe.each([
  [3, 3],
  [3.5, 3.5],
  [3.23, 3.23],
  [2.4, 3.7],
  [5, 1],
])('a wall from x = %d to x = %d', (north, south) => {
  const across = (openings, more?) => hall([wall(north, south, openings)], more);

  test.each([0.2, 0.5])('seals off the exit from a body of width %d', (bodyWidth) => {
    expect(reasonOf(across([], { bodyWidth }))).toBe('No way leads to the exit at 6,2');
  });

  test('is passed by an arch, and by a door', () => {
    expect(presses(solved(across([{ form: 'arch', along: 1.4, width: 0.9 }])), 'jump')).toBe(false);
    expect(textsOf(solved(across(doorway({}))))[0]).toMatch(/^Use the door/);
  });

  test('has a locked door that needs its key', () => {
    const keyAt = (...at) =>
      across(doorway({ needs: 'red' }), { things: [key(...at), exit(6, 2)] });
    expect(textsOf(solved(keyAt(0, 0)))[0]).toBe('Take the red key at 0,0');
    expect(reasonOf(keyAt(6, 4))).toMatch(/^The red key at 6,4 is behind the red door at \d,\d$/);
  });

  test.each(['switch', 'plate'])('has a door that a %s opens for a while', (kind) => {
    const things = [{ kind, at: [0, 0], targets: 'gate', timer: 3 }, exit(6, 2)];
    solved(across(doorway({ name: 'gate' }), { things }));
  });
});

test('a body goes through a doorway that is 0.1 wider, wherever it is', () => {
  for (let along = 2; along < 3; along += 0.07) {
    solved(hall([wall(3.2, 3.2, [{ form: 'doorway', along, width: 0.6, door: {} }])]));
  }
});

test('a slit lets only a slim body through', () => {
  const slit = [wall(3, 3, [{ form: 'doorway', along: 2.4, width: 0.27 }])];
  solved(hall(slit, { bodyWidth: 0.2 }));
  reasonOf(hall(slit));
});

test('a ring seals off what it holds, even within one cell', () => {
  for (const radius of [0.35, 0.6, 1.3]) {
    const ring = { form: 'ring', at: [4, 2], radius };
    reasonOf(hall([ring], { things: [exit(4, 2)], bodyWidth: 0.2 }));
  }
  const text = hall([{ form: 'ring', at: [4, 2], radius: 0.35 }], {
    things: [key(4, 2), exit(6, 2)],
  });
  expect(warnUnreachable(loadMap(text)).map(({ message }) => message)).toEqual([
    'The player cannot reach the red key at 4,2. No way leads to it.',
  ]);
});

test('a wall that runs through the cell of an exit hides it from one side', () => {
  reasonOf(hall([wall(5.75, 5.75)], { bodyWidth: 0.2 }));
  solved(hall([wall(6, 6)], { bodyWidth: 0.2 }));
});

test.each([0, 50, 135, 200])('a round room is entered by a door at a bearing of %d', (bearing) => {
  const openings = [
    { form: 'doorway', along: (1.5 * bearing * Math.PI) / 180, width: 0.9, door: {} },
  ];
  solved(hall([{ form: 'ring', at: [3, 2], radius: 1.5, openings }], { things: [exit(3, 2)] }));
});

test('the pilot goes round columns, diagonals and railings', () => {
  const columns = [0, 1, 2, 3, 4].map((y) => ({ form: 'column', at: [1, y], radius: 0.2 }));
  const diagonal = { form: 'diagonal', at: [3, 2], corner: 'northwest' };
  const railing = { form: 'railing', from: [4.5, 0.6], to: [4.6, 4.5] };
  expect(presses(solved(hall([...columns, diagonal, railing])), 'jump')).toBe(false);
});

test('a railing is jumped, and a window climbed through, when there is no other way', () => {
  expect(presses(solved(hall([wall(3, 3.4, [], { form: 'railing' })])), 'jump')).toBe(true);
  solved(hall([wall(3, 3, [{ form: 'window', along: 2, width: 0.8, height: 0.95 }])]));
  solved(hall([wall(3, 3, [], { bottom: 0.55 })]));
});

test('a wall that is too high to jump is crossed from the top of a shape', () => {
  const fence = wall(3, 3, [], { top: 0.9 });
  reasonOf(hall([fence], { ceiling: 3 }));
  solved(hall([fence, box(2.5, 1, 0.2, { top: 0.45 })], { ceiling: 3 }));
});

test('a pit is crossed on the tops of columns', () => {
  const stones = [4, 6].map((x) => ({ form: 'column', at: [x, 1.2], radius: 0.2, top: 0 }));
  solved(corridor('._______E', {}, { shapes: [...stones, { ...stones[0], at: [8, 1.2] }] }));
  reasonOf(corridor('._______E'));
});

test.each([0.8, 2.5])('a flight of stairs climbs %d', (rise) => {
  const legend = { h: { floor: rise }, s: { shape: { form: 'stairs', up: 'east', rise } } };
  const more = { ceiling: 4, things: [exit(5, 1)] };
  expect(presses(solved(corridor('..shh', legend, more)), 'jump')).toBe(false);
  reasonOf(corridor('...hh', legend, more));
});

test('a ledge under a beam is climbed at a crouch', () => {
  const shapes = [{ form: 'rafter', from: [2.6, 0], to: [2.6, 2], bottom: 1.05 }];
  const more = { ceiling: 2, shapes, things: [exit(4, 1)] };
  expect(presses(solved(corridor('..hh', { h: { floor: 0.45 } }, more)), 'crouch')).toBe(true);
});

test('a slim body slips between props', () => {
  const props = [0, 1, 2, 3, 4].map((y) => ({ kind: 'prop', picture: 'urn', at: [3, y] }));
  const things = [...props, exit(6, 2)];
  solved(hall([], { things, bodyWidth: 0.25 }));
  reasonOf(hall([], { things }));
});

test('shapes mix with doors, secrets and lifts that fill a cell', () => {
  const legend = {
    o: { shape: { form: 'column', at: [0, 0.4], radius: 0.08 } },
    S: { thing: { kind: 'secret' } },
    L: { thing: { kind: 'lift', rise: 1 } },
    h: { floor: 1 },
  };
  solved(corridor('.oDoSoLhh', legend, { things: [exit(9, 1)] }));
});

test('the way leads through a portal that turns, between shapes', () => {
  const portals = [{ from: { at: [2, 1], side: 'east' }, to: { at: [5, 1], side: 'north' } }];
  const shapes = [
    [2, 0.8],
    [5.2, 1],
  ].map((at) => ({ form: 'column', at, radius: 0.1 }));
  solved(corridor('..#...E', {}, { portals, shapes, bodyWidth: 0.25 }));
});

test('a switch is used from where no wall is in the way', () => {
  const screen = { form: 'wall', from: [0.5, 0.2], to: [1.9, 0.2] };
  const things = [{ kind: 'switch', at: [1, 0], side: 'north', targets: 'gate' }, exit(6, 2)];
  solved(hall([screen, wall(4, 4, doorway({ name: 'gate' }))], { things, bodyWidth: 0.25 }));
});

test('the dots of a hint pass through the doorway', () => {
  const world = worldOf(hall([wall(3, 3, [{ form: 'doorway', along: 1.2 }])], { bodyWidth: 0.25 }));
  const dots = new HintLights(world, solve(world).trail.places).all;
  const atTheWall = dots.filter(({ x }) => Math.abs(x - 3) < 0.15);
  expect(atTheWall.length).toBeGreaterThan(0);
  for (const { y } of atTheWall) expect(Math.abs(y - 0.6)).toBeLessThan(0.3);
  expect(dots.at(-1)!.x).toBeGreaterThan(5);
});

test(
  'few rooms of random shapes are left unknown, and the pilot finishes none that is ruled out',
  { timeout: 120_000 },
  () => {
    const counts = { solved: 0, unsolvable: 0, unknown: 0 };
    for (let seed = 0; seed < 40; seed++) {
      const world = worldOf(randomShapedRoom(new Random(seed)));
      const { verdict } = solve(world);
      counts[verdict]++;
      if (verdict !== 'unsolvable') continue;
      const puzzle = new Puzzle(world);
      expect(findRoute({ puzzle, from: puzzle.start, extras: [] }, new Budget(1e6))).toBeNull();
    }
    expect(counts.unknown).toBeLessThanOrEqual(4);
    expect(counts.unsolvable).toBeGreaterThan(3);
  },
);
