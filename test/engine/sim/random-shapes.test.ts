import { expect, test } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { clearanceAt } from '../../../src/engine/model/body';
import { RUN_SPEED, WALK_SPEED } from '../../../src/engine/model/rules';
import { floorOf, solidsOf } from '../../../src/engine/world/column';
import { clipOutline, doubleArea } from '../../../src/engine/world/outline';
import { columnAt } from '../../../src/engine/world/world';
import { rows } from '../../support/worst-maps';
import { randomShapedMap, turnedClockwise } from '../../support/random-shapes';
import { sampledTest } from '../../support/sampled';
import { randomInputs, Walker } from './walker';

const CELL = 1e6;

/** Clips each solid nearby to the body, which is not how the engine tests for an overlap. */
function isInsideSolid({ world, state: { player, slots } }: Walker) {
  const reach = world.bodyHalfWidth - 2;
  const head = player.z + (player.crouched ? 0.5 : 0.75) * CELL;
  return [-1, 0, 1].some((east) =>
    [-1, 0, 1].some((south) => {
      const [cellX, cellY] = [player.cellX + east, player.cellY + south];
      const [x, y] = [player.x - cellX * CELL, player.y - cellY * CELL];
      const isOwn = east === 0 && south === 0;
      // What lies beside a portal on the map is not what lies beside it in play.
      const hasPortal = (x, y) => columnAt(world, x, y).spans.some(({ portals }) => portals);
      if (
        !isOwn &&
        [player.cellX, cellX].some((x) => [player.cellY, cellY].some((y) => hasPortal(x, y)))
      )
        return false;
      return columnAt(world, cellX, cellY).spans.some((span) =>
        solidsOf(span, slots).some(({ corners, bottom, top, stops }) => {
          const floor = floorOf(span, slots);
          const isLevel = Math.min(floor + top, span.ceiling) > player.z && floor + bottom < head;
          if (!stops.bodies || !isLevel) return false;
          let inside = clipOutline(corners, [1, 0], x - reach);
          inside = clipOutline(inside, [-1, 0], -x - reach);
          inside = clipOutline(inside, [0, 1], y - reach);
          return doubleArea(clipOutline(inside, [0, -1], -y - reach)) > 0;
        }),
      );
    }),
  );
}

sampledTest(
  'among shapes, a body is never inside a solid, and never goes faster than it runs or walks',
  { few: 20, all: 50 },
  (cases) => {
    let [bumps, crossings] = [0, 0];
    for (let seed = 0; seed < cases; seed++) {
      const random = new Random(seed);
      const walker = new Walker(randomShapedMap(random, { mirrors: true }));
      const { world, state } = walker;
      for (const input of randomInputs(random, 500)) {
        const [{ x, y }, eventCount] = [state.player, walker.events.length];
        walker.hold(1, input);
        const where = `seed ${seed}, tick ${state.tick}`;
        if (isInsideSolid(walker) || !clearanceAt(world, state, 0, 0, 0))
          expect.fail(`inside: ${where}`);
        if (walker.events.slice(eventCount).some(({ type }) => type === 'portal')) continue;
        const speed = Math.hypot(state.player.x - x, state.player.y - y);
        // It may step a few millionths of a cell clear of a slant.
        if (speed > (input.run ? RUN_SPEED : WALK_SPEED) + 6) expect.fail(`too fast: ${where}`);
      }
      bumps += walker.count('bump');
      crossings += walker.count('portal');
    }
    expect(bumps).toBeGreaterThan(6 * cases);
    expect(crossings).toBeGreaterThan(cases / 5);
  },
);

sampledTest(
  'a room with shapes plays the same when turned by a quarter, or with its shapes in another order',
  { few: 15, all: 40 },
  (cases) => {
    for (let seed = 100; seed < 100 + cases; seed++) {
      const random = new Random(seed);
      let map = randomShapedMap(random);
      const inputs = randomInputs(random, 500);
      const walk = () => inputs.reduce((walker, input) => walker.hold(1, input), new Walker(map));
      const before = walk().state.player;
      const lastRow = map.storeys[0].grid.length - 1;
      map = turnedClockwise(map);
      map.shapes.reverse();
      expect(walk().state.player, `seed ${seed}`).toEqual({
        ...before,
        x: lastRow * CELL - before.y,
        y: before.x,
        cellX: lastRow - before.cellY,
        cellY: before.cellX,
        heading: (before.heading + 9000) % 36000,
      });
    }
  },
);

