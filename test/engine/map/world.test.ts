import { describe, expect, it } from 'vitest';
import { summarize } from '../../../src/engine/map/summary';
import { CELL } from '../../../src/engine/math/units';
import { columnAt } from '../../../src/engine/world/world';
import { errorOf, layersOf, load, spanOf, worldOf } from './support';
import { Passage } from '../../../src/engine/world/passage';

const wallAt = (world, x, y = 0) => columnAt(world, x, y).layers[0].material;

describe('grids', () => {
  it('reads a matrix, string rows and one storey alike', () => {
    const { cells, columns, start } = worldOf('[[1, 0, 0], [2, 0, 1]]');
    const same = [
      ['#. ', '201'],
      { grid: ['1..', [2, 0, 1]] },
      { storeys: [{ grid: ['#..', '2.#'] }] },
    ];
    for (const map of same) expect(worldOf(map)).toMatchObject({ cells, columns, start });
  });

  it('takes comments, trailing commas, any line ends and a byte-order mark', () => {
    const text = '// room\n[[1, 0,], /* x */\n[0, 0],]\n';
    for (const end of ['\n', '\r\n', '\r']) {
      expect(worldOf(`\ufeff${text.replaceAll('\n', end)}`)).toEqual(worldOf('[[1,0],[0,0]]'));
    }
  });

  it('splits rows by code point, and lets the legend override anything', () => {
    const legend = { '🌳': { wall: 'hedge' }, '#': {}, 0: { wall: 2 }, '-1': {} };
    const world = worldOf({ legend, grid: ['🌳#0', [0, -1, 0]] });
    expect([world.width, wallAt(world, 0).picture, wallAt(world, 2).picture]).toEqual([
      3,
      'hedge',
      'stone',
    ]);
    expect([spanOf(world, 1, 0), spanOf(world, 1, 1)]).not.toContain(undefined);
  });

  it('shares columns across the largest grid', () => {
    const grid = Array.from({ length: 1024 }, (_, y) =>
      Array.from({ length: 1024 }, (_, x) => x * y),
    );
    const world = worldOf(grid);
    expect(world.cells).toHaveLength(1024 * 1024);
    expect(world.columns.length).toBeLessThan(260);
    expect(world.scenery.materials.length).toBeLessThan(260);
  });

  it('sums up size, walls and start', () => {
    const storeys = [{ grid: ['#M#', '###'] }, { grid: ['#..', [1, 2, 30]] }];
    expect(summarize(load({ legend: { M: { mirror: true } }, storeys }))).toEqual({
      width: 3,
      height: 2,
      walls: 10,
      start: { at: [1, 0, 1], heading: 90 },
    });
    expect(summarize(load(''))).toEqual({ width: null, height: null, walls: null, start: null });
  });
});

describe('materials', () => {
  it('gives each of the first 256 walls its own look', () => {
    const world = worldOf([Array.from({ length: 257 }, (_, x) => x)]);
    const walls = Array.from({ length: 256 }, (_, x) => wallAt(world, x + 1));
    expect(new Set(walls.slice(0, 16).map(({ picture }) => picture)).size).toBe(16);
    expect(new Set(walls.map(({ color }) => color)).size).toBe(256);
  });

  it('resolves colours and textures, and makes each material once', () => {
    const world = worldOf({
      wall: 'own',
      textures: { own: { image: 'a/b.png', color: 'red', footstep: 'metal' } },
      legend: { a: { wall: '#008080' }, b: { wall: 'teal' } },
      grid: ['ab#.'],
    });
    expect(wallAt(world, 0)).toBe(wallAt(world, 1));
    expect(wallAt(world, 0)).toMatchObject({ picture: 'paint', tint: 0x008080, color: 0x008080 });
    expect(wallAt(world, 2)).toMatchObject({ picture: 'own', color: 0xff0000, footstep: 'metal' });
    expect(wallAt(world, -1)).toBe(wallAt(world, 2));
    expect(world.scenery.textures.get('own')?.image).toBe('a/b.png');
  });

  it('opens only the top span to the sky, and suits the fog to it', () => {
    const world = worldOf({ ceilingMaterial: 'sky', storeys: [{ grid: ['.'] }, { grid: ['.'] }] });
    expect(columnAt(world, 0, 0).spans.map(({ sky }) => sky)).toEqual([false, true]);
    expect(spanOf(world, 0, 0).ceilingMaterial.picture).toBe('beams');
    const indoors = worldOf({ sky: 'dusk', grid: ['.'] }).scenery;
    expect([world.scenery.sky, indoors.sky, indoors.fogDistance]).toEqual(['day', null, 128]);
    expect(world.scenery.fogColor).toBeGreaterThan(indoors.fogColor);
  });
});

