import type { Random } from '../../src/engine/math/random';
import { SIDE_NAMES } from '../../src/engine/math/sides';
import { loadMap } from '../../src/engine/map/load';
import { CORNER_NAMES, SHAPE_FORMS, type FormName } from '../../src/engine/map/shapes';
import { randomMap, type RandomMap, type RandomMapOptions } from './random-maps';

export interface RandomShapesOptions extends RandomMapOptions {
  /** By default all of them. */
  forms?: readonly FormName[];
  /** By default 2 to 8. */
  shapes?: number;
  /** The most lifts. By default 2. */
  lifts?: number;
}

export type ShapedMap = RandomMap & { bodyWidth: number; shapes: object[]; things: object[] };

/** A valid random map with shapes, lifts and a body of any width. It uses only arithmetic. */
export function randomShapedMap(random: Random, options: RandomShapesOptions = {}): ShapedMap {
  const { forms = Object.keys(SHAPE_FORMS) as FormName[], lifts = 2 } = options;
  for (;;) {
    const plain: RandomMap = JSON.parse(randomMap(random, { walls: 0.12, ...options }));
    const { storeys } = plain;
    const [width, height] = [storeys[0].grid[0].length, storeys[0].grid.length];
    const shapes = Array.from({ length: options.shapes ?? random.between(2, 8) }, () => ({
      ...randomShape(random, random.pick(forms), width, height),
      storey: random.pick([0, random.between(0, storeys.length - 1)]),
    }));
    const things = Array.from({ length: random.between(0, lifts) }, () => ({
      kind: 'lift',
      at: [random.between(0, width - 1), random.between(0, height - 1)],
      rise: random.pick([0.2, 0.5]),
    }));
    const map = { ...plain, bodyWidth: random.pick([0.2, 0.25, 0.33, 0.5, 0.5]), shapes, things };
    if (loadMap(JSON.stringify(map)).world) return map;
  }
}

function randomShape(random: Random, form: FormName, width: number, height: number): object {
  const between = (least: number, most: number) => random.between(least * 100, most * 100) / 100;
  // Many lie on the borders and the middles of cells, where the cutting is hardest.
  const along = (cells: number) =>
    random.chance(0.4) ? random.between(-1, 2 * cells - 1) / 2 : between(0, cells - 1);
  const point = () => [along(width), along(height)];
  const cell = () => [random.between(0, width - 1), random.between(0, height - 1)];
  const heights = random.pick([{}, {}, {}, { top: 0.25 }, { top: 0.4 }, { bottom: 0.6 }]);
  const opening = random.pick([
    { form: 'doorway' },
    { form: 'doorway', door: random.pick([{}, { timer: 0.5 }]) },
    { form: 'arch', width: 1 },
    { form: 'window' },
  ]);
  const openings = random.chance(0.5) ? [{ ...opening, along: between(0.5, 1.5) }] : [];
  const thickness = random.pick([0.02, 0.06, 0.06, 0.3]);
  const ends = { from: point(), to: point() };
  switch (form) {
    case 'prism': {
      const [x, y] = point();
      const rays = [
        [1, 0],
        [1, 1],
        [0, 1],
        [-1, 1],
        [-1, 0],
        [-1, -1],
        [0, -1],
        [1, -1],
      ];
      const points = rays
        .filter((_, i) => i % 3 === 0 || random.chance(0.5))
        .map(([dx, dy]) => [dx, dy, between(0.25, 1)])
        .map(([dx, dy, length]) => [x + dx * length, y + dy * length]);
      return { form, points, ...heights };
    }
    case 'diagonal':
      return { form, at: cell(), corner: random.pick(CORNER_NAMES), ...heights };
    case 'column':
      return { form, at: point(), radius: random.pick([0.03, 0.15, 0.7]), ...heights };
    case 'wall':
      return { form, ...ends, thickness, openings, ...heights };
    case 'ring': {
      const from = random.between(0, 359);
      const to = random.pick([from, random.between(0, 359)]);
      return { form, at: point(), radius: between(0.5, 2.5), thickness, from, to, openings };
    }
    case 'stairs':
      return {
        form,
        at: cell(),
        up: random.pick(SIDE_NAMES),
        rise: random.pick([0.25, 0.5, 1.25]),
      };
    case 'vault':
    case 'gable':
      return { form, ...ends, width: between(1, 3) };
    default:
      return { form, ...ends };
  }
}

/** The same map, turned clockwise by a quarter. */
export function turnedClockwise<Map extends RandomMap & Partial<ShapedMap>>(map: Map): Map {
  const lastRow = map.storeys[0].grid.length - 1;
  const point = ([x, y, ...storey]: number[]) => [lastRow - y, x, ...storey];
  const next = (names: readonly string[]) => (name: string) => names[(names.indexOf(name) + 1) & 3];
  const pointOrBearing = (value) => (typeof value === 'number' ? (value + 90) % 360 : point(value));
  const turns = {
    at: point,
    from: pointOrBearing,
    to: pointOrBearing,
    heading: pointOrBearing,
    points: (points: number[][]) => points.map(point),
    side: next(SIDE_NAMES),
    up: next(SIDE_NAMES),
    corner: next(CORNER_NAMES),
  };
  const turned = (item: object) =>
    Object.fromEntries(
      Object.entries(item).map(([name, value]) => [name, turns[name]?.(value) ?? value]),
    );
  return {
    ...map,
    start: turned(map.start),
    portals: map.portals.map(({ from, to }) => ({ from: turned(from), to: turned(to) })),
    shapes: map.shapes?.map(turned),
    things: map.things?.map(turned),
    storeys: map.storeys.map(({ z, grid }) => ({
      z,
      grid: [...grid[0]].map((_, x) => grid.reduce((line, row) => row[x] + line, '')),
    })),
  };
}
