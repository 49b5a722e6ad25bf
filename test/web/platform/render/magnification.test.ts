import { expect, test } from 'vitest';
import { measureMagnification } from '../../../../src/web/platform/render/magnification';

const LENS = { width: 800, height: 800 };
const FOCAL = 400;

/** One triangle of a layer. Each corner is right of the eye, above it and ahead, and then s and t. */
function measured(layer: number, corners: number[][], largest = Float32Array.of(0, 0)) {
  const vertices = Float32Array.from(
    corners.flatMap(([x, y, depth, s, t]) => [
      x / depth,
      y / depth,
      depth,
      0,
      s,
      t,
      0,
      1,
      1,
      1,
      layer,
    ]),
  );
  const triangles = { vertices, indices: Uint32Array.of(0, 1, 2), indexCount: 3, stride: 11 };
  measureMagnification(triangles, LENS, largest);
  return [...largest].map(Math.round);
}

const facing = (depth: number) => [
  [0, 0, depth, 0, 0],
  [1, 0, depth, 1, 0],
  [0, 1, depth, 0, 1],
];

test('a picture that faces the eye spans the focal length over its depth', () => {
  expect(measured(1, facing(2))).toEqual([0, FOCAL / 2]);
});

test('a wall seen aslant is measured at its near end, however far it runs', () => {
  for (const far of [2, 20]) {
    const wall = [
      [1, 0, 1, 1, 0],
      [1, 1, 1, 1, 1],
      [1, 0, far, far, 0],
    ];
    expect(measured(0, wall)).toEqual([FOCAL, 0]);
  }
});

test('a speck, and a layer that is not wanted, are passed over', () => {
  expect(measured(0, facing(100))).toEqual([0, 0]);
  expect(measured(0, facing(1), Float32Array.of(-1, 0))).toEqual([-1, 0]);
});
