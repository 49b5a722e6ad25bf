import { expect, test } from 'vitest';
import { CELL } from '../../../src/engine/math/units';
import { cameraAt } from '../../../src/engine/cast/camera';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { Heard, Hearing } from '../../../src/engine/hearing/hearing';
import { Hums, MOST_HUMS } from '../../../src/engine/hearing/hums';
import { Walker } from '../sim/walker';

const legend = {
  o: { thing: { kind: 'dot' } },
  D: { thing: { kind: 'door' } },
  G: { thing: { kind: 'pane' } },
  H: { thing: { kind: 'grate' } },
  S: { thing: { kind: 'secret' } },
  M: { mirror: true },
  w: { floor: 0.6, ceiling: 0.9 },
};

/** A map with one dot, and an ear for it. Of the legend, only what the map uses is kept. */
function room(map) {
  const glyphs = JSON.stringify(map.grid ?? map.storeys.map(({ grid }) => grid));
  const used = Object.entries(legend).filter(([glyph]) => glyphs.includes(glyph));
  const walker = new Walker({ legend: Object.fromEntries(used), ...map });
  const { world, state } = walker;
  const hearing = new Hearing(world);
  const dot = world.things.find(({ kind }) => kind === 'dot')!;
  const standAt = (x, y, heading = 0, z = 0) =>
    cameraAt(world, state, { x, y, z, heading, fov: 80, width: 8, height: 8 })!;
  const hearWith = (camera, thing = dot) => {
    const heard = new Heard();
    hearing.listen(camera, state.slots);
    if (!hearing.hear(thing, 32, heard)) return null;
    return { ...heard, bearing: (Math.atan2(heard.right, heard.ahead) * 180) / Math.PI };
  };
  const from = (x, y, heading = 0, z = 0) => hearWith(standAt(x, y, heading, z));
  return { walker, world, state, hearing, standAt, hearWith, from };
}

test('a source in plain view is heard straight on, from anywhere in a cell', () => {
  const { from } = room({ grid: ['......o.', ...Array(6).fill('........')] });
  for (const [x, y] of [
    [1, 5],
    [1.3, 4.6],
    [0.5, 2.49],
    [6.2, 0.3],
    [3.7, 1.1],
  ]) {
    const heard = from(x, y, 90)!;
    expect(heard.ahead).toBeCloseTo(6 - x);
    expect(heard.right).toBeCloseTo(0 - y);
    expect(heard.length).toBeCloseTo(Math.hypot(6 - x, y));
  }
});

test('round a wall it comes from the opening, quieter for the longer way', () => {
  const round = room({ grid: ['o....', '####.', '.....'] }).from(0, 2)!;
  const straight = room({ grid: ['o', '.', '.'] }).from(0, 2)!;
  expect(round.bearing).toBeCloseTo(90);
  expect(round.length).toBeGreaterThan(9);
  expect(round.length).toBeLessThanOrEqual(10);
  expect(round.loudness).toBeLessThan(straight.loudness / 2);
});

test('walls, mirrors and distance stop it, and a window does not', () => {
  expect(room({ grid: ['.#o'] }).from(0, 0)).toBeNull();
  expect(room({ grid: ['.Mo'] }).from(0, 0)).toBeNull();
  expect(room({ grid: ['.'.repeat(33) + 'o'] }).from(0, 0)).toBeNull();
  expect(room({ grid: ['.wo'] }).from(0, 0)!.bearing).toBeCloseTo(90);
});

test('it comes down a stairwell from above', () => {
  const storeys = [{ grid: ['...^'] }, { grid: ['o...'] }];
  const heard = room({ storeys, legend: { o: legend.o, '^': { ceiling: 2 } } }).from(0, 0)!;
  expect(heard.bearing).toBeCloseTo(90);
  expect(heard.length).toBeGreaterThan(6);
});

test.each([
  ['D', 0.3],
  ['G', 0.3],
  ['S', 0.3],
  ['H', 1],
])('%s lets %d through, even from close by', (glyph, share) => {
  const corridor = (middle) => room({ grid: ['#####', `..${middle}.o`, '#####'] });
  expect(corridor(glyph).from(0, 1)!.loudness / corridor('.').from(0, 1)!.loudness).toBeCloseTo(
    share,
  );
  const x = glyph === 'S' ? 1.25 : 1.75;
  expect(corridor(glyph).from(x, 1)!.loudness / corridor('.').from(x, 1)!.loudness).toBeCloseTo(
    share,
    1,
  );
});

