import { loadMap } from '../../../src/engine/map/load';
import type { Random } from '../../../src/engine/math/random';
import { randomMap } from '../../support/random-maps';

/** A random map with an exit, and as many other things of every working kind as fit. */
export function randomMapWithThings(random: Random, pitDepth = 0): string {
  const map = { ...JSON.parse(randomMap(random)), things: [] as object[] };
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
