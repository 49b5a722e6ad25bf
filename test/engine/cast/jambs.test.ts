import { expect, it } from 'vitest';
import { facetsOfSpan } from '../../../src/engine/cast/facets';
import { heightAt } from '../../../src/engine/world/prism';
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

it('leaves no slit under an arch in a round wall', () => {
  const openings = [{ form: 'arch', along: 1, width: 0.8, height: 0.9 }];
  const shapes = [{ form: 'ring', at: [2, 2], radius: 1.2, thickness: 0.3, openings }];
  const { world } = sceneOf({ grid: openGrid(5, 5), shapes });
  const heights = new Map<string, number[]>();
  for (let cell = 0; cell < 25; cell++) {
    const [x, y] = [cell % 5, Math.floor(cell / 5)];
    for (const { outline, bottom, isWall } of columnAt(world, x, y).spans[0].prisms) {
      for (const [east, south] of isWall ? [] : outline) {
        const corner = `${x * 1e6 + east} ${y * 1e6 + south}`;
        const height = heightAt(bottom, east / 1e6, south / 1e6);
        heights.set(corner, [...(heights.get(corner) ?? []), height]);
      }
    }
  }
  expect(heights.size).toBe(26);
  for (const all of heights.values()) expect(Math.max(...all)).toBeCloseTo(Math.min(...all), 4);
});
