import { expect } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { CELL } from '../../../src/engine/math/units';
import { columnAt } from '../../../src/engine/world/world';

export const load = (map) => loadMap(typeof map === 'string' ? map : JSON.stringify(map));

/** The world of a map that must have no problems at all. */
export function worldOf(map) {
  const { world, problems } = load(map);
  expect(problems).toEqual([]);
  return world!;
}

/** The problem of a map that must have one error and nothing else. */
export function errorOf(map) {
  const { world, problems } = load(map);
  expect(problems).toMatchObject([{ severity: 'error' }]);
  expect(world).toBeNull();
  return problems[0];
}

export const spanOf = (world, x, y, index = 0) => columnAt(world, x, y).spans[index];

/** A column from the bottom up, as each layer's picture and its top. */
export const layersOf = (world, x, y) =>
  columnAt(world, x, y).layers.map(
    ({ span, mirror, material, top }) =>
      `${span ? 'air' : mirror ? 'mirror' : material.picture} ${top / CELL}`,
  );
