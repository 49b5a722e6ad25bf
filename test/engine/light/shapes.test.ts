import { expect, test } from 'vitest';
import { chartsOf } from '../../../src/engine/light/charts';
import { CEILING, CHARTS, FLOOR } from '../../../src/engine/light/tiling';
import { Random } from '../../../src/engine/math/random';
import { NORTH } from '../../../src/engine/math/sides';
import { columnAt } from '../../../src/engine/world/world';
import { openGrid } from '../cast/support';
import { litScene } from './support';

const lamp = { kind: 'lamp', style: 'none', color: 'white', height: 0.5, radius: 9 };

function lightOf(map: object) {
  const scene = litScene({ grid: openGrid(8, 4), start: { at: [0, 3] }, ...map });
  const { world, light, details, settle, blend } = scene;
  /** Points all over each facet of a cell, with their light. */
  const onFacets = (x: number, y: number) => {
    const detail = details.at(x, y, columnAt(world, x, y).spans[0]);
    return chartsOf(detail).flatMap((chart) => {
      const { facet, places, page } = chart!;
      const { row } = settle(() => light.tile(CHARTS, page.id, x, y, 0, page))!;
      return Array.from({ length: 19 * 19 }, (_, i) => {
        const [u, v] = [i % 19, Math.floor(i / 19)].map((index) => (index + 1) / 20);
        const weights = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v];
        const mix = (valueAt: (corner: number) => number) =>
          weights.reduce(
            (sum, weight, corner) => sum + weight * valueAt(corner % facet.vertices.length),
            0,
          );
        const at = [0, 1, 2].map((axis) => mix((corner) => facet.vertices[corner][axis]));
        const [across, down] = [0, 1].map((axis) => mix((corner) => places[2 * corner + axis]));
        return { at, facet, light: blend(row, across, down)[1] };
      });
    });
  };
  return { ...scene, onFacets };
}

test('no light passes a thin wall, onto the floor, the ceiling or a wall of the grid', () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = new Random(seed);
    const top = random.pick([3, 3.5, random.between(280, 420) / 100]);
    const slope = random.pick([0, 0, 0.5, random.between(-40, 40) / 100]);
    const thickness = random.pick([0.02, 0.06, 0.15]);
    const xAt = (y: number) => top + slope * y;
    const half = (thickness / 2) * Math.hypot(1, slope);
    const { on } = lightOf({
      shapes: [{ form: 'wall', from: [xAt(-1), -1], to: [xAt(4), 4], thickness }],
      things: [{ ...lamp, at: [xAt(1) - half - random.pick([0.05, 1]), 1] }],
    });
    expect(on(FLOOR, 0, xAt(1) - 0.6, 1)).toBeGreaterThan(0.5);
    for (let i = 0; i < 400; i++) {
      const [y, behind] = [random.next() * 3.9 - 0.45, half + random.next() ** 3];
      const leaks = [
        on(FLOOR, 0, xAt(y) + behind, y),
        on(CEILING, 1, xAt(y) + behind, y),
        on(NORTH, -0.5, xAt(-0.5) + behind, random.next()),
      ];
      if (Math.max(...leaks) > 0) expect.fail(`seed ${seed}, y ${y}, ${behind} behind: ${leaks}`);
    }
  }
});

test.each([3, 3.1, 3.27])(
  'no light runs along a shape, through a wall that crosses it at %d',
  (x) => {
    const { onFacets } = lightOf({
      shapes: [
        { form: 'wall', from: [-0.5, 2], to: [7.5, 2] },
        { form: 'wall', from: [x, -0.5], to: [x, 3.5] },
      ],
      things: [{ ...lamp, at: [2, 1] }],
    });
    const points = onFacets(3, 2);
    expect(Math.max(...points.map(({ light }) => light))).toBeGreaterThan(0.5);
    expect(points.filter(({ at, light }) => at[0] > x + 0.03 && light > 0)).toEqual([]);
  },
);

test('light runs along a slanted wall up to another that crosses it, and no further', () => {
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(seed);
    const [x, slope] = [random.between(300, 330) / 100, random.between(-60, 60) / 100];
    const crossing = (y: number) => x + slope * (y - 2);
    const { onFacets } = lightOf({
      shapes: [
        { form: 'wall', from: [-0.5, 1.3], to: [7.5, 2.9] },
        { form: 'wall', from: [crossing(-1), -1], to: [crossing(4), 4] },
      ],
      things: [{ ...lamp, at: [1.7, 0.5] }],
    });
    const points = onFacets(3, 2)
      .filter(
        ({ facet: { normal }, at }) =>
          normal[1] < -0.97 && normal[0] > 0.19 && normal[0] < 0.2 && Math.abs(at[2] - 0.5) < 0.1,
      )
      .map(({ at, light }) => ({ past: at[0] - crossing(at[1]), light }));
    const lightsFrom = (from: number, to: number) =>
      points.filter(({ past }) => past > from && past < to).map(({ light }) => light);
    expect(Math.min(...lightsFrom(-0.5, -0.16)), `seed ${seed}`).toBeGreaterThan(
      0.6 * Math.max(...lightsFrom(-0.5, 0)),
    );
    expect(Math.max(...lightsFrom(0.04, 1)), `seed ${seed}`).toBe(0);
  }
});

test('no light passes the shut door of a ring', () => {
  const { on } = lightOf({
    ceiling: 1.6,
    shapes: [
      {
        form: 'ring',
        at: [4, 1.5],
        radius: 1,
        openings: [{ form: 'doorway', along: 4.7, door: {} }],
      },
    ],
    things: [{ ...lamp, at: [2.4, 1.5], height: 0.2 }],
  });
  for (let x = 3.15; x < 4.8; x += 0.05) {
    expect([on(FLOOR, 0, x, 1.5), on(CEILING, 1.625, x, 1.5)]).toEqual([0, 0]);
  }
});

