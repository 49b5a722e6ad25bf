import { describe, expect, test } from 'vitest';
import { Random } from '../../../../src/engine/math/random';
import { NO_INPUT, type Input } from '../../../../src/engine/model/input';
import { cloneState } from '../../../../src/engine/model/state';
import { easeRoundJambs } from '../../../../src/web/platform/input/jambs';
import { randomInputs, Walker } from '../../../engine/sim/walker';
import { randomMap } from '../../../support/random-maps';

const LEGEND = {
  v: { floor: -2 },
  s: { floor: 0.25, ceiling: 2 },
  l: { ceiling: 0.6 },
  S: { thing: { kind: 'secret' } },
};
const DOORWAY = ['..#....', '.......', '..#....'];

/** Starts in cell 1, 1, so far south of its centre, and facing east. */
function walkerIn(grid: string[], south: number, more = {}) {
  const walker = new Walker({ legend: LEGEND, grid, start: { at: [1, 1], heading: 90 }, ...more });
  walker.state.player.y += south * 1e6;
  return walker;
}

/** Gives the number of ticks in which the input was changed. */
function walk(walker: Walker, ticks: number, held: Partial<Input> = { forward: 100 }) {
  const input = { ...NO_INPUT, ...held };
  let steered = 0;
  for (let i = 0; i < ticks; i++) {
    const eased = easeRoundJambs(walker.world, walker.state, input);
    if (eased !== input) steered++;
    walker.hold(1, eased);
  }
  return steered;
}

describe.each([-0.49, -0.3, 0.26, 0.49])('%f of a cell off centre', (south) => {
  test('the simulation alone stops on the jamb', () => {
    expect(walkerIn(DOORWAY, south).hold(60, { forward: 100 }).at[0]).toBe(1.25);
  });

  test.each([
    [90, { forward: 100 }],
    [90, { forward: 100, run: 1 }],
    [90, { forward: 40 }],
    [270, { forward: -100 }],
    [0, { strafe: 100 }],
    [45, { forward: 100, strafe: 100 }],
  ])('facing %i with %o, the body passes without a bump', (heading, held) => {
    const walker = walkerIn(
      DOORWAY.map((row) => row + '....'),
      south,
    );
    walker.state.player.heading = heading * 100;
    walk(walker, 90, held);
    expect(walker.at[0]).toBeGreaterThan(2.5);
    expect([walker.heading, walker.count('bump')]).toEqual([heading, 0]);
  });

  test('it passes a portal that turns', () => {
    const portals = [{ from: { at: [1, 1], side: 'east' }, to: { at: [4, 0], side: 'north' } }];
    const walker = walkerIn(Array(5).fill('..##.#'), south, { portals });
    walk(walker, 60);
    expect([walker.count('portal'), walker.heading, walker.count('bump')]).toEqual([1, 180, 0]);
  });

  test.each([
    ['a step up', 's', {}],
    ['a crawlway, crouched', 'l', { crouch: 1 }],
  ])('it enters %s', (_, cell, held) => {
    const walker = walkerIn(['..#', `..${cell}`, '..#'], south);
    walk(walker, 60, { forward: 100, ...held });
    expect(walker.at[0]).toBe(2.25);
  });

  test.each([
    ['a plain wall', ['..#', '..#', '..#']],
    ['a wall beside a doorway', ['...', '..#', '...']],
    ['a secret wall', ['..#.', '..S.', '..#.']],
    ['a crawlway, standing', ['..#', '..l', '..#']],
    ['a pit in the doorway', ['..#.', '..v.', '..#.']],
    ['a drop beyond the doorway', ['..#v', '...v', '..#v']],
  ])('a walk at %s is not steered', (_, grid) => {
    expect(walk(walkerIn(grid, south), 60)).toBe(0);
  });
});

test('a slanting walk at the far jamb goes in, and not along the wall', () => {
  const walker = walkerIn(DOORWAY, 0.3);
  walker.state.player.heading = 110 * 100;
  walk(walker, 60);
  expect(walker.at[0]).toBeGreaterThan(3);
});

test('a jump is not steered', () => {
  expect(walk(walkerIn(DOORWAY, 0.4), 60, { forward: 100, jump: 1 })).toBe(0);
});

test('in random rooms, easing leaves the state alone, adds no speed and starts no fall', () => {
  let steered = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const random = new Random(seed);
    const walker = new Walker(randomMap(random));
    for (const held of randomInputs(random, 500)) {
      const input = { ...held, jump: 0, use: 0 };
      const before = cloneState(walker.state);
      const eased = easeRoundJambs(walker.world, walker.state, input);
      if (eased !== input) expect(walker.state).toEqual(before);
      walker.hold(1, eased);
      if (eased === input) continue;
      steered++;
      const { forward, strafe } = eased;
      expect(eased).toEqual({ ...input, forward: forward | 0, strafe: strafe | 0 });
      expect(Math.hypot(forward, strafe)).toBeLessThan(Math.hypot(input.forward, input.strafe) + 1);
      expect(walker.state.player.arc).toBe(0);
    }
  }
  expect(steered).toBeGreaterThan(50);
});

test('a slim body is eased by up to half of its own width', () => {
  const endOf = (south: number) => {
    const walker = walkerIn(DOORWAY, south, { bodyWidth: 0.2 });
    walk(walker, 60);
    return walker.at[0];
  };
  expect(endOf(0.49)).toBeGreaterThan(3);
  // Here its centre is before the wall, so it was not aiming for the doorway.
  const walker = new Walker({
    grid: DOORWAY,
    bodyWidth: 0.2,
    start: { at: [1, 1.6], heading: 90 },
  });
  expect([walk(walker, 60), walker.at[0]]).toEqual([0, 1.4]);
});
