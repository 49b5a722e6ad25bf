import { expect, test } from 'vitest';
import { generateMap } from '../../../../src/engine/generate/generate';
import { Random } from '../../../../src/engine/math/random';
import { searchForTraps } from '../../../../src/engine/solve/traps/find-traps';
import { isReversible } from '../../../../src/engine/solve/traps/reversible';
import { randomMap } from '../../../support/random-maps';
import { corridor, worldOf } from '../support';
import { thing } from './support';

const LEGEND = {
  k: thing('key', { color: 'red' }),
  R: thing('door', { needs: 'red', timer: 1 }),
  U: thing('door', { needs: 'red', consume: true }),
  W: thing('door', { name: 'gate' }),
  s: thing('switch', { targets: 'gate' }),
  L: thing('lift', { rise: 1 }),
  C: thing('crate'),
  u: thing('prop', { picture: 'urn' }),
  O: { shape: { form: 'column', radius: 0.1 } },
  '^': { floor: 0.55 },
  '!': { floor: 0.56 },
  '+': { floor: 0.25 },
};

function isReversibleRow(row: string, more = {}) {
  const used = Object.entries(LEGEND).filter(([glyph]) => row.includes(glyph));
  return isReversible(worldOf(corridor(row, Object.fromEntries(used), more)));
}

test.each([
  ['keys and doors that shut again', '.kR.E'],
  ['a drop that a jump climbs', '.^.E'],
  ['a prop that no jump gets onto', '.+Eu'],
])('%s can be undone', (_, row) => expect(isReversibleRow(row)).toBe(true));

test.each([
  ['a key that is used up', '.kU.E'],
  ['a wire', '.sW.E'],
  ['a lift', '.L.E'],
  ['a crate', '.C.E'],
  ['a shape', '.O.E'],
  ['a higher drop', '.!.E'],
  ['a prop that a jump gets onto', '.^u.E'],
])('%s may not be', (_, row) => expect(isReversibleRow(row)).toBe(false));

test('a portal may not be, if it changes heights', () => {
  const portals = [{ from: { at: [1, 1], side: 'west' }, to: { at: [3, 1], side: 'east' } }];
  expect(isReversibleRow('.E.', { portals })).toBe(true);
  expect(isReversibleRow('.E+', { portals })).toBe(false);
});

test('the search finds no trap in a map that is called reversible', () => {
  const random = new Random(1);
  const rooms = Array.from({ length: 60 }, () => {
    const map = JSON.parse(randomMap(random, { width: 4, height: 4, storeys: 1, portals: 1 }));
    return JSON.stringify({ ...map, things: [{ kind: 'exit', at: openCellOf(map) }] });
  });
  const houses = [1, 2, 3].map((seed) => generateMap({ seed, width: 12, height: 12 }));
  const worlds = [...rooms, ...houses].map(worldOf).filter(isReversible);
  expect(worlds.length).toBeGreaterThan(10);
  for (const world of worlds) expect(searchForTraps(world, 200_000)).toEqual([]);
});

/** The last one of the lowest storey, or else the start. */
function openCellOf({ storeys: [{ grid }], legend, start }) {
  const index = [...grid.join('')].findLastIndex((glyph) => legend[glyph]?.ceiling !== undefined);
  return index < 0 ? start.at : [index % grid[0].length, Math.floor(index / grid[0].length)];
}
