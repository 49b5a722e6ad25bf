import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { SpriteFinder } from '../../../src/engine/cast/sprites';
import { Lamps } from '../../../src/engine/light/lamps';
import { LightSample } from '../../../src/engine/light/sample';
import { loadMap } from '../../../src/engine/map/load';
import { Lens } from '../../../src/engine/cast/camera';
import { EAST, NORTH, SOUTH, WEST } from '../../../src/engine/math/sides';
import { fingerprint } from '../../../src/engine/replay/fingerprint';
import { FURNITURE } from '../../../src/engine/things/furniture/catalogue';
import { columnAt } from '../../../src/engine/world/world';
import { Walker, worldOf } from '../sim/walker';
import { FORWARD } from './support';

const room = (things: object[], rest = {}) => ({
  grid: Array(5).fill('.....'),
  ceiling: 2,
  start: { at: [0, 2], heading: 90 },
  things,
  ...rest,
});
const prop = (picture: string, at: number[], rest = {}) => ({ kind: 'prop', picture, at, ...rest });
const only = (thing: object, rest = {}) => worldOf(room([thing], rest)).things[0];
const stopsAt = (thing: object, rest = {}) =>
  new Walker(room([thing], rest)).hold(120, FORWARD).at[0];
const printOf = (...things: object[]) => fingerprint(worldOf(room(things)));

