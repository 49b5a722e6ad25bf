import { describe, expect, test } from 'vitest';
import { eyeHeight } from '../../../src/engine/model/body';
import { Walker } from './walker';

const FORWARD = { forward: 100 };

function hall(heading = 90) {
  return new Walker({ grid: Array(9).fill('.........'), start: { at: [4, 4], heading } });
}

/** Facing east from `s`, along a corridor that goes on as `a`. */
function corridor(a: object, s: object = { ceiling: 3 }) {
  return new Walker({ grid: ['saaa'], legend: { s, a }, start: { at: [0, 0], heading: 90 } });
}

describe('walking', () => {
  test('the turn comes before the move', () => {
    expect(hall(0).hold(1, { ...FORWARD, turn: 9000 }).at).toEqual([4.05, 4]);
  });

  test('is 0.05 a tick, or 0.09 running, with no inertia', () => {
    expect(hall().hold(1, FORWARD).hold(9).at).toEqual([4.05, 4]);
    expect(
      hall()
        .hold(1, { ...FORWARD, run: 1 })
        .hold(9).at,
    ).toEqual([4.09, 4]);
    expect(hall().hold(10, { forward: -50 }).at).toEqual([3.75, 4]);
    expect(hall().hold(10, { strafe: 100 }).at).toEqual([4, 4.5]);
  });

  test.each([0, 17, 45, 200])('is no faster diagonally, at heading %d', (heading) => {
    for (const strafe of [100, -100, 40]) {
      const [x, y] = hall(heading).hold(20, { ...FORWARD, strafe }).at;
      expect(Math.hypot(x - 4, y - 4)).toBeCloseTo(1, 4);
    }
  });

  test('a turn of any size wraps, and pitch moves nothing but the view', () => {
    expect(hall(0).hold(1, { turn: -36000 * 1e6 - 100 }).heading).toBe(359);
    const walker = hall().hold(20, { ...FORWARD, pitch: 1000 });
    expect([...walker.at, walker.z, walker.state.player.pitch]).toEqual([5, 4, 0, 4500]);
  });
});

describe('walls', () => {
  test('a blocked body ends flush, and bumps once', () => {
    const walker = hall().hold(100, { ...FORWARD, run: 1 });
    expect(walker.at).toEqual([8.25, 4]);
    expect(walker.count('bump')).toBe(1);
  });

  test('it keeps the part of its move that runs along the wall', () => {
    const walker = hall().hold(100, FORWARD).hold(1, { turn: 3000 });
    expect(walker.hold(20, FORWARD).at).toEqual([8.25, 4.5]);
  });

  test('a map with no border stops it at the north-west edge', () => {
    const walker = hall(315).hold(300, { ...FORWARD, run: 1 });
    expect(walker.at).toEqual([-0.25, -0.25]);
    expect(walker.state.player).toMatchObject({ cellX: 0, cellY: 0 });
  });

  test('pushed into an inside corner, it is still', () => {
    const walker = hall(130).hold(200, FORWARD);
    const before = { ...walker.state.player };
    for (let i = 0; i < 20; i++) expect(walker.hold(1, FORWARD).state.player).toEqual(before);
    expect(walker.at).toEqual([8.25, 8.25]);
  });

  test.each([134, 135, 136])('it does not pass a diagonal gap at heading %d', (heading) => {
    const walker = new Walker({ grid: ['.#', '#.'], start: { at: [0, 0], heading } });
    expect(walker.hold(100, { ...FORWARD, run: 1, jump: 1 }).at).toEqual([0.25, 0.25]);
  });

  test('the body is 0.5 wide: it passes a corner flush, and not a hair closer', () => {
    const past = (strafe: number) =>
      new Walker({ grid: ['...', '.#.'], start: { at: [0, 0], heading: 90 } })
        .hold(5, { strafe: 100 })
        .hold(1, { strafe })
        .hold(40, FORWARD).at[0];
    expect([past(0), past(1)]).toEqual([2, 0.25]);
  });

  test('a mirror is a wall', () => {
    expect(corridor({ mirror: true }).hold(40, FORWARD).at).toEqual([0.25, 0]);
  });
});

