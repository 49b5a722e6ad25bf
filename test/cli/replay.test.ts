import { expect, test } from 'vitest';
import { folderWith, ROOM, roomcast } from './support';

const FILES = {
  'room.json': ROOM,
  'short.json': '[[1, 1, 1], [1, 0, 1]]',
  'walks/good.replay': 'map ../room.json\nforward 2\nright 90\nexpect at 3 1\n',
  'walks/bad.replay': 'map ../room.json\nforward 1\nexpect at 3 1\n',
};

test('finds the map from the replay, and says where the walk ended', async () => {
  const file = folderWith(FILES)('walks/good.replay');
  const { code, json } = await roomcast('replay', file, '--json');
  expect(code).toBe(0);
  const end = { ticks: 70, finished: false, at: [3, 1], z: 0, heading: 180, has: [] };
  expect(json()).toEqual([{ file, ok: true, ...end, failure: null }]);
});

test('shows a failed check, and goes on to the next file', async () => {
  const [bad, good] = ['walks/bad.replay', 'walks/good.replay'].map(folderWith(FILES));
  const { code, out } = await roomcast('replay', bad, good);
  expect(code).toBe(1);
  expect(out).toContain(`${bad}:3: failed at tick 20: `);
  expect(out).toContain('  3 | expect at 3 1\n');
  expect(out).toContain(`${good}: ok, 70 ticks, ends at 3,1, heading 180`);
});

test('--map replaces the map that a replay names', async () => {
  const path = folderWith(FILES);
  const run = (map: string) =>
    roomcast('replay', path('walks/good.replay'), '--map', path(map), '--json');
  expect((await run('short.json')).json()[0]).toMatchObject({ ok: false, failure: { line: 4 } });
  expect((await run('gone.json')).json()[0].failure.message).toMatch(/gone\.json.*no such file/);
});
