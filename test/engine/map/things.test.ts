import { describe, expect, it } from 'vitest';
import { EAST, NORTH, SOUTH, WEST } from '../../../src/engine/math/sides';
import { CELL } from '../../../src/engine/math/units';
import { columnAt } from '../../../src/engine/world/world';
import { errorOf, load, spanOf, worldOf } from './support';
import { acrossBarrier } from '../../../src/engine/world/halves';

const legend = {
  G: { thing: { kind: 'door', name: 'gate' } },
  C: { thing: { kind: 'prop', picture: 'urn' } },
  M: { mirror: true },
  a: { floor: 0.25, ceiling: 1.25 },
};
const room = (grid, ...things) => ({ legend, grid, things });
const thing = (kind, x, y, fields = {}) => ({ kind, at: [x, y], ...fields });

describe('things', () => {
  it('get the same order, ids and slots however they are listed', () => {
    const things = [thing('secret', 0, 0), thing('dot', 1, 0), thing('dot', 1, 0, { size: 0.2 })];
    const world = worldOf(room(['.G.'], ...things));
    expect(world.things.map(({ id, slot }) => `${id} ${slot}`)).toEqual([
      'secret@0,0,0 0',
      'door@1,0,0 2',
      'dot@1,0,0 5',
      'dot@1,0,0#2 5',
    ]);
    expect(world.slotCount).toBe(5);
    expect(spanOf(world, 1, 0)).toBe(world.things[3].span);
    expect(spanOf(world, 2, 0).things).toEqual([]);
    expect(worldOf(room(['.G.'], ...things.reverse()))).toEqual(world);
  });

  it('obey the rules of their kind as a whole', () => {
    expect(errorOf(room(['..'], thing('plate', 1, 0, { once: true, timer: 1 }))).message).toContain(
      'Remove "once" or "timer"',
    );
  });

  it('are passed over by the default start, and refused as a given one', () => {
    expect(worldOf(room(['GC..'], thing('secret', 2, 0))).start.x).toBe(3 * CELL);
    expect(errorOf({ ...room(['G.']), start: { at: [0, 0] } }).message).toContain('blocked');
    expect(worldOf(room(['.'], thing('lift', 0, 0, { rise: 0.25, raised: true }))).start.z).toBe(
      CELL / 4,
    );
  });
});

describe('shapes', () => {
  it('runs a panel between two walls, even between two steps', () => {
    const span = spanOf(worldOf(room(['.G.'])), 1, 0);
    expect([acrossBarrier(span), span.gapSlot]).toEqual([EAST, 0]);
    expect(acrossBarrier(spanOf(worldOf(room(['a', 'G', 'a'])), 0, 1))).toBe(SOUTH);
    expect(
      acrossBarrier(spanOf(worldOf(room(['..'], thing('door', 1, 0, { axis: 'x' }))), 1, 0)),
    ).toBe(SOUTH);
  });

  it('does not take a portal for a door post', () => {
    const end = { at: [0, 0], side: 'north' };
    const world = worldOf({ ...room(['G#.']), portals: [{ from: end, to: end }] });
    expect(acrossBarrier(spanOf(world, 0, 0))).toBe(SOUTH);
  });

  it('gives a secret the material of a wall beside it', () => {
    const world = worldOf(room(['#M#', '..2'], thing('secret', 1, 1)));
    expect(columnAt(world, 1, 1).layers[1].material.picture).toBe('stone');
  });

  it('hangs on a plain wall before a mirror or a step', () => {
    const sideOf = (fields) =>
      worldOf(room(['#M#', '#.a', '#.#'], thing('switch', 1, 1, fields))).things[0].side;
    expect([sideOf({}), sideOf({ side: 'north' })]).toEqual([WEST, NORTH]);
  });

  it.each([
    [room(['.G', '..']), '"axis"'],
    [room(['.G'], thing('door', 1, 0)), 'another panel'],
    [room(['..'], thing('secret', 0, 0), thing('secret', 0, 0)), 'another moving floor'],
    [room(['..'], thing('switch', 0, 0, { side: 'east' })), 'no wall to its east'],
    [room(['..'], thing('lift', 1, 0)), 'Raise its cell\'s "ceiling" by 1,'],
    [room(['..'], thing('prop', 1, 0, { picture: 'barel' })), 'Did you mean "barrel"'],
    [room(['..'], thing('picture', 1, 0, { picture: 'constructor' })), 'Unknown picture'],
    [
      room(
        ['..'],
        thing('switch', 0, 0, { targets: 'd' }),
        thing('door', 1, 0, { name: 'd', needs: 'red' }),
      ),
      'no key opens it',
    ],
    [room(['..'], thing('door', 1, 0, { material: 'irno' })), 'Did you mean "iron"'],
  ])('refuses what cannot be built (%#)', (map, words) => {
    expect(errorOf(map).message).toContain(words);
  });
});

describe('pictures', () => {
  it('are built in by a short name, unless the map has its own of that name', () => {
    const map = room(['.'], thing('picture', 0, 0, { picture: 'ship' }));
    const shown = (textures) => worldOf({ ...map, textures }).things[0].looks[0].picture;
    expect([shown({}), shown({ ship: 'ship.png' })]).toEqual(['picture-ship', 'ship']);
  });

  it('that are unknown are pointed at once, in the legend', () => {
    const map = { legend: { p: { thing: { kind: 'prop', picture: 'tre' } } }, grid: ['.ppp'] };
    expect(errorOf(map).column).toBe(JSON.stringify(map).indexOf('"tre"') + 1);
  });
});

describe('wires', () => {
  it('that are too few to work a thing are a warning', () => {
    const map = room(
      ['..'],
      thing('switch', 0, 0, { targets: 'd' }),
      thing('door', 1, 0, { name: 'd', wires: 2 }),
    );
    expect(load(map).problems).toMatchObject([{ severity: 'warning', cell: [1, 0] }]);
  });

  it('reach every thing of that name, once', () => {
    const { things } = worldOf(
      room(['.GG.'], thing('switch', 0, 0, { targets: ['gate', 'gate'] })),
    );
    expect(things[0].targets.map(({ index }) => index)).toEqual([1, 2]);
    expect(things[2].sources.map(({ index }) => index)).toEqual([0]);
  });

  it('point at the name that is wrong', () => {
    const map = room(['.G.'], thing('switch', 0, 0, { targets: ['gate', 'gaet'] }));
    const { message, column } = errorOf(map);
    expect(message).toBe('Nothing is named "gaet". Did you mean "gate"?');
    expect(column).toBe(JSON.stringify(map).indexOf('"gaet"') + 1);
  });

  it('need a target that listens, and are not blamed for a faulty one', () => {
    const map = (kind) =>
      room(['.'], thing('switch', 0, 0, { targets: 'x' }), thing(kind, 0, 0, { name: 'x' }));
    expect(errorOf(map('dot')).message).toContain('does not answer');
    expect(errorOf(map('gaet')).message).toContain('Unknown kind');
  });
});

describe('sights', () => {
  const seen = (world, x, y) =>
    spanOf(world, x, y).appearances.map(({ passage }) => [
      passage.x(0, 0),
      passage.y(0, 0),
      passage.rise,
    ]);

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
