import { expect, test } from 'vitest';
import { folderWith, ROOM, roomcast, roomcastOn } from './support';

const STOREYS = JSON.stringify({ storeys: [{ grid: ['..#.'] }, { grid: ['....'] }] });

const MERGED = JSON.stringify({ storeys: [{ grid: ['..'] }, { z: 1, grid: ['..'] }] });

const mapFile = (text: string) => folderWith({ 'map.json': text })('map.json');

async function wallAhead(map: string, ...options: string[]) {
  const { json } = await roomcast('view', mapFile(map), '--size=9x9', '--json', ...options);
  expect(json().columns).toHaveLength(9);
  return json().columns[4].find(({ surface }) => surface === 'wall');
}

test.each([
  [ROOM, '', 2.5, [4, 1]],
  [ROOM, '--heading 180', 1.5, [1, 3]],
  [ROOM, '--at 3,2 --heading -90', 0.5, [2, 2]],
  [ROOM, '--at 3.45,1 --heading 450', 0.05, [4, 1]],
  [STOREYS, '--at -0.25,0 --heading 90', 1.75, [2, 0]],
  [STOREYS, '--at 0,0,1 --heading 90', 3.5, [4, 0]],
  [MERGED, '--at 0,0,1 --heading 90', 1.5, [2, 0]],
  [STOREYS, '--at 2,0 --heading 90', 1.5, [4, 0]],
])('case %#: looks from where it is told to', async (map, options, depth, cell) => {
  const wall = await wallAhead(map, ...options.split(' ').filter(Boolean));
  expect(wall).toMatchObject({ depth: expect.closeTo(depth, 5), cell });
});

test('looks from where a replay ends, and fails if the replay does', async () => {
  const at = folderWith({
    'walk.replay': '| [[0, 0, 0, 0]]\nforward 2\n',
    'wrong.replay': '| [[0, 0, 0, 0]]\nexpect at 2 0\n',
  });
  const { json } = await roomcast('view', '--from', at('walk.replay'), '--size=9x9', '--json');
  const wall = json().columns[4].find(({ surface }) => surface === 'wall');
  expect(wall).toMatchObject({ depth: expect.closeTo(1.5, 1), cell: [4, 0] });
  const { code, err } = await roomcast('view', '--from', at('wrong.replay'));
  expect([code, err]).toEqual([1, expect.stringContaining('wrong.replay:2')]);
});

test('sizes a wall by the field of view', async () => {
  const { top, bottom } = await wallAhead(ROOM, '--fov', '90');
  expect(bottom - top).toBeCloseTo(4.5 / 2.5);
});

test.each([
  ['2,2', 'inside the wall at 2,2'],
  ['9,1', 'outside the map'],
  ['1,1,3', 'storey 0'],
])('says why it cannot stand at %s', async (at, reason) => {
  const { code, err } = await roomcast('view', mapFile(ROOM), '--at', at);
  expect(code).toBe(2);
  expect(err).toContain(reason);
});

test('prints only JSON for a faulty map', async () => {
  const { code, json } = await roomcast('view', mapFile('[[0, 0], [0]]'), '--json');
  expect(code).toBe(1);
  expect(json()).toMatchObject({ columns: [], sprites: [], problems: [{ severity: 'error' }] });
});

test('fits the terminal, in colour only where that is wanted', async () => {
  const file = mapFile(ROOM);
  const screen = { isTTY: true, columns: 30, rows: 11 };
  expect((await roomcastOn(screen, {}, 'view', file)).out).toContain('\x1b[38;2;');
  const plain = await roomcastOn(screen, { NO_COLOR: '1' }, 'view', file);
  expect(plain.out).toMatch(/^(\P{Cc}{30}\n){10}$/u);
  expect((await roomcast('view', file)).out).toMatch(/^(\P{Cc}{80}\n){24}$/u);
});
