import { deepStrictEqual } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { Details, DRESSING_RANGE } from '../../../src/engine/cast/details';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castRay } from '../../../src/engine/cast/plain-caster';
import { Lamps } from '../../../src/engine/light/lamps';
import { LightSample } from '../../../src/engine/light/sample';
import { DRESSER } from '../../../src/engine/cast/dressing/trim';
import { STYLE_NAMES } from '../../../src/engine/map/styles';
import { Random } from '../../../src/engine/math/random';
import { turnedX, turnedY } from '../../../src/engine/math/sides';
import { columnAt } from '../../../src/engine/world/world';
import { randomMap } from '../../support/random-maps';
import { mapWithSky, openGrid, sceneOf } from './support';

function dressed(map: object) {
  const scene = sceneOf({ style: 'manor', ...map });
  const details = new Details(scene.world, DRESSER);
  const at = (x: number, y: number) => {
    details.beginFrame(scene.state.slots);
    return details.at(x, y, columnAt(scene.world, x, y).spans[0]);
  };
  /** The corners of a cell's trim, measured from its middle and turned. */
  const shapeAt = (x: number, y: number, turns = 0) =>
    at(x, y)
      .facets.map(({ vertices }) =>
        vertices
          .map(([atX, atY, z]) => [
            turnedX(atX - x, atY - y, turns),
            turnedY(atX - x, atY - y, turns),
            z,
          ])
          .map((point) => point.map((value) => Math.round(value * 40 + 0.137)).join())
          .sort()
          .join(' '),
      )
      .sort();
  return { ...scene, details, at, shapeAt };
}

const cellsOf = (width: number, height: number) =>
  Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);

