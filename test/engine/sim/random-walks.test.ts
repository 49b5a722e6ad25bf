import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import type { Player } from '../../../src/engine/model/state';
import { randomMap, type PortalEnd, type RandomMap } from '../../support/random-maps';
import { turnedClockwise } from '../../support/random-shapes';
import { sampledTest } from '../../support/sampled';
import { randomInputs, Walker } from './walker';

// Everything here is worked out from the map's JSON, with none of the engine's geometry.

const CELL = 1e6;
const SIDES = ['north', 'east', 'south', 'west'] as const;
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function carve(map: RandomMap, x: number, y: number, storey: number) {
  const { z, grid } = map.storeys[storey];
  const glyph = grid[y]?.[x] ?? '#';
  if ('#23M'.includes(glyph)) return null;
  const { floor = 0, ceiling = 1 } = map.legend[glyph] ?? {};
  return [Math.round((z + floor) * CELL), Math.round((z + ceiling) * CELL)];
}

/** The stretch of air in a cell that holds a height, once touching carves have merged. */
function airAt(map: RandomMap, x: number, y: number, z: number) {
  const carves = map.storeys.map((_, storey) => carve(map, x, y, storey)).filter((c) => c !== null);
  const merged: number[][] = [];
  for (const [low, high] of carves.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && low <= last[1]) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged.find(([low, high]) => low <= z && z < high);
}

function airOfEnd(map: RandomMap, { at: [x, y, storey] }: PortalEnd) {
  return airAt(map, x, y, carve(map, x, y, storey)![0])!;
}

/** The drop from the feet to the floor in each cell along a path of sides; -1 where it is solid. */
function dropsAlong(
  map: RandomMap,
  x: number,
  y: number,
  z: number,
  tall: number,
  path: number[],
): number[] {
  const air = airAt(map, x, y, z);
  if (!air || z + tall > air[1]) return [-1];
  const drop = z - air[0];
  if (path.length === 0) return [drop];

  const [side, ...rest] = path;
  for (const [near, far] of map.portals.flatMap(({ from, to }) => [
    [from, to],
    [to, from],
  ])) {
    const here = near.at[0] === x && near.at[1] === y && airOfEnd(map, near)[0] === air[0];
    if (!here || near.side !== SIDES[side]) continue;
    const turns = SIDES.indexOf(far.side) + 2 - side;
    const onward = rest.map((next) => (next + turns) & 3);
    return [
      drop,
      ...dropsAlong(map, far.at[0], far.at[1], airOfEnd(map, far)[0] + drop, tall, onward),
    ];
  }
  return [drop, ...dropsAlong(map, x + STEPS[side][0], y + STEPS[side][1], z, tall, rest)];
}

function faultOf(map: RandomMap, player: Player) {
  const { cellX, cellY, z } = player;
  const offsetX = player.x - cellX * CELL;
  const offsetY = player.y - cellY * CELL;
  if (![player.x, player.y, z].every(Number.isInteger)) return 'not whole';
  if (Math.max(Math.abs(offsetX), Math.abs(offsetY)) > CELL / 2) return 'out of its cell';
  const overhangs = [-offsetY, offsetX, offsetY, -offsetX];
  const sides = [0, 1, 2, 3].filter((side) => overhangs[side] > CELL / 4);
  const tall = (player.crouched ? 0.5 : 0.75) * CELL;
  const paths = [sides, [...sides].reverse()];
  const lowest = Math.min(...paths.flatMap((path) => dropsAlong(map, cellX, cellY, z, tall, path)));
  if (lowest < 0) return 'inside something solid';
  return player.arc === 0 && lowest > 0 ? 'standing on air' : null;
}

sampledTest(
  'the body is never inside anything solid, and never stands on air',
  { few: 80, all: 200 },
  (cases) => {
    let crossings = 0;
    const property = fc.property(fc.noShrink(fc.integer()), (seed) => {
      const random = new Random(seed);
      const map = JSON.parse(randomMap(random, { mirrors: true }));
      const walker = new Walker(map);
      for (const input of randomInputs(random, 600)) {
        const fault = faultOf(map, walker.hold(1, input).state.player);
        if (fault) expect.fail(`${fault}: ${JSON.stringify([walker.state, map])}`);
      }
      crossings += walker.count('portal');
    });
    fc.assert(property, { seed: 1, numRuns: cases });
    expect(crossings).toBeGreaterThan(cases / 4);
  },
);

test('movement is the same in all four directions', () => {
  const property = fc.property(fc.noShrink(fc.integer()), (seed) => {
    const random = new Random(seed);
    let map: RandomMap = JSON.parse(randomMap(random));
    const inputs = randomInputs(random, 600);
    const walk = () => inputs.reduce((walker, input) => walker.hold(1, input), new Walker(map));
    let before = walk().state.player;
    for (let turns = 1; turns < 4; turns++) {
      const lastRow = map.storeys[0].grid.length - 1;
      map = turnedClockwise(map);
      const after = walk().state.player;
      expect(after).toEqual({
        ...before,
        x: lastRow * CELL - before.y,
        y: before.x,
        cellX: lastRow - before.cellY,
        cellY: before.cellX,
        heading: (before.heading + 9000) % 36000,
      });
      before = after;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});