const field = rows(21, 21, () => '.');
const radians = (degrees: number) => (degrees * Math.PI) / 180;
/** The point so far ahead of the field's middle along a bearing, and so far to the right. */
const pointAt = (bearing: number, ahead: number, right: number) => [
  10 + ahead * Math.sin(radians(bearing)) + right * Math.cos(radians(bearing)),
  10 - ahead * Math.cos(radians(bearing)) + right * Math.sin(radians(bearing)),
];
const wallAt = (bearing: number, right: number) => ({
  form: 'wall',
  from: pointAt(bearing, -3, right),
  to: pointAt(bearing, 9, right),
});
const stepLength = (walker: Walker, input: object) => {
  const [x, y] = walker.at;
  const [nextX, nextY] = walker.hold(1, input).at;
  return Math.hypot(nextX - x, nextY - y);
};

test('a body keeps all of its speed along a wall at any angle', () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(seed);
    const bearing = random.pick([
      45,
      0.5,
      135,
      random.between(0, 35999) / 100,
      random.between(0, 359),
    ]);
    const [into, run] = [random.between(20, 88), random.between(0, 1)];
    const walker = new Walker({
      grid: field,
      bodyWidth: random.pick([0.2, 0.3, 0.5]),
      start: { at: [10, 10], heading: (bearing + into) % 360 },
      shapes: [{ ...wallAt(bearing, 0.55), thickness: random.pick([0.02, 0.06, 0.3]) }],
    }).hold(30, { forward: 100 });
    const speed = (run ? 0.09 : 0.05) * Math.cos(radians(into));
    for (let tick = 0; tick < 60; tick++) {
      const moved = stepLength(walker, { forward: 100, run });
      if (Math.abs(moved - speed) > 1e-4)
        expect.fail(`seed ${seed}, tick ${tick}: ${moved} for ${speed}`);
    }
  }
});

test('a body keeps its speed in a slanted passage that it only just fits', () => {
  for (const bearing of [10, 30, 45, 200]) {
    const half =
      0.25 * (Math.abs(Math.sin(radians(bearing))) + Math.abs(Math.cos(radians(bearing))));
    const shapes = [-1, 1].map((side) => wallAt(bearing, side * (half + 0.04)));
    const walker = new Walker({ grid: field, start: { at: [10, 10], heading: bearing }, shapes });
    const [x, y] = walker.hold(60, { forward: 100, run: 1 }).at;
    expect(Math.hypot(x - 10, y - 10)).toBeCloseTo(60 * 0.09, 2);
  }
});

test('a body goes on round the inside of a ring', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const at = [10 + random.between(0, 10) / 100, 10];
    const shapes = [{ form: 'ring', at, radius: random.between(100, 500) / 100 }];
    const walker = new Walker({ grid: field, start: { at: [10, 10] }, shapes });
    walker.hold(120, { forward: 100 });
    // A tick that ends in the corner between two of its sides is a short one.
    for (let tick = 0, before = Infinity; tick < 200; tick++) {
      const outwards = Math.atan2(walker.at[0] - at[0], at[1] - walker.at[1]);
      walker.state.player.heading = Math.round((outwards * 18000) / Math.PI + 43500) % 36000;
      const moved = stepLength(walker, { forward: 100 });
      if (before + moved < 0.04) expect.fail(`seed ${seed}, tick ${tick}: ${before}, ${moved}`);
      before = moved;
    }
  }
});

test('a body that is pushed into a corner comes to rest there, and does not shake', () => {
  for (let heading = 0; heading < 360; heading += 7) {
    const walker = new Walker({
      grid: ['...', '...', '...'],
      start: { at: [1, 1], heading },
      shapes: [
        { form: 'diagonal', at: [2, 0], corner: 'northeast' },
        { form: 'wall', from: [-0.5, 1.2], to: [1, 2.4] },
        { form: 'wall', from: [1, 2.4], to: [2.5, 1.5] },
      ],
    });
    const progress = () =>
      walker.at[0] * Math.sin(radians(heading)) - walker.at[1] * Math.cos(radians(heading));
    for (let tick = 0; tick < 150; tick++) {
      const before = progress();
      walker.hold(1, { forward: 100 });
      if (progress() < before - 1e-5) expect.fail(`heading ${heading} goes back at tick ${tick}`);
    }
  }
});