it('runs a high band on over a doorway, and leaves it out beside a stair', () => {
  const band = {
    form: 'band',
    base: [
      [0, 1.2],
      [0.03, 1.25],
      [0, 1.3],
    ],
  };
  const { at } = dressed({
    styles: { banded: { trim: { band } } },
    style: 'banded',
    ceiling: 2,
    legend: { d: { ceiling: 1 }, a: { floor: 0.1 }, b: { floor: 0.2 } },
    grid: ['#d#####', '.....ab', '.....ab'],
  });
  const onNorthWall = (x: number) =>
    at(x, 1).facets.some(({ litAs }) => litAs?.facing === 0 && litAs.offset === 0.5);
  expect([0, 1, 2, 3, 4, 5, 6].map(onNorthWall)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

describe.each(STYLE_NAMES)('%s', (style) => {
  it('dresses a hall that a turning portal cuts in two as it does the whole hall', () => {
    const whole = dressed({ style, grid: openGrid(9, 5) });
    // The east end, four cells long, lies below the rest and is turned a quarter clockwise.
    const cut = dressed({
      style,
      grid: [...openGrid(5, 5), '#####', ...openGrid(5, 4)],
      portals: [
        { from: { at: [4, 0], side: 'east' }, to: { at: [4, 6], side: 'north' }, width: 5 },
      ],
    });
    expect(whole.shapeAt(4, 0).length).toBeGreaterThan(5);
    for (const [x, y] of cellsOf(9, 5)) {
      const same = x < 5 ? cut.shapeAt(x, y) : cut.shapeAt(4 - y, x + 1, 3);
      expect(same, `${x}, ${y}`).toEqual(whole.shapeAt(x, y));
    }
  });

  it('dresses a shut secret as the wall that it is in', () => {
    const legend = { S: { thing: { kind: 'secret' } } };
    const wall = dressed({ style, grid: [...openGrid(5, 3), '#####', '.....'] });
    for (const row of ['#S###', '##S##']) {
      const secret = dressed({ style, legend, grid: [...openGrid(5, 3), row, '.....'] });
      for (const [x, y] of cellsOf(5, 3)) {
        expect(secret.at(x, y).facets).toEqual(wall.at(x, y).facets);
        expect(secret.at(x, y).lamp?.side).toBe(wall.at(x, y).lamp?.side);
      }
    }
  });

  it('gives sound facets that keep to their cells, on any map', () => {
    const random = new Random(3);
    for (let round = 0; round < 3; round++) {
      const { world, details } = dressed({ ...mapWithSky(random, { mirrors: true }), style });
      for (const [x, y] of cellsOf(world.width, world.height)) {
        const facets = columnAt(world, x, y).spans.flatMap((span) => details.at(x, y, span).facets);
        const faulty = facets.filter(({ vertices, normal }) => {
          const isInside = ([atX, atY, ...rest]) =>
            Math.max(Math.abs(atX - x), Math.abs(atY - y)) < 0.52 && rest.every(Number.isFinite);
          return !vertices.every(isInside) || !(Math.abs(Math.hypot(...normal) - 1) < 1e-9);
        });
        expect(faulty).toEqual([]);
      }
    }
  });
});

it('takes the trim and the lamp off a secret when it opens, and nothing else moves', () => {
  const { at, shapeAt, state } = dressed({
    legend: { S: { thing: { kind: 'secret' } } },
    grid: ['###.###', '###.###', '#.....#', '###S###', '###.###'],
  });
  const isBeforeSecret = ({ vertices }) =>
    vertices.every(([, y, z]) => y > 2.4 && z > 0.1 && z < 0.8) &&
    vertices.some(([x]) => Math.abs(x - 3) < 0.3);
  const before = shapeAt(1, 2);
  expect(at(3, 2).lamp?.side).toBe(2);
  expect(at(3, 2).facets.some(isBeforeSecret)).toBe(true);
  state.slots[0] -= 1;
  expect(at(3, 2).lamp).toBeNull();
  expect(at(3, 2).facets.some(isBeforeSecret)).toBe(false);
  expect(shapeAt(1, 2)).toEqual(before);
});

it('makes again only the trim near a secret that opens, and all of that', () => {
  for (let seed = 0; seed < 6; seed++) {
    const random = new Random(seed);
    const rows = Array.from({ length: 6 }, () =>
      Array.from({ length: 6 }, () => random.pick([...'....#S'])).join(''),
    );
    const map = {
      legend: { S: { thing: { kind: 'secret' } } },
      grid: rows.map((row) => `${row}........`),
      start: { at: [13, 0] },
    };
    const [kept, fresh] = [dressed(map), dressed(map)];
    const cells = cellsOf(14, 6).filter(([x, y]) => map.grid[y][x] !== '#');
    const before = cells.map(([x, y]) => kept.at(x, y));
    for (const { state } of [kept, fresh]) state.slots[0] -= 1;
    for (const [x, y] of cells) deepStrictEqual(kept.at(x, y).facets, fresh.at(x, y).facets);
    expect(kept.at(13, 5)).toBe(before.at(-1));
  }
});

it("leaves out a window that the style's own sconce would hang on, and keeps plain panelling", () => {
  const panelsBehindSconces = (fit: boolean) => {
    const panel = { form: 'panel', fill: ['leaded'], fit, bottom: 0.3, top: 0.8, every: 1 };
    const sconce = { height: 0.6, every: 2, apart: 1 };
    const { at } = dressed({
      styles: { lit: { trim: { panel }, lamps: { sconce } } },
      style: 'lit',
      grid: openGrid(7, 5),
    });
    const cells = cellsOf(7, 5).map(([x, y]) => at(x, y));
    expect(cells.some(({ facets }) => facets.length > 0)).toBe(true);
    const lit = cells.filter(({ lamp }) => lamp);
    expect(lit.length).toBeGreaterThan(2);
    return lit.map(({ facets, lamp }) => facets.some(({ litAs }) => litAs?.facing === lamp!.side));
  };
  expect(panelsBehindSconces(true)).not.toContain(true);
  expect(panelsBehindSconces(false)).not.toContain(false);
});

it('leaves out a panel only for what stands against it', () => {
  const hasPanel = (more: object) => {
    const panel = { form: 'panel', fill: ['leaded'], bottom: 0.5, top: 0.8, every: 1 };
    const styles = { hung: { trim: { panel } } };
    const { at } = dressed({ styles, style: 'hung', grid: openGrid(5, 5), ...more });
    return at(2, 0).facets.some(({ litAs }) => litAs?.facing === 0);
  };
  const prop = (picture: string, y: number) => ({
    things: [{ kind: 'prop', picture, at: [2, y], facing: 180 }],
  });
  const column = (x: number) => ({ shapes: [{ form: 'column', at: [x, -0.45], radius: 0.05 }] });
  const rafter = { form: 'rafter', from: [2, -0.5], to: [2, 2] };
  const kept = [prop('sofa', -0.3), prop('wardrobe', 0.3), prop('statue', 0), column(2.45)];
  expect([...kept, { shapes: [rafter] }].map(hasPanel)).not.toContain(false);
  const pane = { things: [{ kind: 'pane', at: [2, 0], axis: 'y' }] };
  expect([prop('wardrobe', -0.35), column(2), pane].map(hasPanel)).not.toContain(true);
});

it('lays no border or rug on water', () => {
  const lyingOn = (floorMaterial: string) => {
    const { at } = dressed({ style: 'baths', floorMaterial, grid: openGrid(7, 7) });
    const trim = cellsOf(7, 7).flatMap(([x, y]) => at(x, y).facets);
    return trim.filter(({ litAs }) => litAs?.facing === 'floor').length;
  };
  expect(lyingOn('slabs')).toBeGreaterThan(0);
  expect(lyingOn('water')).toBe(0);
});

it('dresses a corridor that portals have made endless', () => {
  const portals = [{ from: { at: [7, 0], side: 'east' }, to: { at: [0, 0], side: 'west' } }];
  const { shapeAt } = dressed({ grid: openGrid(8, 1), portals });
  expect(shapeAt(7, 0)).toEqual(shapeAt(1, 0));
  expect(shapeAt(7, 0)).not.toEqual(shapeAt(0, 0));
});

it('keeps clear of a picture, and of a mirror', () => {
  const onNorthWall = (map: object, x: number, low: number, high: number) =>
    dressed({ grid: ['#######', ...openGrid(7, 3)], ...map })
      .at(x, 1)
      .facets.filter(({ vertices, normal }) => {
        const [xs, ys, zs] = [0, 1, 2].map((axis) => vertices.map((vertex) => vertex[axis]));
        const covers =
          Math.min(...xs) < x + 0.25 &&
          Math.max(...xs) > x - 0.25 &&
          Math.min(...zs) < high &&
          Math.max(...zs) > low;
        return covers && normal[1] > 0 && Math.max(...ys) < 0.6;
      });
  for (const x of [1, 2, 3]) {
    const things = [{ kind: 'picture', at: [x, 1], side: 'north' }];
    const mirrored = { legend: { M: { mirror: true } }, grid: ['#MMMMM#', ...openGrid(7, 3)] };
    expect(onNorthWall({}, x, 0.27, 0.78)).not.toEqual([]);
    expect(onNorthWall({ things }, x, 0.27, 0.78)).toEqual([]);
    expect(onNorthWall(mirrored, x, 0.02, 0.85)).toEqual([]);
  }
});

it('puts skirting and a cornice on both faces of a wall that is a shape', () => {
  const shapes = [{ form: 'wall', from: [1, 1], to: [5, 4] }];
  const trim = dressed({ grid: openGrid(7, 7), shapes })
    .at(3, 2)
    .facets.filter(({ area, litAs }) => area < Infinity && !litAs);
  for (const isAt of [(z) => z < 0.1, (z) => z > 0.87]) {
    const faces = trim.filter(({ vertices }) => vertices.every(([, , z]) => isAt(z)));
    expect(faces.some(({ normal }) => normal[1] > 0.7)).toBe(true);
    expect(faces.some(({ normal }) => normal[1] < -0.7)).toBe(true);
  }
});

describe('a band on a wall that is a shape', () => {
  const stripe = (bottom: number) => ({
    form: 'band',
    material: 'wood',
    base: [
      [0, bottom],
      [0.03, bottom],
      [0.03, bottom + 0.05],
      [0, bottom + 0.05],
    ],
  });
  /** The band's facets all over a room of 5 by 5 cells. */
  const bandOn = (shape: object, bottom: number) => {
    const styles = { striped: { trim: { stripe: stripe(bottom) } } };
    const { at } = dressed({ style: 'striped', styles, grid: openGrid(5, 5), shapes: [shape] });
    return cellsOf(5, 5)
      .flatMap(([x, y]) => at(x, y).facets)
      .filter(({ area, litAs }) => area < Infinity && !litAs);
  };
  const openings = [{ form: 'doorway', along: 1.4, width: 0.4 }];
  const wall = { form: 'wall', from: [0.2, 2], to: [3.8, 2], openings };
  /** Where those on the wall's south face are closed. */
  const capsOf = (bottom: number) =>
    bandOn(wall, bottom)
      .filter(
        ({ normal, vertices }) => Math.abs(normal[0]) === 1 && vertices.some(([, y]) => y > 2.05),
      )
      .map(({ vertices }) => Number(vertices[0][0].toFixed(3)))
      .sort();

  it("is closed where it stops, and not at a cell's border or over a doorway", () => {
    expect(capsOf(0.3)).toEqual([0.2, 1.4, 1.8, 3.8]);
    expect(capsOf(0.9)).toEqual([0.2, 3.8]);
  });

  it('has no gap round a ring', () => {
    const ends = bandOn({ form: 'ring', at: [2.1, 2], radius: 1.3 }, 0.3)
      .filter(({ normal }) => normal[2] === 0)
      .flatMap(({ vertices }) => vertices.filter(([, , z]) => z < 0.31));
    expect(ends.length).toBeGreaterThan(80);
    for (const [x, y] of ends) {
      expect(ends.filter((other) => Math.hypot(other[0] - x, other[1] - y) < 1e-4)).toHaveLength(2);
    }
  });
});

describe('lamps', () => {
  const lightsNear = (map: object, x: number, y: number) => {
    const sample = Object.assign(new LightSample(), { x, y, z: 0.5 });
    const { items, count } = new Lamps(dressed(map).world).near(sample, 0);
    return items.slice(0, count);
  };

  it('are left to the author where the map has its own, and only there', () => {
    const map = { grid: openGrid(25, 5), things: [{ kind: 'lamp', at: [2, 2] }] };
    expect(lightsNear(map, 2, 2).map(({ thing }) => thing?.kind)).toEqual(['lamp']);
    expect(lightsNear(map, 20, 2).length).toBeGreaterThan(0);
  });

  it('shine through a portal from a far part of the map', () => {
    const map = {
      grid: [`..${'#'.repeat(60)}.....`],
      portals: [{ from: { at: [1, 0], side: 'east' }, to: { at: [62, 0], side: 'west' } }],
    };
    const sconce = lightsNear(map, 1, 0).find(({ thing }) => thing?.x === 63);
    expect(sconce?.x).toBe(3);
  });
});

it('gives a window to each dressed cell in range that a ray passes, and to no other', () => {
  const random = new Random(8);
  const maps = Array.from({ length: 12 }, () => JSON.parse(randomMap(random, { mirrors: false })));
  for (const map of [...maps, { grid: openGrid(70, 9), start: { at: [1, 4] } }]) {
    const { world, state, camera: bare, details } = dressed(map);
    const camera = { ...bare, heading: 80.3, details };
    const windows = new FanCaster()
      .cast(world, state, camera)
      .filter(({ surface }) => surface === 'cell');
    for (const { viewpoint, cellX, cellY, span } of windows) {
      expect(details.isDressed(viewpoint, cellX, cellY, span)).toBe(true);
      expect(Math.hypot(cellX - viewpoint.x, cellY - viewpoint.y)).toBeLessThanOrEqual(
        DRESSING_RANGE,
      );
    }
    for (let column = 0; column < camera.lens.columns; column += 7) {
      const seen = windows.filter((one) => one.firstColumn <= column && column <= one.lastColumn);
      for (const { viewpoint, cellX, cellY, span } of castRay(world, state, camera, column)) {
        if (!details.isDressed(viewpoint, cellX, cellY, span)) continue;
        expect(
          seen.some((one) => one.cellX === cellX && one.cellY === cellY && one.span === span),
        ).toBe(true);
      }
    }
  }
});
