// A studio with a warm key light at the upper left, and a cool rim light behind on the right.
import { bell, clamp, lerp, smooth } from '../numbers';
import { addLight, mix, rgb, type Color } from '../paint/color';
import type { Finish } from './finishes';
import { norm, type Field, type Part, type Point } from './model';

const KEY: Point = [-0.52, 0.6, 0.608];
const RIM: Point = [0.88, 0.3, -0.37];
const GLINT_COLOR = rgb(0xfff4e0);
const RIM_COLOR = rgb(0x9cb8e8);

const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function normalAt(distance: Field<number>, [x, y, z]: Point): Point {
  const step = 0.15;
  const dx = distance(x + step, y, z) - distance(x - step, y, z);
  const dy = distance(x, y + step, z) - distance(x, y - step, z);
  const dz = distance(x, y, z + step) - distance(x, y, z - step);
  const size = norm(dx, dy, dz) || 1;
  return [dx / size, dy / size, dz / size];
}

/** The distance to the nearest part, up to `limit`, from `along` a line out of a point. */
function clearance(
  parts: readonly Part[],
  from: Point,
  direction: Point,
  along: number,
  limit: number,
): number {
  const x = from[0] + direction[0] * along;
  const y = from[1] + direction[1] * along;
  const z = from[2] + direction[2] * along;
  let nearest = limit;
  for (const { centre, radius, distance } of parts) {
    if (norm(x - centre[0], y - centre[1], z - centre[2]) - radius > nearest) continue;
    nearest = Math.min(nearest, distance(x, y, z));
  }
  return nearest;
}

/** How much of the key light, and of the room's, reaches a point. */
export interface Exposure {
  readonly key: number;
  readonly room: number;
}

export function exposureAt(parts: readonly Part[], point: Point, normal: Point): Exposure {
  let room = 1;
  for (const reach of [1.2, 3, 7]) {
    room -= 0.27 * clamp(1 - clearance(parts, point, normal, reach, reach) / reach);
  }
  const lifted: Point = [point[0] + normal[0], point[1] + normal[1], point[2] + normal[2]];
  let key = 1;
  for (let along = 1; along < 60 && key > 0; along = along * 1.35 + 0.6) {
    const cone = along * 0.2;
    key = Math.min(key, 0.5 + (0.5 * clearance(parts, lifted, KEY, along, cone)) / cone);
  }
  return { key: smooth(0, 1, key), room };
}

/** What polished metal sees: a bright window, a pale ceiling, a dark horizon and a warm floor. */
const surroundings = (ray: Point): number =>
  0.36 +
  0.95 * smooth(0.3, 0.95, dot(ray, KEY)) +
  0.3 * smooth(-0.05, 0.3, ray[1]) +
  0.3 * bell(ray[1] + 0.75, 0.3) +
  0.4 * bell(ray[0] - 0.85, 0.2);

export function shade(finish: Finish, normal: Point, { key, room }: Exposure): Color {
  const { color, gloss = 0, metal = 0, glow = 0 } = finish;
  const [x, y, z] = normal;
  const mirrored: Point = [2 * z * x, 2 * z * y, 2 * z * z - 1];
  const direct = clamp((dot(normal, KEY) + 0.15) / 1.15) * lerp(0.15, 1, key);
  const diffuse = (0.44 + 0.08 * y + 0.06 * z) * room + 0.68 * direct;
  const gain = lerp(diffuse, surroundings(mirrored) * room * lerp(0.75, 1, key), metal);
  const warmth = (gain - 0.85) * 0.13 * (1 - metal);
  const body: Color = [
    color[0] * gain * (1 + warmth),
    color[1] * gain,
    color[2] * gain * (1 - warmth),
  ];
  const glint = gloss * key * 0.62 * clamp(dot(mirrored, KEY)) ** (8 + 22 * gloss);
  const rim = 0.26 * room * smooth(0.15, 0.95, dot(normal, RIM));
  return mix(addLight(addLight(body, GLINT_COLOR, glint), RIM_COLOR, rim), color, glow);
}
