import { expect, test } from 'vitest';
import {
  drift,
  place,
  SHIP_CORNERS,
  steer,
  thrust,
  toCameraSpace,
} from '../../../../src/web/screens/lab/ship/model';

const STILL = { x: 0, y: 0, heading: 0, vx: 0, vy: 0 };
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

test('it turns 3° a step, and thrusts by 0.3 the way that it points', () => {
  expect([steer(STILL, 1).heading, steer(STILL, -1).heading]).toEqual([3, 357]);
  expect(drift(thrust(STILL))).toMatchObject(near(0, -0.3));
  expect(drift(drift(thrust(steer(STILL, 30))))).toMatchObject(near(0.6, 0));
});

test('it wraps at 100 either way', () => {
  expect(drift({ ...STILL, x: 99, y: -99, vx: 3, vy: -3 })).toMatchObject(near(-98, 98));
});

test('moving first swings it round the origin', () => {
  const at = { x: 50, y: 0, heading: 90 };
  expect(place(SHIP_CORNERS[0], at, false)[1]).toMatchObject(near(59, 0));
  expect(place(SHIP_CORNERS[0], at, true)[1]).toMatchObject(near(9, 50));
});

test('a camera on the ship sees it as it is stored', () => {
  const at = { x: 12, y: -34, heading: 57 };
  const seen = SHIP_CORNERS.map((corner) => toCameraSpace(place(corner, at, false)[1], at));
  expect(seen).toMatchObject([near(0, -9), near(4, 4), near(0, 1), near(-4, 4)]);
});
