import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { ENDLESS, OVERLAP_EIGHTHS, Plane, Polygon } from '../../../src/engine/cast/polygon';
import { openGrid, sceneOf, shaken } from './support';

it('grows a trimmed piece past the cut by an eighth of a pixel at least, so that no crack shows', () => {
  const { world, state, camera: first } = sceneOf({ grid: openGrid(9, 9), start: { at: [2, 3] } });
  const random = new Random(3);
  const overlaps: number[] = [];
  for (let view = 0; view < 40; view++) {
    const camera = shaken(random, first, 300);
    for (const slice of new FanCaster().cast(world, state, camera)) {
      const plane = Object.assign(new Plane(), {
        minU: -ENDLESS,
        maxU: 3.5,
        minV: -ENDLESS,
        maxV: ENDLESS,
      });
      plane.setFromSlice(slice);
      const cutEdge = (eighths: number) => {
        const polygon = new Polygon();
        polygon.begin(camera);
        polygon.outline(slice, 0);
        polygon.layOn(plane, slice.viewpoint);
        const uncut = polygon.corners.toArray().map(({ x, y }) => `${x} ${y}`);
        polygon.trimTo(plane, eighths);
        return polygon.corners.toArray().filter(({ x, y }) => !uncut.includes(`${x} ${y}`));
      };
      const [from, to] = cutEdge(0);
      for (const { x, y } of to ? cutEdge(OVERLAP_EIGHTHS) : []) {
        const twiceArea = (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
        overlaps.push(Math.abs(twiceArea) / Math.hypot(to.x - from.x, to.y - from.y));
      }
    }
  }
  expect(overlaps.length).toBeGreaterThan(100);
  expect(Math.min(...overlaps)).toBeGreaterThan(0.124);
  expect(Math.max(...overlaps)).toBeLessThan(1);
});
