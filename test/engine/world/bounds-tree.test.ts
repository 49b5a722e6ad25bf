import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoundsTree, type Bounds } from '../../../src/engine/world/bounds-tree';

const coordinate = fc.integer({ min: -8, max: 8 });
const corners = fc.array(coordinate, { minLength: 6, maxLength: 6 });

function between(ends: number[]) {
  const pairs = [0, 1, 2].map((axis) => [ends[axis], ends[axis + 3]]);
  return [Math.min, Math.max].flatMap((end) =>
    pairs.map((pair) => end(...pair)),
  ) as unknown as Bounds;
}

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
        const tree = new BoundsTree(items, (item) => item);
        expect(tree.touching(...(ends as unknown as Bounds))).toEqual(touching);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
