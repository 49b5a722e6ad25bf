import { describe, expect, it } from 'vitest';
import { apparentSize, columnBearing, focalLength } from '../../../src/engine/math/projection';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { Plane, Polygon } from '../../../src/engine/cast/polygon';
import { drawAsText } from '../../../src/engine/cast/text-picture';
import { openGrid, sceneOf, viewOf, wallsOf } from './support';

const close = (value: number) => expect.closeTo(value, 6);
const ROOM = { grid: openGrid(9, 9), start: { at: [4, 4], heading: 0 } };

describe('projection', () => {
  it('samples a column at its middle, and guards against zero depth', () => {
    expect(focalLength(200, Math.PI / 2)).toBeCloseTo(100);
    expect(columnBearing(149, 200, 49.5)).toBeCloseTo(Math.PI / 4);
    expect([4, 0.01, 0, -1].map((depth) => apparentSize(100, depth))).toEqual([25, 1e4, 1e4, 1e4]);
  });

  it('places a wall by its depth', () => {
    const [top, bottom] = [close(50 - 50 / 2.5), close(50 + 50 / 2.5)];
    expect(viewOf({ grid: ['...#'] }).columns[100]).toEqual([
      { surface: 'ceiling', top: 0, bottom: top },
      { surface: 'wall', top, bottom, depth: close(2.5), cell: [3, 0] },
      { surface: 'floor', top: bottom, bottom: 100 },
    ]);
  });

  it('places a dot by its bearing and depth, and leaves out one behind', () => {
    const things = [1, 7].map((x) => ({ kind: 'dot', at: [x, 5], height: 0.8, size: 0.3 }));
    expect(viewOf({ ...ROOM, things }, { heading: 90 }).sprites).toEqual([
      { kind: 'dot', x: close(100 + 100 / 3), y: close(40), size: close(10), depth: close(3) },
    ]);
  });

  it('sees a wall and a dot 64 cells away', () => {
    const map = { grid: ['.'.repeat(65)], things: [{ kind: 'dot', at: [64, 0] }] };
    const view = viewOf(map, { width: 201 });
    expect(wallsOf(view)[100]).toMatchObject([{ depth: close(64.5) }]);
    expect(view.sprites).toMatchObject([{ depth: close(64) }]);
  });
});

