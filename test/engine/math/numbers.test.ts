import { expect, test } from 'vitest';
import { shortestTurn, toHeading } from '../../../src/engine/math/angles';
import {
  apparentSize,
  columnBearing,
  depthAlongHeading,
  focalLength,
  screenX,
} from '../../../src/engine/math/projection';
import { Random } from '../../../src/engine/math/random';
import { turnedX, turnedY } from '../../../src/engine/math/sides';
import { roundEvenly } from '../../../src/engine/math/units';

test('headings wrap into one turn', () => {
  expect([-90, 360, 725.5, 359.999, -0].map(toHeading)).toEqual([27000, 0, 550, 0, 0]);
  expect([shortestTurn(35000, 1000), shortestTurn(1000, 35000)]).toEqual([2000, -2000]);
});

test('rounding treats both signs alike and never gives -0', () => {
  expect([1.5, -1.5, -0.2, -0].map(roundEvenly)).toEqual([2, -2, 0, 0]);
});

test('quarter turns go clockwise from north', () => {
  const turned = [0, 1, 2, 3].map((turns) => `${turnedX(0, -1, turns)},${turnedY(0, -1, turns)}`);
  expect(turned).toEqual(['0,-1', '1,0', '0,1', '-1,0']);
});

test('a seed gives the same numbers for ever', () => {
  const random = new Random(1);
  expect(Array.from({ length: 5 }, () => random.between(0, 999)).join()).toMatchInlineSnapshot(
    `"314,798,613,75,904"`,
  );
});

test("a column's ray lands on its middle, and a flat wall keeps one depth", () => {
  const focal = focalLength(640, Math.PI / 2);
  expect(focal).toBeCloseTo(320);
  for (const column of [0, 100, 639]) {
    const bearing = columnBearing(column, 640, focal);
    expect(screenX(bearing, 640, focal)).toBeCloseTo(column + 0.5);
    expect(depthAlongHeading(3 / Math.cos(bearing), bearing)).toBeCloseTo(3);
  }
});

test('size stays finite at depth zero', () => {
  expect([apparentSize(1, 2), apparentSize(1, 0)]).toEqual([0.5, 100]);
});
