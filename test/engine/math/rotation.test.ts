import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundAngle, parallel, perspective, seenFrom } from '../../../src/engine/math/perspective';
import { groundDistance } from '../../../src/engine/math/projection';
import {
  applyMatrix,
  lengthOf,
  minus,
  ORDERS,
  ORIGIN,
  rotate,
  rotateAboutPivot,
  rotateInOrder,
  rotationMatrix,
  turnByDegrees,
  turnFromTable,
} from '../../../src/engine/math/rotation';

const at = (x: number, y: number, z: number) => ({ x, y, z });
const near = (x: number, y: number, z: number) => ({
  x: expect.closeTo(x, 9),
  y: expect.closeTo(y, 9),
  z: expect.closeTo(z, 9),
});
const SCREEN = { width: 640, height: 480, focal: 256 };
const coordinate = fc.integer({ min: -200, max: 200 });
const point = fc.record({ x: coordinate, y: coordinate, z: coordinate });
const turn = fc.double({ min: -720, max: 720, noNaN: true }).map(turnByDegrees);
const turns = fc.record({ x: turn, y: turn, z: turn });
const order = fc.constantFrom(...ORDERS);

test('a quarter turn about each axis takes a known point to a known place', () => {
  const quarter = turnByDegrees(90);
  expect(rotate(at(1, 2, 3), 'x', quarter)).toEqual(near(1, -3, 2));
  expect(rotate(at(1, 2, 3), 'y', quarter)).toEqual(near(3, 2, -1));
  expect(rotate(at(1, 2, 3), 'z', quarter)).toEqual(near(-2, 1, 3));
});

test('the six orders give six different places', () => {
  const turns = { x: turnByDegrees(20), y: turnByDegrees(30), z: turnByDegrees(40) };
  const places = ORDERS.map((order) => rotateInOrder(at(1, 2, 3), order, turns)[2].x.toFixed(6));
  expect(new Set(places).size).toBe(6);
});

test('three rotations equal one matrix', () => {
  fc.assert(
    fc.property(point, order, turns, (point, order, turns) => {
      const { x, y, z } = rotateInOrder(point, order, turns)[2];
      expect(applyMatrix(rotationMatrix(order, turns), point)).toEqual(near(x, y, z));
    }),
    { seed: 1 },
  );
});

test('rotation keeps the distance to the pivot', () => {
  fc.assert(
    fc.property(point, point, order, turns, (point, pivot, order, turns) => {
      const turned = rotateAboutPivot(point, pivot, rotationMatrix(order, turns));
      expect(lengthOf(minus(turned, pivot))).toBeCloseTo(lengthOf(minus(point, pivot)), 9);
    }),
    { seed: 2 },
  );
});

test('the table agrees with sine and cosine at every whole degree', () => {
  for (let degrees = -360; degrees <= 360; degrees++) {
    const { sin, cos } = turnByDegrees(degrees);
    expect(turnFromTable(degrees)).toEqual({
      sin: expect.closeTo(sin, 14),
      cos: expect.closeTo(cos, 14),
    });
  }
});

test("the turner's corner is 100.125 away, at 87.138°, and drawn 12.8 pixels off centre", () => {
  expect(groundDistance(5, 100).toFixed(3)).toBe('100.125');
  expect(groundAngle(at(5, 5, 100)).toFixed(3)).toBe('87.138');
  expect(perspective(at(5, 5, 100), SCREEN)).toEqual({ x: 332.8, y: 227.2 });
});

test('at heading 330 the marked dot is 50 across and 86.6 deep, and the right side is nearer', () => {
  expect(seenFrom(ORIGIN, 330, at(0, 0, 100))).toEqual(near(50, 0, 50 * Math.sqrt(3)));
  const top = (x: number) => perspective(seenFrom(ORIGIN, 330, at(x, 5, 100)), SCREEN)!.y;
  expect(top(5)).toBeLessThan(top(-5));
});

test.each([90, 91, 180, 270])('at heading %i the marked dot is not drawn', (heading) => {
  expect(perspective(seenFrom(ORIGIN, heading, at(0, 0, 100)), SCREEN)).toBeNull();
});

test('a parallel view keeps the size that perspective gives at its depth', () => {
  expect(parallel(at(5, 5, 30), SCREEN, 100)).toEqual(perspective(at(5, 5, 100), SCREEN));
});
