import { describe, expect, it } from 'vitest';
import { EAST } from '../../../src/engine/math/sides';
import { CELL } from '../../../src/engine/math/units';
import { SpareContributions } from '../../../src/engine/light/tile';
import { FLOOR } from '../../../src/engine/light/tiling';
import type { Light } from '../../../src/engine/light/light';
import { SpriteLight } from '../../../src/engine/light/sprite-light';
import { openGrid } from '../cast/support';
import { litScene, NO_BOUNCE } from './support';

const lamp = { kind: 'lamp', style: 'none', color: 'white', height: 0.7, radius: 9 };
const legend = {
  L: { thing: lamp },
  D: { thing: { kind: 'door' } },
  G: { thing: { kind: 'pane' } },
  o: { thing: { kind: 'dot' } },
};

const lightOf = (map: object) => litScene({ legend, ...map });

describe('a lamp', () => {
  it('fades with distance, and gives nothing past its radius', () => {
    const { floor } = lightOf({ grid: ['L...........'] });
    const along = [1, 3, 5, 7].map((x) => floor(x, 0));
    expect(along).toEqual([...along].sort((a, b) => b - a));
    expect(along[3]).toBeGreaterThan(0.05);
    expect(floor(10, 0)).toBe(0);
  });

  it('lights floors and walls in its own colour', () => {
    const things = [{ ...lamp, color: '#f80', at: [1, 0] }];
    const { texel } = lightOf({ grid: ['...'], things });
    for (const [red, green, blue] of [texel(FLOOR, 0, 0, 0), texel(EAST, 2.5, 0, 0.5)]) {
      expect(red).toBeGreaterThan(green * 1.4);
      expect(green).toBeGreaterThan(0.2);
      expect(blue).toBe(0);
    }
  });

  it('levels off and keeps its hue, however bright it is', () => {
    const things = [0, 1, 2, 3].map((i) => ({
      ...lamp,
      color: '#fc8',
      strength: 4,
      at: [1, i / 10],
    }));
    const { texel } = lightOf({ grid: ['...'], things, ...NO_BOUNCE });
    const [red, green, blue] = texel(FLOOR, 0, 1, 0);
    expect(red).toBeCloseTo(1.85, 1);
    expect(green / red).toBeCloseTo(0xcc / 0xff, 1);
    expect(blue / red).toBeCloseTo(0x88 / 0xff, 1);
  });

  it('does not bleach a sprite beside it', () => {
    const room = lightOf({ grid: ['.o'], things: [{ ...lamp, strength: 4, at: [0, 0] }] });
    const sprites = new SpriteLight(room.light);
    const [level] = room.settle(() => sprites.onThing(room.world.things[1], 0).color);
    expect(level).toBeGreaterThan(1);
    expect(level).toBeLessThan(1.25);
  });

  it('tells each texel the way to it, by its share of the light', () => {
    const wayWith = (ambient: number) =>
      lightOf({ grid: ['....', 'L...', '....'], ambient, ...NO_BOUNCE }).wayOnFloor(1, 1);
    const towards = [-1, 0, 0.69].map((part) => expect.closeTo(part / Math.hypot(1, 0.69), 1));
    expect(wayWith(0)).toEqual(towards);
    expect(Math.hypot(...wayWith(1))).toBeLessThan(0.7);
  });

  it('casts a shadow with a soft edge', () => {
    const grid = ['........', '........', 'L.#.....', '........', '........'];
    const shaded = lightOf({ grid, ...NO_BOUNCE });
    const open = lightOf({ grid: grid.map((row) => row.replace('#', '.')), ...NO_BOUNCE });
    const shares = Array.from({ length: 17 }, (_, i) => 2 + i / 8).map(
      (y) => shaded.floor(4, y) / open.floor(4, y),
    );
    expect(shares[0]).toBe(0);
    expect(shares[16]).toBeCloseTo(1, 1);
    expect(shares.filter((share) => share > 0.1 && share < 0.95).length).toBeGreaterThan(2);
  });

  it('stays in its own storey, and behind its own wall', () => {
    const { floor } = lightOf({ storeys: [{ grid: ['L.#.'] }, { grid: ['....'] }] });
    expect(floor(1, 0)).toBeGreaterThan(0.5);
    expect(floor(1, 0, 1.25)).toBe(0);
    expect(floor(2.5, 0)).toBe(0);
  });

  it('shines through glass', () => {
    expect(lightOf({ grid: ['L.G..'] }).floor(3, 0)).toBeGreaterThan(0.3);
  });

  it('spills through a door as that opens', () => {
    const grid = ['..#...', 'L.D...', '..#...'];
    const room = lightOf({ grid, start: { at: [1, 1], heading: 90 } });
    const total = () => [0.25, 0.5, 0.75, 1].reduce((sum, y) => sum + room.floor(4, y), 0);
    expect(total()).toBe(0);
    room.play(1, { use: 1 });
    room.play(6);
    const ajar = total();
    room.play(30);
    expect(ajar).toBeGreaterThan(0);
    expect(total()).toBeGreaterThan(ajar * 1.2);
  });

  it('follows its switch from the very next frame, on sprites too', () => {
    const things = [{ ...lamp, style: 'lantern', on: false, switchable: true, at: [1, 0] }];
    const room = lightOf({ grid: ['..o'], things, start: { at: [0, 0], heading: 90 } });
    const sprites = new SpriteLight(room.light);
    const onSprite = () => sprites.onThing(room.world.things[1], 0).color[1];
    const levels = () => [room.floor(2, 0), room.settle(onSprite)];
    expect(levels()).toEqual([0, 0]);
    room.play(1, { use: 1 });
    const first = [room.frame(onSprite), room.floorNext(2, 0)];
    expect(first.map((level) => level > 0 && level < 0.1)).toEqual([true, true]);
    expect(Math.min(...levels())).toBeGreaterThan(0.5);
    room.play(1, { use: 1 });
    expect(levels()).toEqual([0, 0]);
  });
});

