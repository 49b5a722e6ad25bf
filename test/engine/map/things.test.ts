import { describe, expect, it, vi } from 'vitest';
import { thingPath } from '../../../src/engine/map/doc';
import { locate } from '../../../src/engine/map/locate';
import { EAST, NORTH, SOUTH, WEST } from '../../../src/engine/math/sides';
import { CELL } from '../../../src/engine/math/units';
import { columnAt } from '../../../src/engine/world/world';
import { errorOf, load, spanOf, worldOf } from './support';

vi.mock('../../../src/engine/things/kinds', () => import('./sample-kinds'));

const legend = {
  G: { thing: { kind: 'gate', name: 'gate' } },
  C: { thing: { kind: 'crate' } },
  M: { mirror: true },
  a: { floor: 0.25, ceiling: 1.25 },
};
const room = (grid, ...things) => ({ legend, grid, things });
const thing = (kind, x, y, fields = {}) => ({ kind, at: [x, y], ...fields });

describe('things', () => {
  it('get the same order, ids and slots however they are listed', () => {
    const things = [thing('hoist', 0, 0), thing('dot', 1, 0), thing('dot', 1, 0, { size: 0.2 })];
    const world = worldOf(room(['.G.'], ...things));
    expect(world.things.map(({ id, slot }) => `${id} ${slot}`)).toEqual([
      'hoist@0,0,0 0',
      'dot@1,0,0 1',
      'dot@1,0,0#2 1',
      'gate@1,0,0 1',
    ]);
    expect(world.slotCount).toBe(3);
    expect(spanOf(world, 1, 0)).toBe(world.things[3].span);
    expect(spanOf(world, 2, 0).things).toEqual([]);
    expect(worldOf(room(['.G.'], ...things.reverse()))).toEqual(world);
  });

  it('can be found in the text again', () => {
    const { text, doc, world } = load(
      '{"legend": {"d": {"thing": {"kind": "dot"}}},\n"grid": [".d"],\n"things": [{"kind": "dot", "at": [0, 0]}]}',
    );
    const places = world!.things.map((found) => ({ path: thingPath(doc!, found) }));
    expect(locate(text, places)).toEqual([
      { line: 3, column: 12 },
      { line: 2, column: 12 },
    ]);
  });

  it('obey the rules of their kind as a whole', () => {
    expect(errorOf(room(['..'], thing('crate', 1, 0, { height: 0 }))).message).toContain(
      'some height',
    );
  });

  it('are passed over by the default start, and refused as a given one', () => {
    expect(worldOf(room(['GC..'], thing('hoist', 2, 0, { raised: 1 }))).start.x).toBe(3 * CELL);
    expect(errorOf({ ...room(['G.']), start: { at: [0, 0] } }).message).toContain('blocked');
    expect(worldOf(room(['..'], thing('gate', 0, 0, { open: true }))).start.x).toBe(0);
    expect(worldOf(room(['.'], thing('hoist', 0, 0, { raised: 0.5 }))).start.z).toBe(CELL / 2);
  });
});

describe('shapes', () => {
  it('runs a panel between two walls, even between two steps', () => {
    expect(spanOf(worldOf(room(['.G.'])), 1, 0).panel).toMatchObject({ facing: EAST, gapSlot: 1 });
    expect(spanOf(worldOf(room(['a', 'G', 'a'])), 0, 1).panel?.facing).toBe(SOUTH);
    expect(
      spanOf(worldOf(room(['..'], thing('gate', 1, 0, { axis: 'x' }))), 1, 0).panel?.facing,
    ).toBe(SOUTH);
  });

  it('does not take a portal for a door post', () => {
    const end = { at: [0, 0], side: 'north' };
    const world = worldOf({ ...room(['G#.']), portals: [{ from: end, to: end }] });
    expect(spanOf(world, 0, 0).panel?.facing).toBe(SOUTH);
  });

  it('gives a lift the material of a wall beside it', () => {
    const world = worldOf(room(['#M#', '#.2'], thing('hoist', 1, 1)));
    expect(columnAt(world, 1, 1).layers[1].material.picture).toBe('stone');
  });

  it('hangs on a plain wall before a mirror or a step', () => {
    const sideOf = (fields) =>
      worldOf(room(['#M#', '#.a', '#.#'], thing('lever', 1, 1, fields))).things[0].side;
    expect([sideOf({}), sideOf({ side: 'north' })]).toEqual([WEST, NORTH]);
  });

  it.each([
    [room(['.G', '..']), '"axis"'],
    [room(['.G'], thing('gate', 1, 0)), 'another panel'],
    [room(['.'], thing('hoist', 0, 0), thing('hoist', 0, 0)), 'another moving floor'],
    [room(['..'], thing('lever', 0, 0, { side: 'east' })), 'no wall to its east'],
    [room(['..'], thing('gate', 1, 0, { material: 'irno' })), 'Did you mean "iron"'],
  ])('refuses what cannot be built (%#)', (map, words) => {
    expect(errorOf(map).message).toContain(words);
  });
});

describe('wires', () => {
  it('reach every thing of that name, once', () => {
    const { things } = worldOf(room(['.GG.'], thing('lever', 0, 0, { works: ['gate', 'gate'] })));
    expect(things[0].targets.map(({ index }) => index)).toEqual([1, 2]);
    expect(things[2].sources.map(({ index }) => index)).toEqual([0]);
  });

  it('point at the name that is wrong', () => {
    const map = room(['.G.'], thing('lever', 0, 0, { works: ['gate', 'gaet'] }));
    const { message, column } = errorOf(map);
    expect(message).toBe('Nothing is named "gaet". Did you mean "gate"?');
    expect(column).toBe(JSON.stringify(map).indexOf('"gaet"') + 1);
  });

  it('need a target that listens, and are not blamed for a faulty one', () => {
    const map = (kind) =>
      room(['.'], thing('lever', 0, 0, { works: 'x' }), thing(kind, 0, 0, { name: 'x' }));
    expect(errorOf(map('dot')).message).toContain('does not answer');
    expect(errorOf(map('gaet')).message).toContain('Unknown kind');
  });
});

describe('sights', () => {
  const seen = (world, x, y) =>
    spanOf(world, x, y).sights.map((s) => [s.offsetX, s.offsetY, s.rise]);

  it('list a wide thing in each cell that it reaches, and not through walls', () => {
    const world = worldOf(room(['.#...'], thing('dot', 2, 0, { size: 3.2 })));
    expect([0, 2, 3, 4].map((x) => seen(world, x, 0))).toEqual([
      [],
      [[0, 0, 0]],
      [[-1, 0, 0]],
      [[-2, 0, 0]],
    ]);
    expect(seen(worldOf(room(['..'], thing('dot', 0, 0, { size: 1 }))), 1, 0)).toEqual([]);
  });

  it('turn and rise through a portal', () => {
    const portals = [{ from: { at: [0, 0], side: 'north' }, to: { at: [2, 0], side: 'east' } }];
    const world = worldOf({ ...room(['.#a'], thing('dot', 0, 0, { size: 1.5 })), portals });
    expect(seen(world, 2, 0)).toEqual([[1, 0, CELL / 4]]);
  });
});
