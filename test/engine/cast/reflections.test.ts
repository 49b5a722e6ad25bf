import { expect, it } from 'vitest';
import { horizonOf } from '../../../src/engine/cast/camera';
import { Details } from '../../../src/engine/cast/details';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castReflection, raisedWaterIn } from '../../../src/engine/cast/reflections';
import type { Slice } from '../../../src/engine/cast/slice';
import { Random } from '../../../src/engine/math/random';
import { Line } from '../../../src/engine/world/line';
import { columnAt } from '../../../src/engine/world/world';
import { randomMap, type RandomMapOptions } from '../../support/random-maps';
import { isOpaque, openGrid, sceneOf, shaken } from './support';

type Scene = ReturnType<typeof sceneOf>;

const slicesAt = (slices: Slice[], column: number, row: number) =>
  slices.filter((slice) => {
    const along = column - slice.firstColumn;
    const isInRows =
      row > slice.top + slice.topSlope * along && row < slice.bottom + slice.bottomSlope * along;
    return isOpaque(slice) && along >= 0 && column <= slice.lastColumn && isInRows;
  });

/** The ray through a pixel, as a slice's viewpoint has it, and the depth at which it meets the slice. */
function rayTo({ viewpoint: eye, surface, side, plane }: Slice, sideways: number, rise: number) {
  const way = [eye.forwardX + eye.rightX * sideways, eye.forwardY + eye.rightY * sideways, rise];
  const axis = surface === 'wall' ? 1 - (side & 1) : 2;
  const from = [eye.x, eye.y, eye.z];
  const depth = (plane - from[axis]) / way[axis];
  return { way, depth, end: from.map((start, i) => start + way[i] * depth) };
}

/** Follows a line up from a point of a floor or of water. Null if it meets a mirror, which lines do not pass. */
function bounce({ world, state }: Scene, [x, y, z]: number[], [east, south, rise]: number[]) {
  const [cellX, cellY] = [Math.round(x), Math.round(y)];
  const span = columnAt(world, cellX, cellY).spans.find(
    ({ floor, ceiling }) => z > floor / 1e6 - 1e-6 && z < ceiling / 1e6,
  )!;
  const line = new Line().from(cellX, cellY, span, x - cellX, y - cellY, z);
  line.along(east, south, -rise);
  for (;;) {
    const toCeiling = (line.span.ceiling / 1e6 - line.startZ) / -rise;
    if (toCeiling < line.exit) return toCeiling;
    if (!line.advance(world, state.slots)) return line.obstacle?.mirror ? null : line.exit;
  }
}

it.each<[string, RandomMapOptions]>([
  ['floors of many heights', { portals: 0, walls: 0.15 }],
  ['portals and mirrors', { mirrors: true, walls: 0.15, portals: 6 }],
  ['flat rooms with portals', { heights: false, storeys: 1, walls: 0.1, portals: 6 }],
])(
  'shows in each pixel of floor what a line that bounces there meets, among %s',
  (_, options) => {
    let checked = 0;
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(seed);
      const scene = sceneOf(randomMap(random, options));
      const { world, state } = scene;
      const camera = shaken(random, scene.camera, 200);
      const { lens } = camera;
      const floors = new FanCaster()
        .cast(world, state, camera)
        .filter(({ surface }) => surface === 'floor');
      const slices = castReflection(new FanCaster(), world, state, camera, floors);

      for (let i = 0; i < 150; i++) {
        const [column, row] = [random.between(0, lens.columns - 1), random.next() * lens.height];
        const where = `seed ${seed}, column ${column}, row ${row}`;
        const [floor] = slicesAt(floors, column, row);
        const shown = slicesAt(slices, column, lens.height - row);
        expect(shown.length, where).toBe(floor ? 1 : 0);
        if (!floor || shown[0].surface === 'fog') continue;

        const rise = (horizonOf(camera) - row) / lens.focal;
        const down = rayTo(floor, lens.sideways[column], rise);
        const onwards = bounce(scene, down.end, down.way);
        if (onwards === null) continue;
        const { depth } = rayTo(shown[0], lens.sideways[column], -rise);
        expect(depth, where).toBeCloseTo(down.depth + onwards, 4);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(400);
  },
  60_000,
);

it('shows in raised water what a line that bounces there meets, and the floor only round it', () => {
  const checked = { water: 0, floor: 0 };
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    // A round basin, which may hold a higher one, and a trough, each over several cells.
    const basins = [
      { at: [2.3, 2], radius: 1.1, top: 0.1 + random.next() * 0.1 },
      { at: [2, 1.7 + random.next()], radius: 0.4, top: 0.3 },
    ];
    const trough = { form: 'wall', from: [0.5, 4], to: [4, 4.2], thickness: 0.5, top: 0.2 };
    const shapes = [...basins.map((basin) => ({ form: 'column', ...basin })), trough];
    const scene = sceneOf({
      start: { at: [random.pick([0, 4, 5]), random.between(0, 3)] },
      grid: openGrid(6, 6),
      shapes: shapes.map((shape) => ({ ...shape, material: 'water' })),
      portals: [{ from: { at: [5, 2], side: 'east' }, to: { at: [2, 0], side: 'north' } }],
    });
    const { world, state } = scene;
    const camera = shaken(random, scene.camera, 200);
    const { lens } = camera;
    const view = new FanCaster().cast(world, state, camera);
    const floors = view.filter(({ surface }) => surface === 'floor');
    const raised = raisedWaterIn(new Details(world), view);
    const slices = castReflection(new FanCaster(), world, state, camera, floors, raised);

    for (let i = 0; i < 400; i++) {
      const [column, row] = [random.between(0, lens.columns - 1), random.next() * lens.height];
      const where = `seed ${seed}, column ${column}, row ${row}`;
      const rise = (horizonOf(camera) - row) / lens.focal;
      const [floor] = slicesAt(floors, column, row);
      const landings = raised.flatMap(({ facet: { vertices }, window }) => {
        const level = { ...window, surface: 'floor', plane: vertices[0][2] } as Slice;
        const landing = rayTo(level, lens.sideways[column], rise);
        const [x, y] = landing.end;
        const sides = vertices.map((from, corner) => {
          const to = vertices[(corner + 1) % vertices.length];
          return (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
        });
        const isOn = sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
        return isOn && landing.depth > 0 && slicesAt([level], column, row).length > 0
          ? landing
          : [];
      });
      const [water] = landings.sort((a, b) => a.depth - b.depth);
      const down = water ?? (floor && rayTo(floor, lens.sideways[column], rise));
      const shown = slicesAt(slices, column, lens.height - row);
      expect(shown.length, where).toBe(down ? 1 : 0);
      if (!down) continue;

      const { depth } = rayTo(shown[0], lens.sideways[column], -rise);
      expect(depth, where).toBeCloseTo(down.depth + bounce(scene, down.end, down.way)!, 4);
      checked[water ? 'water' : 'floor']++;
    }
  }
  expect(Math.min(checked.water, checked.floor)).toBeGreaterThan(200);
});