describe('furniture', () => {
  test.each([
    [{}, 200],
    [{ facing: 90 }, 100],
    [{ facing: -270 }, 100],
    [{ size: 100 / 240 }, 100],
  ])('with %j stops a body flush with its side', (fields, centimetres) => {
    const stop = stopsAt(prop('dining-table', [2.4, 2], fields));
    expect(stop).toBeCloseTo(2.4 - centimetres / 480 - 0.25, 5);
  });

  test('is passed where a sprite would be in the way, or when it is not solid', () => {
    expect(stopsAt(prop('chair', [2, 2.36]))).toBe(4.25);
    expect(stopsAt(prop('urn', [2, 2.36]))).toBe(1.45);
    expect(stopsAt(prop('chair', [2, 2], { solid: false }))).toBe(4.25);
    expect(stopsAt(prop('rug', [2, 2]))).toBe(4.25);
  });

  test('is never walked over, however low', () => {
    for (const name of FURNITURE.keys()) {
      if (name !== 'rug') expect(stopsAt(prop(name, [2, 2])), name).toBeLessThan(1.75);
    }
  });

  test('can be jumped onto', () => {
    const walker = new Walker(room([prop('dining-table', [1, 2])]));
    walker.hold(20, { ...FORWARD, jump: 1 }).hold(30);
    expect(walker.z).toBeCloseTo(77 / 240, 5);
  });

  test.each([0, 90, 180, 270])('has its back away from a facing of %i', (facing) => {
    const { solids } = only(prop('chair', [2, 2], { facing })).span;
    const back = solids.filter(({ stops }) => stops.bodies).sort((a, b) => b.top - a.top)[0];
    const [x, y] = [0, 1].map((axis) => back.corners.reduce((sum, at) => sum - at[axis], 0));
    expect(((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360).toBeCloseTo(facing);
  });

  test.each([
    ['dining-table', 'Read the note'],
    ['wardrobe', null],
  ])('a hand that meets a %s finds %s', (name, prompt) => {
    const things = [prop(name, [0.5, 2], { facing: 90 }), { kind: 'note', text: 'A', at: [1, 2] }];
    expect(new Walker(room(things)).prompt).toBe(prompt);
  });

  test("gives way to one of the map's own pictures", () => {
    const textures = { chair: 'chair.png' };
    const thing = only(prop('chair', [2, 2]), { textures });
    expect([thing.looks.length, thing.span.prisms.length]).toEqual([1, 0]);
    expect(stopsAt(prop('chair', [2, 2]), { textures })).toBe(1.45);
  });

  test.each(['table', 'armchair', 'barrel', 'clock'])(
    'a %s has sides only with a facing, and plays the same',
    (name) => {
      const [flat, sided] = [prop(name, [2, 2]), prop(name, [2, 2], { facing: 30 })];
      expect([only(flat).looks.length, only(flat).span.prisms.length]).toEqual([1, 0]);
      expect(only(sided).looks).toEqual([]);
      expect(only(sided).span.prisms.length).toBeGreaterThan(0);
      expect([stopsAt(flat), stopsAt(sided)]).toEqual([1.45, 1.45]);
      expect(printOf(sided)).toBe(printOf(flat));
    },
  );

  test('is refused, once, when too much of it stands in one cell', () => {
    const chairs = (count: number) =>
      JSON.stringify(room(Array(count).fill(prop('chair', [2, 2]))));
    expect(loadMap(chairs(100)).problems).toEqual([]);
    expect(loadMap(chairs(5000)).problems.map(({ message }) => message)).toEqual([
      'One cell is over the limit of 1,000 pieces of shapes and furniture. Spread them out.',
    ]);
  });

  test('is suggested for a misspelt name', () => {
    const { problems } = loadMap(JSON.stringify(room([prop('bookcse', [2, 2])])));
    expect(problems[0].message).toContain('"bookcase"');
  });

  test.each([
    [prop('plant', [2.1, 2], { solid: false }), 77 / 240],
    [{ kind: 'lamp', style: 'candles', at: [2, 1.85] }, 77 / 240],
    [{ kind: 'gem', at: [2, 2] }, 77 / 240],
    [prop('plant', [2, 2.4], { solid: false }), 0],
    [prop('plant', [2, 2], { solid: false, height: 0.1 }), 0],
    [{ kind: 'lamp', at: [2, 2] }, 0],
  ])('raises %j by %f', (thing, height) => {
    const things = [thing, prop('chair', [2, 1.85]), prop('dining-table', [2, 2])];
    const sprite = worldOf(room(things)).things.find(({ looks }) => looks.length > 0)!;
    expect(sprite.offset.z).toBeCloseTo(height, 5);
  });
});

describe('a fractional at', () => {
  test('keeps the id of the nearest cell', () => {
    const { id, offset } = only({ kind: 'lamp', at: [1.7, 2.25] });
    expect([id, offset]).toEqual(['lamp@2,2,0', { x: -0.3, y: 0.25, z: 0 }]);
  });

  test('on the face of a wall belongs to the open cell', () => {
    expect(only({ kind: 'picture', at: [4.5, 2] })).toMatchObject({ x: 4, side: EAST });
    expect(only({ kind: 'picture', at: [-0.5, 2] })).toMatchObject({ x: 0, side: WEST });
  });

  test.each(['door', 'key', 'exit', 'switch'])('is refused for a %s', (kind) => {
    const color = kind === 'key' ? { color: 'red' } : {};
    const { world, problems } = loadMap(JSON.stringify(room([{ kind, ...color, at: [2.3, 0] }])));
    expect(world).toBeNull();
    expect(problems.map(({ message }) => message)).toContain(
      `The ${kind} takes a whole cell, so round its "at". Only these kinds take fractions: lamp, picture, prop.`,
    );
  });

  test.each([[[2, 2, 0.5]], [[1e300, 2]], [[2.5, 2, 7]], [[-0.6, 2]]])('cannot be %j', (at) => {
    const { world, problems } = loadMap(JSON.stringify(room([prop('chair', at)])));
    expect([world, problems.length]).toEqual([null, 1]);
  });

  test("moves a sprite's block, even into the next cell", () => {
    expect(stopsAt(prop('urn', [2.6, 2]))).toBe(2.05);
  });

  test('shows a sprite in each cell that it overlaps', () => {
    const cellsOf = (thing: object) => {
      const world = worldOf(room([thing]));
      const cells = Array.from({ length: 25 }, (_, i) => [i % 5, Math.floor(i / 5)]);
      return cells.filter(([x, y]) => columnAt(world, x, y).spans[0].appearances.length).join(' ');
    };
    expect(cellsOf(prop('urn', [2.1, 2]))).toBe('2,2');
    expect(cellsOf(prop('urn', [2.4, 2]))).toBe('2,2 3,2');
    expect(cellsOf(prop('urn', [2.5, 1.5]))).toBe('2,1 3,1 2,2 3,2');
    expect(cellsOf({ kind: 'picture', at: [2.4, 0.4] })).toBe('2,0 3,0');
  });

  test('is where the sprite is drawn and the light comes from', () => {
    const candles = { kind: 'lamp', style: 'candles', size: 0.2, at: [2.3, 1.9] };
    const { world, state } = new Walker(room([candles, prop('dining-table', [2, 2])]));
    const { camera } = new FollowCamera(world, state, new Lens(320, 180, 80));
    const sprites = new SpriteFinder().find(
      state,
      camera,
      new FanCaster().cast(world, state, camera),
    );
    const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 5));
    expect(sprites.find(({ isHalo }) => !isHalo)!.centre).toEqual(near(2.3, 1.9, 77 / 240 + 0.1));
    const [{ x, y, z }] = new Lamps(world).near({ ...new LightSample(), x: 2, y: 2 }, 1).items;
    expect([x, y, z]).toEqual(near(2.3, 1.9, 77 / 240 + (0.56 * 0.2) / 0.66));
  });

  test('slides a picture along the nearest wall', () => {
    const hung = (at: number[], rest = {}) => only({ kind: 'picture', at, ...rest });
    expect(hung([4, 4])).toMatchObject({ side: EAST, offset: { x: 0, y: 0 } });
    expect(hung([4.1, 4.3])).toMatchObject({ side: SOUTH, offset: { x: 0.1, y: 0 } });
    expect(hung([4.1, 4.3], { side: 'east' })).toMatchObject({ offset: { x: 0, y: 0.3 } });
  });

  test("hangs a picture on either face of a shape's wall, but not on furniture", () => {
    const shapes = [{ form: 'wall', from: [1, 2], to: [4, 2], thickness: 0.1 }];
    const [north, south] = [1.8, 2.2].map((y) => only({ kind: 'picture', at: [2, y] }, { shapes }));
    expect([north.side, south.side]).toEqual([SOUTH, NORTH]);
    expect(2.5 + north.offset.y).toBeCloseTo(1.95, 2);
    expect(1.5 + south.offset.y).toBeCloseTo(2.05, 2);

    const picture = { kind: 'picture', at: [2, 2.4] };
    expect(() => printOf(picture, prop('wardrobe', [2, 2]))).toThrow('no wall to hang on');
  });

  test('changes the fingerprint only of what plays a part', () => {
    const changes = (thing: object) =>
      printOf({ ...thing, at: [2, 2] }) !== printOf({ ...thing, at: [2.1, 2] });
    expect(changes({ kind: 'prop', picture: 'chair' })).toBe(true);
    expect(changes({ kind: 'prop', picture: 'urn' })).toBe(true);
    expect(changes({ kind: 'lamp', switchable: true })).toBe(true);
    expect(changes({ kind: 'prop', picture: 'chair', solid: false })).toBe(false);
    expect(changes({ kind: 'lamp' })).toBe(false);
  });

  test('gives the same ids and fingerprint in any order of the file', () => {
    const place = fc.integer({ min: 150, max: 260 }).map((hundredths) => hundredths / 100);
    const thing = fc.record({
      kind: fc.constant('prop'),
      picture: fc.constantFrom('urn', ...FURNITURE.keys()),
      at: fc.tuple(place, place),
      facing: fc.integer({ min: -360, max: 360 }),
    });
    const summary = (things: object[]) => {
      const world = worldOf(room(things));
      return [fingerprint(world), world.things.map(({ id, offset }) => [id, offset])];
    };
    const property = fc.property(fc.array(thing, { minLength: 2, maxLength: 6 }), (things) => {
      expect(summary([...things].reverse())).toEqual(summary(things));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