test.each([0.5, 0.9])('a lamp before stairs of %d leaves no dark patch on their risers', (rise) => {
  const { onFacets } = lightOf({
    ceiling: 2,
    shapes: [{ form: 'stairs', at: [3, 1], up: 'north', rise }],
    things: [{ ...lamp, at: [3, 3], height: 1.2 }],
  });
  const step = rise / Math.round(rise / 0.1);
  const shown = onFacets(3, 1).filter(
    ({ facet: { normal, vertices }, at }) => normal[1] > 0.9 && at[2] > vertices[0][2] - step,
  );
  expect(shown.length).toBeGreaterThan(200);
  expect(shown.filter(({ light }) => light < 0.5).map(({ at }) => at)).toEqual([]);
});

test('a lamp lights the whole underside of a vault', () => {
  const { onFacets } = lightOf({
    ceiling: 2,
    shapes: [{ form: 'vault', from: [-0.5, 1], to: [7.5, 1], width: 2.8 }],
    things: [{ ...lamp, at: [3, 1] }],
  });
  const undersides = [0, 1, 2]
    .flatMap((y) => onFacets(3, y))
    .filter(({ facet }) => facet.normal[2] < 0);
  expect(undersides.length).toBeGreaterThan(400);
  expect(Math.min(...undersides.map(({ light }) => light))).toBeGreaterThan(0.5);
});

test('floors and walls darken beside a shape as they do in a corner, and under furniture', () => {
  const { on } = lightOf({
    ambient: 1,
    grid: openGrid(12, 4),
    shapes: [{ form: 'wall', from: [3.6, -0.5], to: [3.6, 3.5], thickness: 0.2 }],
    things: [{ kind: 'prop', picture: 'dining-table', at: [8, 2] }],
  });
  for (const away of [0.125, 0.25, 1]) {
    expect(on(FLOOR, 0, 3.5 - away, 1.5)).toBeCloseTo(on(FLOOR, 0, away - 0.5, 1.5), 1);
  }
  const open = on(FLOOR, 0, 6, 1.5);
  expect(on(FLOOR, 0, 3.4, 1.5)).toBeLessThan(0.85 * open);
  expect(on(FLOOR, 0, 8, 2)).toBeLessThan(0.8 * open);
  expect(on(NORTH, -0.5, 3.45, 0.5)).toBeLessThan(0.85 * on(NORTH, -0.5, 2, 0.5));
});

test.each([3, 3.06, 3.1])('light comes right up to a thin wall at %d', (x) => {
  const things = [{ ...lamp, at: [2, 1] }];
  const thin = lightOf({ things, shapes: [{ form: 'wall', from: [x, -1], to: [x, 4] }] });
  // The corner's own shade is all that may darken it.
  expect(thin.floor(x - 0.07, 1)).toBeGreaterThan(0.7 * thin.floor(x - 0.3, 1));
});

test('a prop shades the floor where it stands, and not the middle of its cell', () => {
  const { floor } = lightOf({
    ambient: 1,
    things: [{ kind: 'prop', picture: 'barrel', at: [4.375, 1.375] }],
  });
  expect(floor(4.375, 1.375)).toBeLessThan(0.5 * floor(2, 1.5));
  expect(floor(4.625, 1.375)).toBeCloseTo(floor(4.125, 1.375), 2);
  expect(floor(4.125, 1.375)).toBeLessThan(0.85 * floor(2, 1.5));
});

test('trim shades the wall below it, and little above it', () => {
  const shelf = {
    form: 'band',
    material: 'wood',
    base: [
      [0, 0.96],
      [0.08, 0.96],
      [0.08, 1.04],
      [0, 1.04],
    ],
  };
  const { on } = lightOf({
    ambient: 1,
    ceiling: 2,
    style: 'shelved',
    styles: { shelved: { trim: { shelf } } },
  });
  const open = on(NORTH, -0.5, 4, 0.625);
  expect(on(NORTH, -0.5, 4, 0.875)).toBeLessThan(0.85 * open);
  expect(on(NORTH, -0.5, 4, 1.125)).toBeGreaterThan(0.92 * open);
  expect(on(NORTH, -0.5, 4, 1)).toBeCloseTo(open, 1);
});

test('furniture keeps its charts while a door in its cell slides', () => {
  const openings = [{ form: 'doorway', along: 1.5, width: 0.4, door: {} }];
  const { world, state, details } = lightOf({
    shapes: [{ form: 'wall', from: [3, -0.5], to: [3, 3.5], openings }],
    things: [{ kind: 'prop', picture: 'chair', at: [3.3, 1.3] }],
  });
  const [span] = columnAt(world, 3, 1).spans;
  const charts = () => (details.beginFrame(state.slots), chartsOf(details.at(3, 1, span)));
  const shut = charts();
  state.slots[span.slideSlots[0]] = 300_000;
  const moved = charts().filter((chart) => !shut.includes(chart));
  expect(moved.length).toBeGreaterThan(0);
  expect(moved.length).toBeLessThanOrEqual(12);
});

test('a lamp lights the shapes beside it, however far up a shaft they are', () => {
  const { onFacets } = lightOf({
    ceiling: 14,
    shapes: [{ form: 'column', at: [4, 1], bottom: 11, top: 12 }],
    things: [{ ...lamp, at: [3, 1], height: 11.5, radius: 4 }],
  });
  const facingIt = onFacets(4, 1).filter(({ facet }) => facet.normal[0] < -0.9);
  expect(Math.min(...facingIt.map(({ light }) => light))).toBeGreaterThan(0.2);
  expect(facingIt.length).toBeGreaterThan(0);
});
