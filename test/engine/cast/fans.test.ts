import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { loadMap } from '../../../src/engine/map/load';
import type { State } from '../../../src/engine/model/state';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { Lens, type Camera } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castColumns } from '../../../src/engine/cast/plain-caster';
import type { Slice } from '../../../src/engine/cast/slice';
import { NO_SLOT } from '../../../src/engine/world/column';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { Polygon } from '../../../src/engine/cast/polygon';
import { SpriteFinder } from '../../../src/engine/cast/sprites';
import { castJoined } from '../../../src/engine/paint/still/columns';
import type { World } from '../../../src/engine/world/world';
import { inputsOf } from '../../bench/harness/inputs';
import type { RandomMapOptions } from '../../support/random-maps';
import { sampledTest } from '../../support/sampled';
import type { SkyMap } from './brute-force';
import { isOpaque, mapWithSky, openGrid, sceneOf, shaken } from './support';

const PANELS = [
  { kind: 'door' },
  { kind: 'door', material: 'glass' },
  { kind: 'pane' },
  { kind: 'grate' },
];

/** Dots of all sizes, and doors, glass, bars and reflectors that stand free. */
function withThings(random: Random, map: SkyMap) {
  const things = map.storeys[0].grid.flatMap((row, y) =>
    [...row].flatMap((glyph, x): object[] => {
      if (glyph !== '.' || !random.chance(0.16)) return [];
      const dot = { kind: 'dot', size: random.pick([0.1, 0.8, 2]) };
      const panel = { ...random.pick(PANELS), axis: random.pick(['x', 'y']) };
      const isStart = x === map.start?.at[0] && y === map.start?.at[1];
      const reflector = { kind: 'reflector', slant: random.pick(['/', '\\']) };
      const chosen = isStart ? [dot] : random.pick([[dot], [panel], [dot, panel], [reflector]]);
      return chosen.map((thing) => ({ ...thing, at: [x, y] }));
    }),
  );
  return { ...map, things };
}

/** The fan caster leaves a reflector's frame to the facets, which shapes.test.ts compares. */
const withoutFrames = (world: World) => ({ ...world, hasPrisms: false });

interface Piece {
  what: string;
  top: number;
  bottom: number;
  opaque: boolean;
}

const caster = new FanCaster();
const place = (...values: number[]) => values.map((value) => Math.round(value * 1e4 + 0.31));

/** What each column shows of a cast's surfaces and sprites. */
function columnsOf(slices: Slice[], state: State, camera: Camera) {
  const columns = Array.from({ length: camera.lens.columns }, () => [] as Piece[]);
  for (const slice of slices) {
    const { surface, plane, side, material, pictureBase, pictureShift, viewpoint: eye } = slice;
    if (surface === 'cell') continue;
    const picture = [material?.picture, pictureBase, pictureShift];
    const what = [surface, plane, side, picture, place(eye.x, eye.y, eye.z)].join();
    for (let i = 0; i <= slice.lastColumn - slice.firstColumn; i++) {
      const top = slice.top + slice.topSlope * i;
      const bottom = slice.bottom + slice.bottomSlope * i;
      columns[slice.firstColumn + i].push({ what, top, bottom, opaque: isOpaque(slice) });
    }
  }

  const [finder, polygon] = [new SpriteFinder(), new Polygon()];
  polygon.begin(camera);
  for (const sprite of finder.find(state, camera, slices)) {
    const { window, thing, isHalo, dot } = sprite;
    if (!sprite.shape(polygon)) continue;
    const what = [thing?.index, isHalo, window.steps, place(dot.right, dot.depth)].join();
    for (let column = window.firstColumn; column <= window.lastColumn; column++) {
      // Just off the middle, where a sprite's own edge may lie.
      const rows = rowsAt(polygon, column + 0.500001);
      if (rows.length < 2) continue;
      const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
      columns[column].push({ what, top, bottom, opaque: false });
    }
  }
  return columns;
}

/** Where a polygon's outline crosses an upright line. */
function rowsAt({ corners }: Polygon, x: number) {
  return corners.toArray().flatMap((a, i, all) => {
    const b = all[(i + 1) % all.length];
    return a.x < x === b.x < x ? [] : a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);
  });
}

function coversOnce(column: Piece[], height: number) {
  const pieces = column.filter(({ opaque }) => opaque).sort((a, b) => a.top - b.top);
  const joins = pieces.every(({ top }, i) => top === (pieces[i - 1]?.bottom ?? 0));
  return joins && pieces.at(-1)!.bottom === height;
}

const near = (a: number, b: number) => Math.abs(a - b) < 1e-3;

/** Rounding may add or drop a sliver that no pixel could show. */
const isThick = ({ top, bottom }: Piece) => Math.abs(bottom - top) > 1.234e-4;

/** In order, with what is one surface made one piece. */
function tidy(column: Piece[]) {
  const pieces: Piece[] = [];
  const order = (a: Piece, b: Piece) =>
    a.what === b.what ? a.top - b.top : a.what < b.what ? -1 : 1;
  for (const piece of column.filter(isThick).sort(order)) {
    const last = pieces.at(-1);
    if (last?.what === piece.what && near(last.bottom, piece.top)) last.bottom = piece.bottom;
    else pieces.push({ ...piece });
  }
  return pieces;
}

