import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FollowedRoom } from '../../src/cli/serve/followed-room';
import { readRoomFiles, type RoomPaths } from '../../src/cli/serve/room-files';
import { folderWith } from './support';

async function follow(paths: RoomPaths) {
  const onWatchError = (error: unknown) => expect.unreachable(String(error));
  const room = await FollowedRoom.open(await readRoomFiles(paths), { onSave() {}, onWatchError });
  onTestFinished(() => room.close());
  let latest: object;
  room.subscribe((news) => (latest = news));
  return (news: object) => vi.waitFor(() => expect(latest).toMatchObject(news), 10_000);
}

test('a replay is followed to whichever map it names', async () => {
  const path = folderWith({ 'a.replay': 'map one.json', 'one.json': '[[0]]', 'maps/x': '' });
  const hears = await follow({ replay: path('a.replay') });
  await hears({ text: '[[0]]', replay: { name: 'a.replay', text: 'map one.json' } });
  writeFileSync(path('a.replay'), 'map maps/two.json');
  await hears({ name: 'two.json', error: 'There is no such file.' });
  writeFileSync(path('maps/two.json'), '[[0, 0]]');
  await hears({ name: 'two.json', text: '[[0, 0]]' });
  writeFileSync(path('a.replay'), '| [[0, 1]]\nwait 1');
  await hears({ name: 'a.replay', text: '[[0, 1]]' });
  writeFileSync(path('a.replay'), 'wait 1');
  await hears({ error: expect.stringContaining('names no map') });
});

test("a map that is given takes the place of the replay's own", async () => {
  const path = folderWith({ 'a.replay': '| [[0, 1]]', 'one.json': '[[0]]' });
  const hears = await follow({ map: path('one.json'), replay: path('a.replay') });
  await hears({ name: 'one.json', text: '[[0]]', replay: { text: '| [[0, 1]]' } });
});

test('a replay opens the level that it names, unless another is asked for', async () => {
  const levels =
    'level1 = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]\nlevel2 = [[2, 2, 2], [2, 0, 2], [2, 2, 2]]';
  const path = folderWith({ 'a.replay': 'map all.py\nlevel 2\nwait 1', 'all.py': levels });
  const replay = path('a.replay');
  const corner = async (paths: RoomPaths) =>
    (await readRoomFiles(paths)).map.doc?.storeys[0].grid[0][0];
  expect(await corner({ replay })).toBe(2);
  expect(await corner({ replay, map: path('all.py') })).toBe(2);
  expect(await corner({ replay, level: 1 })).toBe(1);
});
