import { loadMap } from '../../../../engine/map/load';
import type { World } from '../../../../engine/world/world';
import { PAINTED_WALLS } from '../grid/strips';

const step = (floor: number): object => ({
  floor,
  ceiling: 2,
  floorMaterial: '#fff',
});

const MAPS = {
  plain: {
    start: { at: [4, 5], heading: 0 },
    grid: [
      '111111111',
      '1.......1',
      '1.......1',
      '1.2...3.1',
      '1.......1',
      '1.......1',
      '1.......1',
      '111111111',
    ],
  },
  stairs: {
    wall: PAINTED_WALLS[2].wall,
    start: { at: [3, 7], heading: 0 },
    legend: { '.': { ceiling: 2 }, a: step(0.15), b: step(0.3), c: step(0.45), d: step(0.7) },
    grid: [
      '11111111',
      '1.dddd.1',
      '1.cccc.1',
      '1.bbbb.1',
      '1.aaaa.1',
      '1......1',
      '1......1',
      '1......1',
      '11111111',
    ],
  },
  portal: {
    start: { at: [2, 4], heading: 0 },
    grid: [
      '11111222222',
      '1...12....2',
      '1...12....3',
      '1...12....3',
      '1...12....2',
      '11111222222',
    ],
    portals: [{ from: { at: [2, 1], side: 'north' }, to: { at: [6, 3], side: 'west' }, width: 2 }],
  },
  mirror: {
    start: { at: [2, 4], heading: 10 },
    legend: { M: { mirror: true } },
    grid: ['11MMMM11', '1......1', '1......M', '1......M', '1......1', '1....2.1', '13333331'],
  },
};

export function builtInWorld(name: keyof typeof MAPS): World {
  const map = { legend: {}, ...MAPS[name] };
  return loadMap(JSON.stringify({ ...map, legend: { ...PAINTED_WALLS, ...map.legend } })).world!;
}
