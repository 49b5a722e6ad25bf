import fc from 'fast-check';
import { expect } from 'vitest';
import { changedCells, paintCells, patchWorld, readDraft } from '../../../src/engine/edit';
import { loadMap } from '../../../src/engine/map/load';
import type { World } from '../../../src/engine/world/world';
import { sampledTest } from '../../support/sampled';
import { at } from './support';

const GRID = [
  '#........2',
  '..........',
  '..s.......',
  '..........',
  '..........',
  '#D#.......',
  '..........',
  '..........',
];
const legend = { s: { ceilingMaterial: 'sky' }, D: { thing: { kind: 'door' } } };
const things = [{ kind: 'prop', picture: 'tree', size: 3, at: [8, 7] }];
const portals = [{ from: { at: [0, 7], side: 'west' }, to: { at: [0, 7], side: 'south' } }];
const MAPS = [
  { legend, things, portals, grid: GRID },
  { legend, grid: GRID, start: { at: [5.4, 3] } },
  {
    legend,
    things,
    start: { at: [1, 1], heading: 0 },
    storeys: [{ grid: GRID }, { z: -2, grid: GRID }],
  },
];
const MEANINGS = [
  {},
  { wall: 1 },
  { wall: 2 },
  { wall: 3 },
  { mirror: true },
  { floor: 0.4 },
  { ceiling: 3 },
  legend.s,
  { thing: { kind: 'gem' } },
];

/** All but how the columns are numbered, and what no cell uses. */
function essence({ cells, columns, scenery, ...rest }: World) {
  const flat = (value: unknown) =>
    JSON.stringify(value, (key, inner) =>
      key === 'id' ? 0 : key === 'span' ? inner?.index : inner,
    );
  return [
    flat(rest),
    flat({ ...scenery, materials: 0 }),
    ...[...cells].map((id) => flat(columns[id])),
  ];
}

sampledTest(
  'a patched world is the one that a full compile gives',
  { few: 15, all: 50 },
  (cases) => {
    let patches = 0;
    const stroke = fc.tuple(fc.nat(9), fc.nat(7), fc.nat(1), fc.constantFrom(...MEANINGS));
    fc.assert(
      fc.property(fc.constantFrom(...MAPS), fc.array(stroke, { minLength: 8 }), (map, strokes) => {
        let draft = readDraft(JSON.stringify(map))!;
        let world = loadMap(draft.text).world!;
        for (const [x, y, storey, meaning] of strokes) {
          const next = paintCells([at(x, y, storey % draft.doc.storeys.length)], { meaning })(
            draft,
          ).draft!;
          const full = loadMap(next.text).world;
          const patched = patchWorld(world, next.doc, changedCells(draft.doc, next.doc)!);
          if (patched && patched !== world) {
            patches++;
            expect(essence(patched)).toEqual(essence(full!));
            expect(patched.scenery.materials).toEqual(
              expect.arrayContaining([...full!.scenery.materials]),
            );
          }
          if (full) [draft, world] = [next, patched ?? full];
        }
      }),
      { seed: 5, numRuns: cases },
    );
    expect(patches).toBeGreaterThan(2 * cases);
  },
);
