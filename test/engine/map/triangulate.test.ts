import fc from 'fast-check';
import { expect, test } from 'vitest';
import { triangulate } from '../../../src/engine/map/compiler/triangulate';
import { doubleArea } from '../../../src/engine/world/outline';

/** Bars of any heights on one base. Equal bars and lined-up corners are the hard cases. */
const skyline = fc
  .tuple(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 12 }), fc.nat())
  .map(([heights, first]) => {
    const tops = heights.flatMap((height, x): [number, number][] =>
      height === heights[x - 1]
        ? [[x + 1, -height]]
        : [
            [x, -height],
            [x + 1, -height],
          ],
    );
    const corners: [number, number][] = [...tops, [heights.length, 0], [0, 0]];
    return corners.map((_, i) => corners[(i + first) % corners.length]);
  });

test('triangles run clockwise, and add up to the polygon', () => {
  fc.assert(
    fc.property(skyline, (outline) => {
      const areas = triangulate(outline).map((three) => doubleArea(three.map((i) => outline[i])));
      expect(Math.min(...areas)).toBeGreaterThan(0);
      expect(areas.reduce((sum, area) => sum + area)).toBe(doubleArea(outline));
    }),
  );
});
