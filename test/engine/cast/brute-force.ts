import type { RandomMap } from '../../support/random-maps';

/** A ray test that knows the map format and nothing of the engine. */

export type SkyMap = RandomMap & {
  legend: Record<string, { ceilingMaterial?: string }>;
};

interface Air {
  floor: number;
  ceiling: number;
  sky: boolean;
}

export interface Hit {
  surface: string;
  depth: number;
}

/** Each storey carves its air, and carves that touch merge. */
function airAt({ storeys, legend }: SkyMap, x: number, y: number): Air[] {
  const carves = storeys.flatMap(({ z, grid }) => {
    const glyph = grid[y]?.[x] ?? '#';
    if (/[#1-9]/.test(glyph)) return [];
    const { floor = 0, ceiling = 1, ceilingMaterial } = legend[glyph] ?? {};
    return { floor: z + floor, ceiling: z + ceiling, sky: ceilingMaterial === 'sky' };
  });
  const merged: Air[] = [];
  for (const carve of carves.sort((a, b) => a.floor - b.floor)) {
    const below = merged.at(-1);
    if (!below || carve.floor > below.ceiling + 1e-9) merged.push(carve);
    else if (carve.ceiling > below.ceiling) {
      below.ceiling = carve.ceiling;
      below.sky = carve.sky;
    }
  }
  return merged;
}

/** What the ray `from + depth * way` meets first. Every grid line is tried, in order of depth. */
export function firstHit(map: SkyMap, from: number[], way: number[]): Hit {
  const { grid } = map.storeys[0];
  const lines = [...Array(Math.max(grid.length, grid[0].length) + 1).keys()];
  const depths = [0, 1]
    .flatMap((axis) => lines.map((line) => (line - 0.5 - from[axis]) / way[axis]))
    .filter((depth) => depth > 0)
    .sort((a, b) => a - b);
  const at = (axis: number, depth: number) => from[axis] + way[axis] * depth;

  let near = 0;
  let outdoors = false;
  for (const far of [...depths, depths.at(-1)! + 1]) {
    const middle = (near + far) / 2;
    const z = at(2, near);
    const airs = airAt(map, Math.round(at(0, middle)), Math.round(at(1, middle)));
    const air = airs.find(
      ({ floor, ceiling, sky }) => z >= floor && (z < ceiling || (sky && outdoors)),
    );
    if (!air) return { surface: 'wall', depth: near };
    if (at(2, far) < air.floor) return { surface: 'floor', depth: (air.floor - from[2]) / way[2] };
    if (at(2, far) > air.ceiling) {
      if (!air.sky) return { surface: 'ceiling', depth: (air.ceiling - from[2]) / way[2] };
      // Walls end at the height of the open ceiling, but the sky goes on over other open ground.
      const beyond = far + 1e-9;
      const next = airAt(map, Math.round(at(0, beyond)), Math.round(at(1, beyond)));
      if (!next.at(-1)?.sky) return { surface: 'sky', depth: Infinity };
    }
    outdoors = air.sky;
    near = far;
  }
  throw new Error('The ray left the map.');
}
