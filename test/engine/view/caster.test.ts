import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { Lens } from '../../../src/engine/view/camera';
import { Caster } from '../../../src/engine/view/caster';
import { describeView } from '../../../src/engine/view/describe';
import { Motes } from '../../../src/engine/view/motes';
import type { Slice } from '../../../src/engine/view/slice';
import { randomMap, type RandomMapOptions } from '../../support/random-maps';
import { firstHit, type SkyMap } from './brute-force';
import { isOpaque, sceneOf, shaken } from './support';

/** A random map whose top storey has some cells under the sky. */
function mapWithSky(random: Random, options: RandomMapOptions): SkyMap {
  const map: SkyMap = JSON.parse(randomMap(random, options));
  map.legend.s = { ceiling: 4, ceilingMaterial: 'sky' };
  map.legend.t = { floor: 0.2, ceiling: 4.5, ceilingMaterial: 'sky' };
  const share = random.pick([0, 0.5, 1]);
  const top = map.storeys.at(-1)!;
  top.grid = top.grid.map((row) =>
    row.replace(/\./g, () => (random.chance(share) ? random.pick(['s', 's', 't']) : '.')),
  );
  return map;
}

function withDots(random: Random, map: SkyMap) {
  const things = map.storeys[0].grid.flatMap((row, y) =>
    [...row].flatMap((glyph, x) =>
      glyph === '.' && random.chance(0.08)
        ? { kind: 'dot', at: [x, y], size: random.pick([0.1, 0.8, 2]) }
        : [],
    ),
  );
  return { ...map, things };
}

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

/** Each column's slices, cut out of the trapezia. */
function columnsOf(slices: Slice[], width: number) {
  const columns = Array.from({ length: width }, () => [] as Piece[]);
  for (const slice of slices) {
    const { surface, plane, side, material, viewpoint, cellX, cellY } = slice;
    const cell = surface === 'visit' ? [cellX, cellY] : [];
    const eye = [viewpoint.x, viewpoint.y, viewpoint.z].map((value) => value.toFixed(5));
    const what = [surface, plane, side, material?.picture, cell, eye].join();
    for (let i = 0; i <= slice.lastColumn - slice.firstColumn; i++) {
      const top = slice.top + slice.topSlope * i;
      const bottom = slice.bottom + slice.bottomSlope * i;
      columns[slice.firstColumn + i].push({ what, top, bottom, opaque: isOpaque(slice) });
    }
  }
  const order = (a: Piece, b: Piece) =>
    a.what === b.what ? a.top - b.top : a.what < b.what ? -1 : 1;
  return columns.map((column) => column.sort(order));
}

interface Piece {
  what: string;
  top: number;
  bottom: number;
  opaque: boolean;
}

const near = (a: number, b: number) => Math.abs(a - b) < 1e-3;

function coversOnce(column: Piece[], height: number) {
  const pieces = column.filter(({ opaque }) => opaque).sort((a, b) => a.top - b.top);
  const joins = pieces.every(({ top }, i) => top === (pieces[i - 1]?.bottom ?? 0));
  return joins && pieces.at(-1)!.bottom === height;
}

/** Rounding may add or drop a sliver that no pixel could show. */
const isThick = ({ top, bottom }: Piece) => Math.abs(bottom - top) > 1.234e-4;

function sameSlices(...columns: Piece[][]) {
  const [a, b] = columns.map((column) => column.filter(isThick));
  const same = ({ what, top, bottom }: Piece, i: number) =>
    what === b[i].what && near(top, b[i].top) && near(bottom, b[i].bottom);
  return a.length === b.length && a.every(same);
}

describe.each<[string, RandomMapOptions]>([
  ['storeys', { portals: 0 }],
  ['portals and mirrors', { mirrors: true, walls: 0.2 }],
  ['flat rooms with portals and mirrors', { mirrors: true, heights: false, storeys: 1 }],
  ['long open maps', { width: 90, height: 30, storeys: 1, walls: 0.02, heights: false }],
  ['long uneven maps', { width: 8, height: 60, storeys: 1, walls: 0.03 }],
])('among %s', (_, options) => {
  it('covers each pixel once, and joins exactly the slices of every column', () => {
    const caster = new Caster();
    for (let seed = 0; seed < 25; seed++) {
      const random = new Random(seed);
      const { world, state, camera } = sceneOf(withDots(random, mapWithSky(random, options)));
      for (let view = 0; view < 4; view++) {
        const width = random.pick([65, 320]);
        const moved = shaken(random, camera, width);
        caster.castEveryColumn(world, state, moved);
        const every = columnsOf(caster.slices.toArray(), width);
        caster.castJoined(world, state, moved);
        const joined = columnsOf(caster.slices.toArray(), width);

        const where = `seed ${seed}, view ${view}`;
        const badlyCovered = every.findIndex((column) => !coversOnce(column, moved.lens.height));
        expect(every[badlyCovered], where).toBeUndefined();
        const unlike = every.findIndex((column, i) => !sameSlices(column, joined[i]));
        expect(joined[unlike], `${where}, column ${unlike}`).toEqual(every[unlike]);
      }
    }
  }, 60_000);
});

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

it('leaps open ground to the very wall that a ray meets step by step', () => {
  const random = new Random(3);
  for (let round = 0; round < 12; round++) {
    const grid = Array.from({ length: 100 }, () => Array<number>(100).fill(0));
    for (let i = 0; i < 12; i++) grid[random.between(0, 99)][random.between(0, 99)] = 2;
    grid[50][50] = 0;
    const heading = round < 4 ? round * 45 : random.next() * 360;
    const standpoint = { x: 50.2, y: 49.9, heading, width: 301 };
    const { world, state, camera } = sceneOf({ grid, start: { at: [50, 50] } }, standpoint);
    const leaping = describeView(world, state, camera).columns;
    // Rays take every step while there is a trail of motes to look for.
    const stepping = describeView(world, state, { ...camera, motes: new Motes(world, []) }).columns;
    expect(leaping).toEqual(stepping);
  }
});
