import { expect, it } from 'vitest';
import { horizonOf } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castReflection } from '../../../src/engine/cast/reflections';
import type { Slice } from '../../../src/engine/cast/slice';
import { Random } from '../../../src/engine/math/random';
import { Line } from '../../../src/engine/world/line';
import { columnAt } from '../../../src/engine/world/world';
import { randomMap, type RandomMapOptions } from '../../support/random-maps';
import { isOpaque, sceneOf, shaken } from './support';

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

/** Follows a line up from a point of a floor. Null if it meets a mirror, which lines do not pass. */
function bounce({ world, state }: Scene, [x, y, z]: number[], [east, south, rise]: number[]) {
  const [cellX, cellY] = [Math.round(x), Math.round(y)];
  const span = columnAt(world, cellX, cellY).spans.find(
    ({ floor }) => Math.abs(floor / 1e6 - z) < 1e-6,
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