describe('storeys', () => {
  const legend = {
    ',': { ceiling: 2.25 },
    s: { side: 'moss', ceilingMaterial: 'vault' },
    M: { mirror: true },
  };
  const lower = { z: 0, grid: ['.,2M,#'] };
  const upper = { z: 1.25, grid: ['s332s#'] };

  it.each([[[lower, upper]], [[upper, lower]]])('carves and merges, in any order', (storeys) => {
    const world = load({ legend, storeys }).world;
    expect([0, 1, 2, 3, 4, 5].map((x) => layersOf(world, x, 0).join(', '))).toEqual([
      'brick 0, air 1, brick 1.25, air 2.25, moss Infinity',
      'brick 0, air 2.25, panel Infinity',
      'stone 1.25, panel Infinity',
      'mirror 1.25, stone Infinity',
      'brick 0, air 2.25, moss Infinity',
      'brick Infinity',
    ]);
    expect(spanOf(world, 4, 0)).toMatchObject({
      base: 0,
      storey: storeys.indexOf(lower),
      ceilingMaterial: { picture: 'vault' },
    });
  });

  it('merges carves that only touch, and warns of the lost floor', () => {
    const { world, problems } = load({
      storeys: [
        { z: 0.1, grid: ['.'] },
        { z: 1.1, grid: ['.'] },
      ],
      start: { at: [0, 0, 1] },
      things: [{ kind: 'dot', at: [0, 0, 1] }],
    });
    expect(problems).toMatchObject(Array(2).fill({ severity: 'warning', cell: [0, 0] }));
    expect(world?.start.z).toBe(0.1 * CELL);
  });
});

describe('the start', () => {
  it.each([
    [['#.#', '...', '#.#'], 1, 0, 180],
    [['..', '..'], 0, 0, 90],
    [['#.'], 1, 0, 0],
    [['_..'], 1, 0, 90],
  ])('in %j is at %i, %i facing %i', (grid, x, y, heading) => {
    const { start } = worldOf({ legend: { _: { ceiling: 0.4 } }, grid });
    expect(start).toEqual({ x: x * CELL, y: y * CELL, z: 0, heading: heading * 100 });
  });

  it('may be fractional, up to flush with a wall', () => {
    const map = (x) => ({ floor: 0.25, grid: ['..#'], start: { at: [x, 0], heading: -90 } });
    expect(worldOf(map(1.25)).start).toEqual({
      x: 1.25 * CELL,
      y: 0,
      z: 0.25 * CELL,
      heading: 27000,
    });
    expect(errorOf(map(1.26)).message).toContain('too near');
  });
});

describe('portals', () => {
  const end = (x, y, side) => ({ at: [x, y], side });

  it('joins both ways, aligning the floors under the lower headroom', () => {
    const world = worldOf({
      legend: { a: { floor: 0.5, ceiling: 3 } },
      grid: ['.#a'],
      portals: [{ from: end(0, 0, 'north'), to: end(2, 0, 'west') }],
    });
    expect(spanOf(world, 0, 0).portals).toEqual([
      { x: 2, y: 0, spanIndex: 0, passage: Passage.to(0, -1, 1, CELL / 2), top: CELL },
      null,
      null,
      null,
    ]);
    expect(spanOf(world, 2, 0).portals?.[3]).toMatchObject({
      x: 0,
      passage: { turns: 3, rise: -CELL / 2 },
      top: 1.5 * CELL,
    });
  });

  it('widens to the right of whoever walks through', () => {
    const portals = [{ from: end(0, 0, 'north'), to: end(2, 1, 'east'), width: 2 }];
    const world = worldOf({ grid: ['...', '...'], portals });
    expect(spanOf(world, 1, 0).portals?.[0]).toMatchObject({ x: 2, y: 0, passage: { turns: 3 } });
  });

  it.each([1, 2, 3])('joins a side %i wide to itself', (width) => {
    const portals = [{ from: end(0, 0, 'north'), to: end(width - 1, 0, 'north'), width }];
    const world = worldOf({ grid: ['...'], portals });
    expect(spanOf(world, width - 1, 0).portals?.[0]).toMatchObject({ x: 0, passage: { turns: 2 } });
  });

  it('ends where the wall does', () => {
    const world = worldOf({
      legend: { w: { floor: 0.75 } },
      grid: ['.w'],
      portals: [{ from: end(0, 0, 'west'), to: end(0, 0, 'east') }],
    });
    expect(spanOf(world, 0, 0).portals?.[3]?.top).toBe(0.75 * CELL);
  });

  it.each([
    [[[end(0, 0, 'east'), end(0, 0, 'west')]], 'no wall'],
    [[[end(2, 0, 'east'), end(0, 0, 'west')]], 'inside a wall'],
    [
      [
        [end(0, 0, 'north'), end(0, 0, 'west')],
        [end(1, 0, 'north'), end(0, 0, 'west')],
      ],
      'already has',
    ],
  ])('refuses %j', (pairs, words) => {
    const portals = pairs.map(([from, to]) => ({ from, to }));
    expect(errorOf({ grid: ['..#'], portals }).message).toContain(words);
  });
});