describe('faults that raycasters are known for', () => {
  it.each([20, 60, 90, 150])('keeps the top of a wall straight at a field of %i°', (fov) => {
    for (const heading of [0, 5]) {
      const view = viewOf({ grid: openGrid(99, 5) }, { x: 49, y: 4, heading, fov, height: 400 });
      const tops = wallsOf(view).map(([{ top }]) => top);
      const slope = (tops[199] - tops[0]) / 199;
      expect(tops).toEqual(tops.map((_, i) => close(tops[0] + slope * i)));
    }
  });

  it.each([0, 45, 90, 135, 180, 225, 270, 315])('is exact on grid lines, heading %i', (heading) => {
    const angle = (heading * Math.PI) / 180;
    for (const [x, y] of [
      [4, 4],
      [3.5, 4],
      [4, 4.5],
      [3.5, 3.5],
    ]) {
      const expected = Array.from({ length: 21 }, (_, i) => {
        const right = (i - 10) / 10.5;
        const wayX = Math.sin(angle) + right * Math.cos(angle);
        const wayY = right * Math.sin(angle) - Math.cos(angle);
        const toEdge = (from: number, way: number) =>
          Math.abs(((way > 0 ? 8.5 : -0.5) - from) / way);
        return [{ depth: close(Math.min(toEdge(x, wayX), toEdge(y, wayY))) }];
      });
      expect(wallsOf(viewOf(ROOM, { x, y, heading, width: 21 }))).toMatchObject(expected);
    }
  });

  it('keeps the far edge of the floor at the foot of the walls while turning', () => {
    const [caster, polygon, plane] = [new FanCaster(), new Polygon(), new Plane()];
    let corners = 0;
    for (let heading = 0; heading < 360; heading += 7) {
      const { world, state, camera } = sceneOf(ROOM, { x: 3.3, y: 4.6, heading });
      polygon.begin(camera);
      for (const slice of caster.cast(world, state, camera)) {
        if (slice.surface !== 'wall' || slice.firstColumn === slice.lastColumn) continue;
        plane.setFromSlice(slice);
        const feetOn = (surface: Plane) => {
          polygon.outline(slice, 0);
          polygon.layOn(surface, slice.viewpoint);
          const feet = polygon.corners.toArray().slice(2);
          return feet.map(({ nearU, nearV, nearness }) => [nearU / nearness, nearV / nearness]);
        };
        const expected = feetOn(plane).map(([along]) =>
          (plane.kind === 'eastWest' ? [slice.plane, along] : [along, slice.plane]).map(close),
        );
        expect(feetOn(new Plane())).toEqual(expected);
        corners += expected.length;
      }
    }
    expect(corners).toBeGreaterThan(100);
  });

  it.each([
    [['.#', '#.'], 0, 0, 135],
    [['.#', '#.'], 1, 1, 315],
    [['#.', '.#'], 0, 1, 45],
    [['#.', '.#'], 1, 0, 225],
  ])('sees nothing through the diagonal of %j from %i, %i', (grid, x, y, heading) => {
    const things = [{ kind: 'dot', at: [1 - x, 1 - y] }];
    const view = viewOf({ grid, things }, { x, y, heading, width: 21 });
    expect(wallsOf(view)[10]).toMatchObject([{ depth: close(Math.SQRT1_2) }]);
    expect(view.sprites).toEqual([]);
  });

  it('finds solid cells beyond a map with no border', () => {
    const ahead = (heading: number) => wallsOf(viewOf([[0]], { heading, width: 21 }))[10];
    expect(ahead(0)).toMatchObject([{ depth: close(0.5), cell: [0, -1] }]);
    expect(ahead(270)).toMatchObject([{ depth: close(0.5), cell: [-1, 0] }]);
  });

  it('stays finite with the nose against a wall', () => {
    for (const column of viewOf([[0]], { y: -0.5, heading: 0 }).columns) {
      expect(column).toEqual([
        { surface: 'wall', top: 0, bottom: 100, depth: 0.01, cell: [0, -1] },
      ]);
    }
  });

  it('stays finite on a dot', () => {
    const map = { ...ROOM, things: [{ kind: 'dot', at: [4, 4] }] };
    expect(viewOf(map).sprites).toEqual([]);
    expect(viewOf(map, { y: 4.001 }).sprites).toMatchObject([{ x: close(100), size: close(1000) }]);
  });

  it('hides a dot behind a low wall, and shows one above it', () => {
    const behindWall = (height: number) =>
      viewOf({
        legend: { w: { floor: 0.5 } },
        grid: ['..w..'],
        things: [{ kind: 'dot', at: [4, 0], height, size: 0.2 }],
      }).sprites.length;
    expect([0.2, 0.39, 0.41, 0.8].map(behindWall)).toEqual([0, 0, 1, 1]);
  });
});

describe('text frames', () => {
  const frameOf = (map: object) => {
    const { world, state, camera } = sceneOf(map, { width: 24, height: 8, fov: 60 });
    const rows = drawAsText(world, state, camera);
    return `\n${rows.map((row) => `|${row.map(({ glyph }) => glyph).join('')}|\n`).join('')}`;
  };

  it('draws a corridor under the sky', () => {
    expect(frameOf({ ceilingMaterial: 'sky', grid: ['....'] })).toMatchInlineSnapshot(`
      "
      |█████~~~~~~~~~~~~~~█████|
      |███████~~~~~~~~~~███████|
      |█████████~~~~~~█████████|
      |█████████▓▓▓▓▓▓█████████|
      |█████████▓▓▓▓▓▓█████████|
      |█████████......█████████|
      |███████..........███████|
      |█████..............█████|
      "
    `);
  });

  it('draws the half of a dot that shows over a low wall', () => {
    const legend = { w: { floor: 0.5 }, o: { thing: { kind: 'dot', size: 0.8 } } };
    expect(frameOf({ legend, grid: ['..wo.'] })).toMatchInlineSnapshot(`
      "
      |█████              █████|
      |███████          ███████|
      |█████████ oooo █████████|
      |█████████oooooo█████████|
      |█████▓▓▓▓▓▓▓▓▓▓▓▓▓▓█████|
      |█████▓▓▓▓▓▓▓▓▓▓▓▓▓▓█████|
      |█████▓▓▓▓▓▓▓▓▓▓▓▓▓▓█████|
      |█████..............█████|
      "
    `);
  });
});
