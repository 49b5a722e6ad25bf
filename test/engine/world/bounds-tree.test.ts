import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bounds, BoundsTree } from '../../../src/engine/world/bounds-tree';

const coordinate = fc.integer({ min: -8, max: 8 });
const corners = fc.array(coordinate, { minLength: 6, maxLength: 6 });

function between(ends: number[]) {
  const pairs = [0, 1, 2].map((axis) => [ends[axis], ends[axis + 3]]);
  return [Math.min, Math.max].flatMap((end) => pairs.map((pair) => end(...pair)));
}

const boundsOf = ([x, y, z, toX, toY, toZ]: number[]) =>
  new Bounds().between(x, y, z, toX, toY, toZ);

test('a tree finds just the items that touch a box, in their own order', () => {
  fc.assert(
    fc.property(
      fc.array(corners.map(between), { maxLength: 40, size: 'max' }),
      corners,
      (items, ends) => {
        const box = between(ends);
        const touching = items.filter((item) =>
          [0, 1, 2].every((axis) => item[axis] <= box[axis + 3] && item[axis + 3] >= box[axis]),
        );
        const [tree, bounds] = [new BoundsTree(items, boundsOf), boundsOf(ends)];
        const found = [];
        for (let i = tree.find(bounds); i >= 0; i = tree.find(bounds, i)) found.push(items[i]);
        expect(found).toEqual(touching);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
