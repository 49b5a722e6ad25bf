import { expect, it } from 'vitest';
import { facetsOfSpan } from '../../../src/engine/cast/facets';
import { columnAt } from '../../../src/engine/world/world';
import { openGrid, sceneOf } from './support';

it.each([
  ['doorway', 0.8],
  ['arch', 0.5],
])('ends the jambs of a %s where the wall above it begins', (form, height) => {
  const openings = [{ form, along: 1.5, width: 0.6, height: 0.8 }];
  const shapes = [{ form: 'wall', from: [-0.5, 1], to: [2.5, 1], openings }];
  const { world, state } = sceneOf({ grid: openGrid(3, 3), shapes });
  const heights = facetsOfSpan(1, 1, columnAt(world, 1, 1).spans[0], state.slots)
    .filter(({ normal }) => Math.abs(normal[0]) === 1)
    .map(({ vertices }) => vertices.map(([, , z]) => z))
    .filter((zs) => Math.max(...zs) - Math.min(...zs) > 1e-6);
  expect(heights).toHaveLength(2);
  for (const zs of heights) expect(Math.max(...zs)).toBeCloseTo(height, 2);
});
