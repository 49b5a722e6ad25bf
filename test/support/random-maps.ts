import type { Random } from '../../src/engine/math/random';
import { SIDE_NAMES, STEP_X, STEP_Y } from '../../src/engine/math/sides';

export interface RandomMapOptions {
  /** By default each is from 3 to 9. */
  width?: number;
  height?: number;
  /** By default 1 to 3. */
  storeys?: number;
  /** Whether floors and ceilings vary. By default they do. */
  heights?: boolean;
  /** The most portals, of which fewer may find room. By default 3. */
  portals?: number;
  /** The share of cells that are walls. By default 0.3. */
  walls?: number;
  /** Whether some walls are mirrors. By default none is. */
  mirrors?: boolean;
}

export interface PortalEnd {
  at: [number, number, number];
  side: (typeof SIDE_NAMES)[number];
}

/** What the text of a random map parses to. */
export interface RandomMap {
  start: { at: [number, number, number]; heading: number };
  legend: Record<string, { floor?: number; ceiling?: number; mirror?: boolean }>;
  storeys: { z: number; grid: string[] }[];
  portals: { from: PortalEnd; to: PortalEnd }[];
}

// These lie on both sides of every limit: the step, the jump, and the two heights of the body.
const FLOORS = [-0.2, 0, 0.1, 0.25, 0.25, 0.3, 0.5, 0.55, 0.6];
const HEADROOMS = [0.4, 0.5, 0.6, 0.75, 0.8, 1, 1, 1.25, 1.5, 2.25];

/** The JSON text of a valid map with no border: uneven floors, low ceilings, storeys and portals. */
export function randomMap(random: Random, options: RandomMapOptions = {}): string {
  const {
    width = random.between(3, 9),
    height = random.between(3, 9),
    storeys: storeyCount = random.between(1, 3),
    heights = true,
    portals: portalCount = 3,
    walls = 0.3,
    mirrors = false,
  } = options;

  const legend: RandomMap['legend'] = mirrors ? { M: { mirror: true } } : {};
  const uneven = heights ? [...'abcdef'] : [];
  for (const glyph of uneven) {
    const floor = random.pick(FLOORS);
    legend[glyph] = { floor, ceiling: Math.round((floor + random.pick(HEADROOMS)) * 100) / 100 };
  }
  const solid = [...(mirrors ? '#23M' : '#23')];
  const open = [...'....', ...uneven];
  const grids = times(storeyCount, () =>
    times(height, () => times(width, () => random.pick(random.chance(walls) ? solid : open))),
  );

  const anyCell = () => [random.between(0, width - 1), random.between(0, height - 1)];
  const [startX, startY] = anyCell();
  grids[0][startY][startX] = '.';

  // Each end has a cell to itself, and a wall from top to bottom behind it.
  const ends: PortalEnd[] = [];
  for (let tries = 0; tries < 200 && ends.length < 2 * portalCount; tries++) {
    const [x, y] = anyCell();
    const storey = random.between(0, storeyCount - 1);
    const side = random.between(0, 3);
    const walled = grids.every((grid) =>
      '#23'.includes(grid[y + STEP_Y[side]]?.[x + STEP_X[side]] ?? '#'),
    );
    const taken = ends.some(({ at }) => at[0] === x && at[1] === y);
    if (walled && !taken && open.includes(grids[storey][y][x])) {
      ends.push({ at: [x, y, storey], side: SIDE_NAMES[side] });
    }
  }

  const map: RandomMap = {
    start: { at: [startX, startY, 0], heading: random.between(0, 23) * 15 },
    legend,
    storeys: grids.map((grid, i) => ({ z: 1.25 * i, grid: grid.map((row) => row.join('')) })),
    portals: times(ends.length >> 1, (i) => ({ from: ends[2 * i], to: ends[2 * i + 1] })),
  };
  return JSON.stringify(map);
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
