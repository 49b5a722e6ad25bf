import { describe, expect, test } from 'vitest';
import { Lens } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castColumns } from '../../../src/engine/cast/plain-caster';
import { Polygon } from '../../../src/engine/cast/polygon';
import { SpriteFinder } from '../../../src/engine/cast/sprites';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { solve } from '../../../src/engine/solve/solve';
import { Walker, worldOf } from '../sim/walker';
import { passes } from '../solve/steps/support';

const room = (shapes: object[], things: object[], rest = {}) => ({
  grid: Array(7).fill('.......'),
  ceiling: 1.5,
  bodyWidth: 0.3,
  start: { at: [3, 3], heading: 0 },
  shapes,
  things,
  ...rest,
});
const ring = (radius: number, rest = {}) => ({ form: 'ring', at: [3, 3], radius, ...rest });
const lever = (at: number[], rest = {}) => ({ kind: 'switch', at, ...rest });

/** Where the first thing's middle is on the map, and the way to its wall. */
function hung(map: object) {
  const [{ x, y, offset, toWall }] = worldOf(map).things;
  return { x: x + offset.x + toWall.x / 2, y: y + offset.y + toWall.y / 2, toWall };
}
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

describe('a thing that hangs', () => {
  test('goes straight to a slanted wall, on the face that it is before', () => {
    const shapes = [{ form: 'wall', from: [1, 1], to: [5, 3], thickness: 0.1 }];
    for (const way of [1, -1]) {
      const { x, y, toWall } = hung(room(shapes, [{ kind: 'picture', at: [3, 2 + 0.3 * way] }]));
      expect(toWall).toEqual(near(way / Math.sqrt(5), (-2 * way) / Math.sqrt(5)));
      expect(((y - 2) * 2 - (x - 3)) / Math.sqrt(5)).toBeCloseTo(0.054 * way, 3);
    }
  });

  test('touches the inside of a ring with its ends, and the outside with its middle', () => {
    const on = (side: string) =>
      hung(room([ring(2, { thickness: 0.2 })], [{ kind: 'picture', at: [3, 1], size: 1, side }]));
    const [inside, outside] = [on('north'), on('south')];
    expect(Math.hypot(0.5, 3 - inside.y)).toBeCloseTo(1.892, 2);
    expect(3 - outside.y).toBeCloseTo(2.104, 2);
    expect([inside.toWall, outside.toWall]).toEqual([near(0, -1), near(0, 1)]);
  });

  test('keeps clear of a doorway and its jambs', () => {
    const openings = [{ form: 'doorway', along: Math.hypot(2, 1), width: 0.4 }];
    const shapes = [{ form: 'wall', from: [1, 1], to: [5, 3], thickness: 0.2, openings }];
    const { x, y, toWall } = hung(room(shapes, [lever([3, 2], { side: 'north' })]));
    expect(Math.abs((x - 3) * 2 + (y - 2)) / Math.sqrt(5)).toBeCloseTo(0.2 + 0.15, 2);
    expect(toWall).toEqual(near(0.45, -0.89));
  });

  test("leaves its cell's wall for a slanted one that hides it, but not for a column", () => {
    const corner = { form: 'diagonal', at: [0, 0], corner: 'northwest' };
    expect(hung(room([corner], [lever([0, 0])])).toWall).toEqual(near(-0.71, -0.71));
    const column = { form: 'column', at: [3, 0], radius: 0.2 };
    expect(hung(room([column], [lever([3, 0])]))).toMatchObject({ x: 3, y: -0.5 });
    expect(hung(room([column], [lever([3, 0], { side: 'east' })]))).toMatchObject(near(2.8, 0));
  });

  test('is refused in a cell that no wall passes through', () => {
    expect(() => worldOf(room([ring(2)], [lever([3, 2])]))).toThrow('no wall to hang on');
  });

  test.each([
    ['slanted', { form: 'wall', from: [1, 1], to: [5, 3] }],
    ['square', { form: 'wall', from: [1, 2], to: [5, 2] }],
  ])('is in reach from before a thin %s wall, and not from behind it', (_, wall) => {
    const from = (at: number[], heading: number) =>
      new Walker(room([wall], [lever([3, 2], { side: 'north' })], { start: { at, heading } }));
    expect(from([3, 3], 0).prompt).toBe('Switch on');
    expect(from([3, 1], 180).prompt).toBeNull();
  });

  test('is drawn whole and undistorted by both casters, across the cells that it lies in', () => {
    const shapes = [{ form: 'wall', from: [1, 3], to: [3, 1], thickness: 0.1 }];
    const picture = { kind: 'picture', at: [2.4, 1.8], size: 0.8 };
    const start = { at: [4, 3.4], heading: 315 };
    const { world, state } = new Walker(room(shapes, [picture], { start }));
    const { camera } = new FollowCamera(world, state, new Lens(640, 360, 80));
    const polygon = new Polygon();
    polygon.begin(camera);
    const fan = new FanCaster().cast(world, state, camera);
    for (const slices of [fan, castColumns(world, state, camera).flat()]) {
      const sprites = new SpriteFinder().find(state, camera, slices);
      const shown = sprites.filter((sprite) => sprite.shape(polygon));
      const areas = shown.map((sprite) => {
        sprite.shape(polygon);
        const corners = polygon.corners.toArray();
        const twice = corners.reduce((sum, { x, y }, i) => {
          const next = corners[(i + 1) % corners.length];
          return sum + x * next.y - y * next.x;
        }, 0);
        return Math.abs(twice) / 2;
      });
      expect(new Set(shown.map(({ window }) => `${window.cellX},${window.cellY}`)).size).toBe(3);
      expect(areas.reduce((a, b) => a + b) / shown[0].dot.size ** 2).toBeCloseTo(1, 1);
    }
  });

  test.each([
    [[3, 1], 'north'],
    [[4, 2], 'north'],
    [[5, 4], 'east'],
    [[2, 5], 'south'],
    [[1, 2], 'west'],
  ])('is worked by the solver and by a step, inside a ring at %j', (at, side) => {
    const things = [lever(at, { side, targets: 'out' }), { kind: 'exit', name: 'out', at: [2, 3] }];
    const map = room([ring(1.9)], things);
    expect(solve(worldOf(map)).verdict).toBe('solved');
    passes(JSON.stringify(map), 'use switch; expect on switch; go to out; expect finished');
  });

  test('is used by a step from in front, and not from along its wall', () => {
    const dial = { kind: 'dial', at: [4, 0], answer: 1 };
    for (const at of [
      [0, 0],
      [3, 0],
    ]) {
      const map = JSON.stringify(room([], [dial], { start: { at, heading: 90 } }));
      const { heading } = passes(map, 'use dial; expect on dial');
      expect(Math.min(heading, 360 - heading)).toBeLessThan(20);
    }
  });
});
