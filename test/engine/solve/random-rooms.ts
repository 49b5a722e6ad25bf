import { loadMap } from '../../../src/engine/map/load';
import type { Random } from '../../../src/engine/math/random';
import { randomMap } from '../../support/random-maps';

/** A random map with an exit, and as many other things of every working kind as fit. */
export function randomMapWithThings(
  random: Random,
  pitDepth = 0,
  base = randomMap(random),
): string {
  const map = { ...JSON.parse(base), things: [] as object[] };
  if (pitDepth > 0) {
    const deep = JSON.parse(JSON.stringify(map));
    for (const glyph of 'abc') deep.legend[glyph].floor -= pitDepth;
    // On an upper storey a pit may break into the one below.
    if (loadMap(JSON.stringify(deep)).world) map.legend = deep.legend;
  }
  const { grid } = map.storeys[0];
  const names: string[] = [];
  const axis = () => random.pick(['x', 'y']);
  const color = () => random.pick(['red', 'blue']);
  const timer = () => random.pick([undefined, 1, 4]);
  const targets = () => (names.length > 0 ? random.pick(names) : []);
  const makers = [
    () => ({ kind: 'door', axis: axis(), timer: timer(), name: `n${names.length}` }),
    () => ({ kind: 'door', axis: axis(), needs: color() }),
    () => ({ kind: 'pane', axis: axis() }),
    () => ({ kind: 'key', color: color() }),
    () => ({ kind: 'prop', picture: 'urn' }),
    () => ({ kind: 'secret', name: `n${names.length}` }),
    () => ({
      kind: 'lift',
      rise: random.pick([0.25, 0.7, 1.25]),
      raised: random.chance(0.5),
      name: `n${names.length}`,
    }),
    () => ({ kind: 'switch', targets: targets(), timer: timer() }),
    () => ({ kind: 'plate', targets: targets(), timer: timer() }),
  ];

  const tryToAdd = (thing: { kind: string; name?: string }) => {
    const at = [grid[0].length, grid.length, map.storeys.length].map((size) =>
      random.between(0, size - 1),
    );
    map.things.push({ ...thing, at });
    if (!loadMap(JSON.stringify(map)).world) map.things.pop();
    else if (thing.name) names.push(thing.name);
  };
  while (map.things.length === 0) tryToAdd({ kind: 'exit' });
  for (let i = 0; i < 16; i++) tryToAdd(random.pick(makers)());
  return JSON.stringify(map);
}

/** The same map with a random width of body, and with those of some random shapes that it can hold. */
export function withRandomShapes(random: Random, text: string, count = 4): string {
  const map = { ...JSON.parse(text), shapes: [] as object[] };
  const { width, height } = loadMap(text).world!;
  const length = (least: number, most: number) => random.between(100 * least, 100 * most) / 100;
  const point = () => [length(0, width - 1), length(0, height - 1)];
  const heights = () =>
    random.pick([{}, {}, {}, { top: length(0, 1) + 0.2 }, { bottom: length(0, 1), top: 1.2 }]);
  const opening = () => ({
    along: length(1, 3),
    width: random.pick([0.4, 0.6, 0.9]),
    ...random.pick([
      { form: 'arch' },
      { form: 'window' },
      { form: 'doorway', door: {} },
      { form: 'doorway', door: { needs: 'red' } },
    ]),
  });
  const openings = () => (random.chance(0.7) ? [opening()] : []);
  const acrossTheMap = () =>
    random.chance(0.5)
      ? { from: [length(0, width - 1), -1], to: [length(0, width - 1), height] }
      : { from: [-1, length(0, height - 1)], to: [width, length(0, height - 1)] };
  const makers = [
    () => ({ form: 'wall', ...acrossTheMap(), openings: openings(), ...heights() }),
    () => ({ form: 'wall', from: point(), to: point(), thickness: 0.02, ...heights() }),
    () => ({ form: 'ring', at: point(), radius: length(0, 2) + 0.3, openings: openings() }),
    () => ({ form: 'column', at: point(), radius: length(0, 0.5) + 0.05, ...heights() }),
    () => ({ form: 'prism', points: [point(), point(), point()], top: length(0, 1) + 0.1 }),
    () => ({ form: 'railing', from: point(), to: point() }),
    () => ({ form: 'diagonal', at: point().map(Math.round), corner: 'northeast' }),
    () => ({ form: 'stairs', at: point(), up: random.pick(['east', 'north']), rise: 0.8 }),
  ];
  map.bodyWidth = random.pick([0.2, 0.25, 0.35, 0.5]);
  for (let i = 0; i < count; i++) {
    map.shapes.push(random.pick(makers)());
    if (!loadMap(JSON.stringify(map)).world) map.shapes.pop();
  }
  return JSON.stringify(map);
}

/** One open room, which only shapes divide, with a key, a prop and an exit. */
export function randomShapedRoom(random: Random): string {
  const at = () => [random.between(1, 5), random.between(0, 4)];
  const room = {
    start: { at: [0, 2] },
    ceiling: random.pick([1, 1.5, 3]),
    grid: Array(5).fill('......'),
    things: [
      { kind: 'key', color: 'red', at: at() },
      { kind: 'prop', picture: 'urn', at: at() },
      { kind: 'exit', at: at() },
    ],
  };
  return withRandomShapes(random, JSON.stringify(room), 6);
}