it('shades corners', () => {
  const { floor } = lightOf({ grid: openGrid(3, 3), ambient: 0.8 });
  expect(floor(1, 1)).toBeGreaterThan(floor(1, -0.375));
  expect(floor(1, -0.375)).toBeGreaterThan(floor(-0.375, -0.375));
});

it('bakes nothing for open ground that no lamp reaches', () => {
  const { light, state } = lightOf({ grid: openGrid(12, 12) });
  light.beginFrame(state);
  expect(light.tile(FLOOR, 0, 1, 1, 0)).toBeNull();
  expect(light.tile(FLOOR, 0, 0, 1, 0)).not.toBeNull();
  expect(light.settled).toBe(true);
});

it('is the same beyond a portal that turns as in the room uncut', () => {
  const whole = lightOf({ grid: ['L.....', '......'], ambient: 0.4 });
  const cut = lightOf({
    grid: ['L..#..', '...#..', '####..'],
    ambient: 0.4,
    portals: [{ from: { at: [2, 0], side: 'east' }, to: { at: [5, 0], side: 'north' }, width: 2 }],
  });
  for (let x = 2.5; x < 5.5; x += 0.25) {
    for (let y = -0.25; y < 1.5; y += 0.25) {
      expect(Math.abs(cut.floor(5 - y, x - 3) - whole.floor(x, y))).toBeLessThan(0.02);
    }
  }
});

it('casts the shadows of walls away from the sun, by the compass', () => {
  const grid = openGrid(9, 9).with(4, '....#....');
  const { floor } = lightOf({ grid, ceilingMaterial: 'sky', sky: 'day' });
  expect(floor(3.25, 3.375)).toBeLessThan(floor(4.75, 4.625) * 0.7);
  expect(floor(4.75, 4.625, 0, 2)).toBeLessThan(floor(3.25, 3.375, 0, 2) * 0.7);
});

it('bakes a tile again, the same, after the atlas has given it away', () => {
  const { floor, light, state } = lightOf({
    grid: openGrid(140, 140),
    things: [{ ...lamp, at: [1, 1] }],
  });
  const before = floor(2, 2);
  for (let tile = 1; tile < 35 * 35; tile++) {
    light.beginFrame(state);
    light.tile(FLOOR, 0, tile % 35, Math.floor(tile / 35), 0);
  }
  expect(light.atlas.find(FLOOR, 0, 0, 0, 0)).toBeNull();
  expect(floor(2, 2)).toBe(before);
});

it("gives a lamp's texels to the next that reaches a tile, and to no other", () => {
  const spares = new SpareContributions();
  const light = {} as Light;
  const first = spares.take(light, null);
  const amounts = (first.amounts = spares.takeAmounts());
  spares.putBack(first);
  expect(spares.take(light, null).amounts).toBeNull();
  expect(spares.takeAmounts()).toBe(amounts);
  expect(spares.takeAmounts()).not.toBe(amounts);
  expect(spares.take(light, null)).toBe(first);
  expect(first.amounts).toBeNull();
});

it('bakes nothing again for a door that stands between a lamp and a wall', () => {
  const { world, state, light, floor, floorNext } = lightOf({
    grid: ['#####.', 'L.D.#.', '#####.'],
  });
  const gap = world.things.find(({ kind }) => kind === 'door')!.span.gapSlot;
  const bakedAt = (x: number) => (state.tick++, floorNext(x, 1), light.shadows.lines);
  expect([floor(3, 1), floor(5, 1)]).toEqual([0, 0]);
  state.slots[gap] = CELL;
  expect(bakedAt(5)).toBe(0);
  expect(bakedAt(3)).toBeGreaterThan(0);
  expect(floor(3, 1)).toBeGreaterThan(0.3);
});

it('keeps a lamp, though many more that are nearer stand behind a wall', () => {
  const corridor = ['...........L', ...Array(3).fill('############')];
  const crowded = lightOf({ grid: [...corridor, ...Array(8).fill('LLLLLLL#####')] });
  const alone = lightOf({ grid: corridor });
  expect(alone.floor(3, 0)).toBeGreaterThan(0);
  expect(crowded.floor(3, 0)).toBe(alone.floor(3, 0));
});