describe('headroom', () => {
  test.each([
    [0.75, 0, 2],
    [0.749, 0, 0.25],
    [0.5, 1, 2],
    [0.499, 1, 0.25],
  ])('under a ceiling of %d with crouch=%d, it gets to x %d', (ceiling, crouch, x) => {
    expect(corridor({ ceiling }).hold(40, { ...FORWARD, crouch }).at[0]).toBe(x);
  });

  test('the eye is at 0.5, or 0.35 crouched', () => {
    expect(eyeHeight(hall().state.player)).toBe(500_000);
    expect(eyeHeight(hall().hold(1, { crouch: 1 }).state.player)).toBe(350_000);
  });

  test('it stays crouched until there is room to stand', () => {
    const walker = corridor({ ceiling: 0.5 }).hold(20, { ...FORWARD, crouch: 1 });
    expect(walker.hold(5).state.player.crouched).toBe(true);
    expect(walker.hold(20, { forward: -100 }).state.player.crouched).toBe(false);
  });

  test('a step is not taken if the head would meet the ceiling being left', () => {
    const step = { floor: 0.25, ceiling: 3 };
    expect(corridor(step, { ceiling: 1 }).hold(20, FORWARD).z).toBe(0.25);
    expect(corridor(step, { ceiling: 0.99 }).hold(20, FORWARD).z).toBe(0);
  });
});

describe('steps, jumps and falls', () => {
  test('it walks up 0.25 and no more', () => {
    expect(corridor({ floor: 0.25, ceiling: 3 }).hold(20, FORWARD).z).toBe(0.25);
    expect(corridor({ floor: 0.251, ceiling: 3 }).hold(20, FORWARD).at).toEqual([0.25, 0]);
  });

  test('a jump rises 0.55 and lasts 30 ticks', () => {
    const walker = corridor({});
    const heights = Array.from({ length: 31 }, (_, i) => walker.hold(1, { jump: +(i === 0) }).z);
    expect(Math.max(...heights)).toBe(0.55);
    expect(heights.indexOf(0)).toBe(29);
    expect(walker.events.map(({ type }) => type)).toEqual(['jump', 'land']);
  });

  test('a jump can be steered, but not renewed in the air', () => {
    const walker = corridor({ ceiling: 3 }).hold(1, { jump: 1 });
    walker.hold(14, { ...FORWARD, jump: 1 });
    expect([walker.at[0], walker.z]).toEqual([0.7, 0.55]);
    expect(walker.hold(15, { forward: -100, jump: 1 }).z).toBe(0);
  });

  test('a ceiling stops a jump', () => {
    const walker = hall().hold(1, { jump: 1 });
    const heights = Array.from({ length: 20 }, () => walker.hold(1).z);
    expect([Math.max(...heights), heights[19]]).toEqual([0.25, 0]);
  });

  test('0.55 is climbed, and 0.551 never is, with any timing, run or crouch', () => {
    const climbs = (floor: number, runUp: number, run: number, crouch: number) =>
      corridor({ floor, ceiling: 3 })
        .hold(runUp, FORWARD)
        .hold(1, { jump: 1 })
        .hold(90, { ...FORWARD, run, crouch }).z === floor;
    for (let runUp = 0; runUp < 8; runUp++) {
      for (const buttons of [0, 1, 2, 3]) {
        const results = [0.55, 0.551, 0.6].map((z) => climbs(z, runUp, buttons & 1, buttons >> 1));
        expect(results).toEqual([true, false, false]);
      }
    }
  });

  test('it keeps to the ground down a step, and falls from anything higher', () => {
    expect(corridor({ floor: -0.25 }).hold(15, FORWARD).z).toBe(-0.25);
    const walker = corridor({ floor: -20 }).hold(14, FORWARD);
    expect(walker.hold(5).z).toBe(0);
    expect(walker.hold(1, FORWARD).hold(15).z).toBe(-0.55);
    expect([walker.hold(200).z, walker.count('land')]).toEqual([-20, 1]);
  });
});

describe('portals', () => {
  const map = {
    grid: ['..#a', '###a'],
    legend: { a: { floor: 2, ceiling: 3 } },
    start: { at: [0, 0], heading: 90 },
    portals: [{ from: { at: [1, 0], side: 'east' }, to: { at: [3, 0], side: 'north' } }],
  };

  test('turn and lift the body, and lose none of its move', () => {
    const walker = new Walker(map).hold(2, { strafe: 100 }).hold(60, FORWARD);
    expect([...walker.at, walker.z, walker.heading]).toEqual([2.9, 1, 2, 180]);
    expect(walker.count('portal')).toBe(1);
  });

  test('work both ways', () => {
    const walker = new Walker(map).hold(60, FORWARD).hold(60, { forward: -100 });
    expect([...walker.at, walker.z, walker.heading]).toEqual([0, 0, 0, 90]);
  });
});