test('a door does not muffle itself, and spreads are made only on a change', () => {
  const { from, world, state, hearing, hearWith, standAt } = room({
    grid: ['#####', '..D.o', '#####'],
  });
  const door = world.things.find(({ span }) => span.solids.length > 0)!;
  expect(hearWith(standAt(1, 1), door)!.loudness).toBeGreaterThan(0.99);
  const shut = from(0.2, 1)!.loudness;
  const made = hearing.spreadsMade;
  for (let x = 0.1; x < 0.9; x += 0.05) from(x, 1, x * 300);
  expect(hearing.spreadsMade).toBe(made);
  state.slots[door.span.gapSlot] = CELL;
  expect(from(0.2, 1)!.loudness).toBeCloseTo(shut / 0.3);
});

test('nothing jumps on a walk past corners and through a portal that turns', () => {
  const { walker, world, state, hearWith, standAt } = room({
    grid: ['.....#...', '.....#...', '######...', '######.#.', '######.#o'],
    start: { at: [0.2, 0.8], heading: 90 },
    portals: [{ from: { at: [4, 1], side: 'east' }, to: { at: [6, 0], side: 'north' } }],
  });
  const follow = new FollowCamera(world, state, standAt(0, 0).lens);
  let last = hearWith(follow.camera)!;
  for (let tick = 0; tick < 400; tick++) {
    walker.hold(1, { forward: 40 });
    const heard = hearWith(follow.place(state, 1))!;
    expect(Math.abs(heard.bearing - last.bearing)).toBeLessThan(3);
    expect(Math.abs(heard.loudness - last.loudness)).toBeLessThan(0.01);
    last = heard;
  }
  expect(walker.count('portal')).toBe(1);
});

test('of 20,000 humming things the nearest few are chosen, from one spread', () => {
  const { world, state, hearing, standAt } = room({
    grid: Array(100).fill('s'.repeat(200)),
    legend: { s: { thing: { kind: 'sound', sound: 'hum' } } },
  });
  const hums = new Hums(world, hearing);
  hearing.listen(standAt(50, 50), state.slots);
  hums.choose(state);
  const lengths = hums.loudest.toArray().map(({ length }) => length);
  expect(lengths).toHaveLength(MOST_HUMS);
  expect(Math.max(...lengths)).toBeCloseTo(Math.SQRT2);
  expect(hearing.spreadsMade).toBe(1);
});

const hall = (dotRow = '.....o.') => [dotRow, ...Array(4).fill('.......')];
const partition = (x: number, openings: object[] = [], lean = 0) => ({
  form: 'wall',
  from: [x, -0.6],
  to: [x + lean, 4.6],
  openings,
});

test.each([3, 3.2, 3.5, 3.53, 4.8])('no sound passes a thin wall at %d', (x) => {
  for (const lean of [0, -1.3]) {
    const { from } = room({ grid: hall(), bodyWidth: 0.2, shapes: [partition(x, [], lean)] });
    expect([from(1, 2), from(x + lean / 2 - 0.15, 2)]).toEqual([null, null]);
    expect(from(x + lean / 2 + 0.15, 2)).not.toBeNull();
  }
});

test.each(['doorway', 'arch', 'window'])('sound comes round a thin wall by its %s', (form) => {
  const shapes = [partition(3.2, [{ form, along: 4.3, width: 0.3 }])];
  const heard = room({ grid: hall(), shapes }).from(1, 0)!;
  // Straight on it would be 4 cells away, at a bearing of 90.
  expect(heard.length).toBeGreaterThan(8);
  expect(heard.length).toBeLessThan(10.5);
  expect(Math.abs(heard.bearing - 150)).toBeLessThan(12);
});

test('sound passes a railing, a low wall and a wall that is not solid', () => {
  for (const change of [{ form: 'railing' }, { top: 0.4 }, { solid: false }]) {
    const heard = room({ grid: hall(), shapes: [{ ...partition(3.2), ...change }] }).from(1, 0)!;
    expect(heard.length).toBeCloseTo(4, 1);
  }
});

test.each([3, 3.2, 3.5])(
  'a shut door in a thin wall at %d muffles once, and not its own sound',
  (x) => {
    const shapes = [partition(x, [{ form: 'doorway', along: 0.6, door: {} }])];
    const { from, state, world, hearWith, standAt } = room({ grid: hall(), shapes });
    const door = world.things.find(({ kind }) => kind === 'door')!;
    const shut = from(1, 0)!.loudness;
    for (const side of [-1, 1]) {
      expect(hearWith(standAt(x + side, 0), door)!.loudness).toBeGreaterThan(0.7);
    }
    state.slots[door.slot] = CELL;
    expect(shut / from(1, 0)!.loudness).toBeCloseTo(0.3, 1);
  },
);
