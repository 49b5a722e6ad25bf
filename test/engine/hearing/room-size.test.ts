import { expect, test } from 'vitest';
import { cameraAt } from '../../../src/engine/cast/camera';
import { RoomSize } from '../../../src/engine/hearing/room-size';
import { Walker } from '../sim/walker';

const open = (width, depth = width) => Array(depth).fill('.'.repeat(width));

function earIn(map) {
  const { world, state } = new Walker({ floorMaterial: 'stone', ...map });
  const size = new RoomSize(world);
  const standAt = (x, y) =>
    cameraAt(world, state, { x, y, z: 0, heading: 0, fov: 80, width: 8, height: 8 })!;
  const at = (x, y) => {
    size.measure(standAt(x, y), state.slots);
    return { seconds: size.seconds, enclosure: size.enclosure };
  };
  return { world, state, size, standAt, at };
}

test('a closet rings briefly, a room longer, and a hall for seconds', () => {
  expect(earIn({ grid: open(1) }).at(0, 0).seconds).toBeLessThan(0.3);
  expect(earIn({ grid: open(5) }).at(2, 2).seconds).toBeCloseTo(0.65, 1);
  expect(earIn({ grid: open(21), ceiling: 4 }).at(10, 10).seconds).toBeGreaterThan(2.4);
});

test('a hall is still large from beside its wall, and a long passage is not', () => {
  const hall = earIn({ grid: open(15), ceiling: 3 });
  expect(hall.at(0, 7).seconds).toBeGreaterThan(0.8 * hall.at(7, 7).seconds);
  expect(earIn({ grid: open(60, 1) }).at(30, 0).seconds).toBeLessThan(0.5);
});

test('a soft floor shortens the echo, and the sky takes most of it away', () => {
  const { seconds, enclosure } = earIn({ grid: open(9) }).at(4, 4);
  expect(enclosure).toBe(1);
  expect(earIn({ grid: open(9), floorMaterial: 'grass' }).at(4, 4).seconds).toBeLessThan(
    0.7 * seconds,
  );
  expect(earIn({ grid: open(9), ceilingMaterial: 'sky' }).at(4, 4).enclosure).toBeLessThan(0.15);
});

test('a shut door and a thin wall bound a room', () => {
  const closet = earIn({ grid: open(1) }).at(0, 0).seconds;
  const grid = ['##.........', '.D.........', '##.........'];
  const { world, state, at } = earIn({ grid, legend: { D: { thing: { kind: 'door' } } } });
  const shut = at(0, 1).seconds;
  expect(shut).toBeLessThan(1.3 * closet);
  const door = at(1.3, 1).seconds;
  state.slots[world.things[0].span.gapSlot] = 1e6;
  expect(at(1.3, 1).seconds).toBeGreaterThan(door);

  const ring = { form: 'ring', at: [7, 7], radius: 1 };
  expect(earIn({ grid: open(15), shapes: [ring] }).at(7, 7).seconds).toBeLessThan(0.4);
});

test('the answer changes by degrees on a walk from a passage into a hall', () => {
  const grid = open(15).map((row, y) => (y === 7 ? '.....' : '#####') + row);
  const { state, size, standAt, at } = earIn({ grid, ceiling: 3 });
  const seconds = [at(0, 7).seconds];
  for (let x = 0; x < 12; x += 0.08) {
    size.update(standAt(x, 7), state.slots);
    seconds.push(size.seconds);
  }
  expect(seconds.at(-1)).toBeGreaterThan(3 * seconds[0]);
  const steps = seconds.slice(1).map((next, i) => Math.abs(next - seconds[i]));
  expect(Math.max(...steps)).toBeLessThan(seconds.at(-1)! / 5);
});