function lacking(pieces: Piece[], others: Piece[]) {
  const isIn = ({ what, top, bottom }: Piece) =>
    others.some((one) => one.what === what && near(one.top, top) && near(one.bottom, bottom));
  return pieces.filter((piece) => !isIn(piece));
}

function expectFansToMatchRays(world: World, state: State, camera: Camera, where: string) {
  const every = columnsOf(castColumns(withoutFrames(world), state, camera).flat(), state, camera);
  const badlyCovered = every.find((column) => !coversOnce(column, camera.lens.height));
  expect(badlyCovered, where).toBeUndefined();

  const joined = columnsOf(caster.cast(world, state, camera), state, camera).map(tidy);
  every.map(tidy).forEach((pieces, column) => {
    const [lost, gained] = [lacking(pieces, joined[column]), lacking(joined[column], pieces)];
    if (lost.length + gained.length > 0)
      expect.fail(JSON.stringify({ where, column, lost, gained }));
  });
}

for (const [maps, options] of [
  ['storeys', { portals: 0 }],
  ['portals and mirrors', { mirrors: true, walls: 0.2 }],
  ['flat rooms with portals and mirrors', { mirrors: true, heights: false, storeys: 1 }],
  ['long open maps', { width: 90, height: 30, storeys: 1, walls: 0.02, heights: false }],
  ['long uneven maps', { width: 8, height: 60, storeys: 1, walls: 0.03 }],
] satisfies [string, RandomMapOptions][]) {
  sampledTest(
    `shows just what the plain caster does, among ${maps}`,
    { few: 7, all: 25 },
    (cases) => {
      for (let seed = 0; seed < cases; seed++) {
        const random = new Random(seed);
        const map = withThings(random, mapWithSky(random, options));
        const fog = random.pick([{}, {}, { fog: { distance: 3 + 9 * random.next() } }]);
        const { world, state, camera } = sceneOf({ ...map, ...fog });
        for (const { span } of world.things) {
          if (span.gapSlot !== NO_SLOT) state.slots[span.gapSlot] = random.between(0, 5) * 200_000;
        }
        for (let view = 0; view < 4; view++) {
          const moved = shaken(random, camera, random.pick([65, 320]));
          expectFansToMatchRays(world, state, moved, `seed ${seed}, view ${view}`);
        }
      }
    },
  );
}

it.each(readdirSync('maps/campaign').filter((file) => /^\d/.test(file)))(
  'shows just what the plain caster does, all through %s',
  { tags: 'proof' },
  (file) => {
    const map = readFileSync(`maps/campaign/${file}`, 'utf8');
    const world = loadMap(map).world!;
    const replay = readFileSync(`test/replays/campaign/${file.replace('json', 'replay')}`, 'utf8');
    const [state, random, inputs] = [startState(world), new Random(1), inputsOf(replay, map)];
    for (const input of inputs) {
      step(world, state, input);
      if (!random.chance(16 / inputs.length)) continue;
      const { camera } = new FollowCamera(world, state, new Lens(240, 135, 80));
      const moved = random.pick([camera, shaken(random, camera, 161)]);
      expectFansToMatchRays(world, state, moved, `tick ${state.tick}`);
    }
  },
  60_000,
);

it('casts a bare room, or an endless field, with a ray packet for each thing that it shows', () => {
  const work = [9, 400].map((side) => {
    const at = [side >> 1, side >> 1];
    const view = { heading: 20, width: 1920, height: 1080 };
    const { world, state, camera } = sceneOf({ grid: openGrid(side, side), start: { at } }, view);
    caster.cast(world, state, camera);
    return caster.packets;
  });
  // Looking north divides the view once, and the room's corner once more.
  expect(work).toEqual([3, 2]);
});

sampledTest(
  "a still picture's trapezia show what every column's own ray does",
  { few: 6, all: 60 },
  (cases) => {
    // A trapezium's edge may stray by a hundredth of a pixel.
    const isClose = (a: number, b: number) => Math.abs(a - b) < 0.05;
    const missing = (pieces: Piece[], others: Piece[]) =>
      pieces.filter(
        ({ what, top, bottom }) =>
          !isClose(top, bottom) &&
          !others.some((o) => o.what === what && isClose(o.top, top) && isClose(o.bottom, bottom)),
      );
    for (let seed = 0; seed < cases; seed++) {
      const random = new Random(seed);
      const options = { mirrors: true, walls: random.pick([0.03, 0.2]), heights: seed % 2 === 0 };
      const scene = sceneOf(withThings(random, mapWithSky(random, options)));
      const [world, state] = [withoutFrames(scene.world), scene.state];
      const camera = shaken(random, scene.camera, 320);
      const every = columnsOf(castColumns(world, state, camera).flat(), state, camera);
      const joined = columnsOf(castJoined(world, state, camera), state, camera);
      const wrong = every.flatMap((own, x) => [
        ...missing(own, joined[x]),
        ...missing(joined[x], own),
      ]);
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
  },
);
