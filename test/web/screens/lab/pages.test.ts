import { expect, test } from 'vitest';
import { startState } from '../../../../src/engine/sim/start';
import { cameraAt } from '../../../../src/engine/cast/camera';
import { describeView } from '../../../../src/engine/cast/describe';
import { PARAMS, pose, project, SHAPES } from '../../../../src/web/screens/lab/cube/model';
import { readQuery, writeQuery } from '../../../../src/web/screens/lab/kit/params';
import {
  DOT,
  FIRST_MATRIX,
  sight,
  targetOf,
  worldOf,
} from '../../../../src/web/screens/lab/room/model';

const cube = (query: string) => readQuery(PARAMS, query);

test('an address holds only what was changed, and reads back the same', () => {
  const settings = { ...cube(''), shape: 'cloud' as const, yaw: 12.5, spin: true };
  expect(writeQuery(PARAMS, settings)).toBe('shape=cloud&yaw=12.5&spin=true');
  expect(cube(writeQuery(PARAMS, settings))).toEqual(settings);
});

test('nonsense in an address gives way, and numbers are brought into range', () => {
  expect(cube('shape=ball&yaw=NaN&pitch=&roll=Infinity&spin=maybe&%=%')).toEqual(cube(''));
  expect(cube('yaw=-1&pitch=359.9999&scale=1e9')).toMatchObject({ yaw: 359, pitch: 0, scale: 1.5 });
});

test('the shapes have the right corners and edges', () => {
  const counts = Object.values(SHAPES).map(({ points, edges }) => [points.length, edges.length]);
  expect(counts).toEqual([
    [4, 4],
    [8, 12],
    [1000, 0],
  ]);
});

test('scrolling shifts all points alike, and the camera does so only in isometric', () => {
  const shifts = (query: string, base = '') => {
    const [before, after] = [pose(cube(base)), pose(cube(`${base}&${query}`))];
    return new Set(
      before.points.map((p) => (project(after, p).x - project(before, p).x).toFixed(6)),
    ).size;
  };
  expect([shifts('scroll=40'), shifts('camera=40'), shifts('camera=40', 'isometric=true')]).toEqual(
    [1, 8, 1],
  );
});

const world = worldOf(FIRST_MATRIX);
const state = startState(world);
const standAt = (x: number, y: number) =>
  cameraAt(world, state, { x, y, z: 0, heading: 21, fov: 80, width: 640, height: 400 })!;
const follow = (camera: ReturnType<typeof standAt>, index: number) =>
  sight(camera, targetOf(FIRST_MATRIX, index, camera));

test("the room's working puts a dot and a wall where the game does", () => {
  const camera = standAt(2, 5);
  const { sprites, columns } = describeView(world, state, camera);
  const dot = follow(camera, FIRST_MATRIX.indexOf(DOT));
  expect(sprites[0].x).toBeCloseTo(dot.pixel!.x, 2);
  expect(sprites[0].y).toBeCloseTo(dot.pixel!.y, 2);
  expect(sprites[0].size).toBeCloseTo(dot.size, 2);
  const { pixel, size } = follow(camera, FIRST_MATRIX.indexOf('2'));
  const wall = columns[Math.floor(pixel!.x)].find(({ surface }) => surface === 'wall')!;
  expect(wall.top).toBeCloseTo(pixel!.y, 0);
  expect(wall.bottom - wall.top).toBeCloseTo(size, 0);
});

test('under a dot, the zero guard keeps its size finite', () => {
  const { depth, base, size } = follow(standAt(4, 3), FIRST_MATRIX.indexOf(DOT));
  expect([depth, size]).toEqual([0, base / 0.01]);
});
