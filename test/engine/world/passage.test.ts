import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { EAST, NORTH, SIDES, SOUTH, STEP_X, STEP_Y, WEST } from '../../../src/engine/math/sides';
import { Passage, STAY, THROUGH_MIRROR } from '../../../src/engine/world/passage';

const carried = (passage: Passage, [x, y]: number[]) => [passage.x(x, y), passage.y(x, y)];

function randomStep(random: Random) {
  const side = random.pick(SIDES);
  if (random.chance(0.3)) return THROUGH_MIRROR[side];
  return Passage.to(STEP_X[side], STEP_Y[side], random.between(0, 3), random.between(-9, 9));
}

it('turns what passes a portal clockwise, about the cell behind the wall', () => {
  const portal = Passage.to(1, 0, 1);
  // Leaving by the east side, a little south of its middle, is entering by the north side, to the west.
  expect(carried(portal, [0.5, 0.25])).toEqual([-0.25, -0.5]);
  expect(SIDES.map((side) => portal.side(side))).toEqual([EAST, SOUTH, WEST, NORTH]);
});

it('reflects in a mirror, and leaves the glass where it is', () => {
  const mirror = THROUGH_MIRROR[NORTH];
  expect(carried(mirror, [0.25, -0.5])).toEqual([0.25, -0.5]);
  expect(carried(mirror, [0.25, -2])).toEqual([0.25, 1]);
  expect(SIDES.map((side) => mirror.side(side))).toEqual([SOUTH, EAST, NORTH, WEST]);
});

it('composes, inverts and moves onto the map, along any route of portals and mirrors', () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const steps = Array.from({ length: random.between(1, 6) }, () => randomStep(random));
    const route = steps.reduce((sofar, step) => sofar.followedBy(step), STAY);
    const point = [random.between(-20, 20) / 4, random.between(-20, 20) / 4];
    const there = steps.reduce((at, step) => carried(step, at), point);

    expect(carried(route, point)).toEqual(there);
    expect(carried(route, [route.east, route.south])).toEqual([0, 0]);
    expect(route.rise).toBe(steps.reduce((sum, { rise }) => sum + rise, 0));
    expect(carried(route.inverse(), there)).toEqual(point);
    expect(route.followedBy(route.inverse()).equals(STAY)).toBe(true);
    expect(carried(route.onMap(3, 8, 20, 5), [point[0] + 3, point[1] + 8])).toEqual([
      there[0] + 20,
      there[1] + 5,
    ]);
  }
});
