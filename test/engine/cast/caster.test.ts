import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { Lens } from '../../../src/engine/cast/camera';
import { describeView } from '../../../src/engine/cast/describe';
import { firstHit } from './brute-force';
import { mapWithSky, sceneOf } from './support';

it('shows in each pixel what a brute-force ray meets first', () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 120; seed++) {
    const random = new Random(seed);
    const map = mapWithSky(random, { portals: 0, walls: 0.2 });
    const { world, state, camera } = sceneOf(map);
    const fov = random.between(20, 150);
    camera.lens = new Lens(24, 24, fov);
    camera.x += (random.next() - 0.5) * 0.9;
    camera.y += (random.next() - 0.5) * 0.9;
    camera.eye += random.next() * 0.2;
    camera.heading = random.next() * 360;
    camera.pitch = random.between(-20, 20);

    const [tan, sin, cos] = [Math.tan, Math.sin, Math.cos].map(
      (of) => (degrees: number) => of((degrees * Math.PI) / 180),
    );
    const { x, y, eye, heading, pitch } = camera;
    const focal = 12 / tan(fov / 2);
    describeView(world, state, camera).columns.forEach((slices, column) => {
      const right = (column + 0.5 - 12) / focal;
      const way = [sin(heading) + right * cos(heading), right * sin(heading) - cos(heading)];
      for (let row = 0.5; row < 24; row++) {
        const hit = firstHit(map, [x, y, eye], [...way, tan(pitch) + (12 - row) / focal]);
        const slice = slices.find(({ top, bottom }) => top <= row && row < bottom);
        const sameDepth = hit.surface !== 'wall' || Math.abs(slice!.depth! - hit.depth) < 1e-6;
        if (slice?.surface !== hit.surface || !sameDepth) {
          expect.fail(JSON.stringify({ seed, column, row, hit, slice }));
        }
        seen.add(hit.surface);
      }
    });
  }
  expect([...seen].sort()).toEqual(['ceiling', 'floor', 'sky', 'wall']);
}, 60_000);

it('lists a small dot exactly when a brute-force ray reaches it', () => {
  const outcomes = new Set<boolean>();
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed);
    const map = mapWithSky(random, { portals: 0, walls: 0.15, storeys: 1 });
    const [x, y] = [random.between(0, 2), random.between(0, 2)];
    const height = 0.1 + random.next() * 0.8;
    if (map.storeys[0].grid[y][x] !== '.') continue;
    const things = [{ kind: 'dot', at: [x, y], height, size: 0.002 }];
    const { world, state, camera } = sceneOf({ ...map, things }, { width: 33, height: 999 });
    camera.x += (random.next() - 0.5) * 0.5;
    camera.y += (random.next() - 0.5) * 0.5;
    const way = [x - camera.x, y - camera.y, height - camera.eye];
    camera.heading = (Math.atan2(way[0], -way[1]) * 180) / Math.PI;
    const reached = firstHit(map, [camera.x, camera.y, camera.eye], way).depth > 1;
    expect(describeView(world, state, camera).sprites, `seed ${seed}`).toHaveLength(+reached);
    outcomes.add(reached);
  }
  expect(outcomes.size).toBe(2);
});
