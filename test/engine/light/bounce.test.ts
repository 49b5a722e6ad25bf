import { expect, test } from 'vitest';
import { levelling } from '../../../src/engine/light/light';
import { CEILING, FLOOR } from '../../../src/engine/light/tiling';
import { NORTH, SOUTH } from '../../../src/engine/math/sides';
import { CELL } from '../../../src/engine/math/units';
import { openGrid } from '../cast/support';
import { litScene, NO_BOUNCE, withFloor } from './support';

const lamp = { kind: 'lamp', style: 'none', color: 'white', height: 0.5, radius: 9 };
const legend = { L: { thing: lamp }, D: { thing: { kind: 'door' } } };

test('light bounces into the shadow of a wall', () => {
  const map = { legend, grid: ['.....', 'L.#..', '.....'] };
  expect(litScene({ ...map, ...NO_BOUNCE }).floor(3, 1)).toBe(0);
  expect(litScene(map).floor(3, 1)).toBeGreaterThan(0.05);
});

test('it takes the colour of the floor to the ceiling, and to the foot of a wall most', () => {
  const { texel } = litScene({ legend, grid: ['...', '.L.', '...'], ...withFloor('#f00') });
  const redness = ([red, green]: number[]) => red / green;
  expect(redness(texel(CEILING, 1, 2, 1))).toBeGreaterThan(1.2);
  expect(redness(texel(NORTH, -0.5, 1, 0.25))).toBeGreaterThan(
    redness(texel(NORTH, -0.5, 1, 0.75)),
  );
  expect(redness(texel(FLOOR, 0, 2, 1))).toBe(1);
});

test('a window lights the ceiling of its room', () => {
  const ceilingBy = (wall: string) =>
    litScene({
      sky: 'day',
      legend: { W: { floor: 0.2, ceiling: 0.9 }, o: { ceilingMaterial: 'sky' } },
      grid: [`...${wall}oooo`, `...${wall}oooo`, '...#oooo', '####oooo'],
    }).on(CEILING, 1, 2, 0.5);
  expect(ceilingBy('#')).toBe(0);
  expect(ceilingBy('W')).toBeGreaterThan(0.2);
});

test('none passes a shut door, and it is the same however the door came to be open', () => {
  const map = { legend, grid: ['..#...', 'L.D...', '..#...'] };
  const open = (room: ReturnType<typeof litScene>, gap: number) => {
    room.state.slots[room.world.things.find(({ kind }) => kind === 'door')!.span.gapSlot] = gap;
  };
  const beyond = (room: ReturnType<typeof litScene>) =>
    [2.125, 2.5, 3, 4].flatMap((x) => [0.625, 1].map((y) => room.floor(x, y)));
  const [slow, sudden] = [litScene(map), litScene(map)];
  expect(Math.max(...beyond(slow), slow.floor(3, 0))).toBe(0);
  for (let tick = 1; tick <= 20; tick++) {
    open(slow, (CELL * tick) / 20);
    slow.state.tick++;
    slow.floorNext(3, 1);
  }
  open(sudden, CELL);
  expect(beyond(slow)).toEqual(beyond(sudden));
  expect(slow.floor(3, 0)).toBeGreaterThan(0.02);
});

test('tiles agree where they meet', () => {
  const { floor } = litScene({
    grid: openGrid(12, 4),
    things: [{ ...lamp, at: [1, 1], radius: 4 }],
  });
  for (const x of [3.5, 7.5]) expect(floor(x - 0.001, 2)).toBeCloseTo(floor(x + 0.001, 2), 1.7);
});

test('less of the sky lights an alley than open ground', () => {
  const shadeIn = (grid: string[]) =>
    litScene({ grid, ceiling: 3, ceilingMaterial: 'sky', sky: 'dusk' }).floor(4, grid.length - 2);
  const alley = shadeIn([...Array(7).fill('#########'), '.........', '#########']);
  expect(alley).toBeGreaterThan(0.2);
  expect(alley).toBeLessThan(0.9 * shadeIn([...openGrid(9, 8), '#########']));
});

test('in shadow at dusk, a wall that faces the sunset is warm, and one that faces away is cool', () => {
  // The yard is too deep for the sun to reach the foot of its walls.
  const yard = { grid: openGrid(5, 5), ceiling: 2.5, ceilingMaterial: 'sky', sky: 'dusk' };
  const { texel } = litScene({ ...yard, ...NO_BOUNCE });
  const warmth = ([red, , blue]: number[]) => red / blue;
  expect(warmth(texel(NORTH, -0.5, 2, 0.75))).toBeGreaterThan(1.2);
  expect(warmth(texel(SOUTH, 4.5, 2, 0.75))).toBeLessThan(0.8);
  // Half a turn through a portal puts the sunset on the other side.
  expect(texel(SOUTH, 4.5, 2, 0.75, 2)).toEqual(texel(NORTH, -0.5, 2, 0.75));
});

test('dim light is lifted and bright light is held down, but full light shows a picture as painted', () => {
  const shown = (ambient: number) => litScene({ grid: openGrid(5, 5), ambient }).floor(2, 2);
  expect(shown(0.2)).toBeCloseTo(0.27, 2);
  expect(shown(1)).toBeCloseTo(1, 2);
  expect(Math.sqrt(4 * levelling(4))).toBeCloseTo(Math.SQRT2);
  expect(Math.sqrt(1e6 * levelling(1e6))).toBeCloseTo(2, 2);
});
