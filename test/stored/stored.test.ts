// Each sample is what some release wrote. Never change one: a new version adds its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadMap } from '../../src/engine/map/load';
import { payloadAfterVersion, readLink } from '../../src/engine/share/link';
import { resumeGame } from '../../src/web/player/game/save/resume';
import { ProgressStore } from '../../src/web/player/game/save/store';
import { savedRoomSchema } from '../../src/web/screens/editor/files/drafts';
import { LocalStore } from '../../src/web/platform/storage/local';
import { SettingsStore } from '../../src/web/platform/settings/store';
import { roomcast } from '../cli/support';
import { fakeStorage } from '../support/fake-storage';
import { gemsHeld } from '../../src/engine/things/gem';

const pathOf = (name: string) => join(import.meta.dirname, name);
const sample = (name: string) => readFileSync(pathOf(name), 'utf8');
const openLink = (name: string) => readLink(payloadAfterVersion(sample(name).trim().slice(3)));

test('a map', () => {
  const { world, problems } = loadMap(sample('map-v1.json'));
  expect(problems).toEqual([]);
  expect(world!.things.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['door', 'exit', 'key']),
  );
});

test.each(['script-v1.replay', 'recording-v1.replay'])('%s', async (name) => {
  const { json } = await roomcast('replay', pathOf(name), '--json');
  expect(json()).toMatchObject([{ ok: true, finished: true }]);
});

test('links', async () => {
  expect(await openLink('link-v1.txt')).toEqual({
    map: '{ "name": "Pinned", "grid": ["..E"], "legend": { "E": { "thing": { "kind": "exit" } } } }',
    replay: 'rules 1\nforward 2\nexpect finished\n',
  });
  expect(await openLink('matrix-link-v1.txt')).toEqual({
    map: '[\n  [ 1,  0, 16],\n  [ 0,  0,  2]\n]\n',
  });
});

test.each(['game-v1.json', 'game-v1.zip', 'game-link-v1.txt'])('%s', async (name) => {
  const { json } = await roomcast(
    'replay',
    pathOf('steps-v1.replay'),
    '--map',
    pathOf(name),
    '--json',
  );
  expect(json()).toMatchObject([{ ok: true, finished: true }]);
});

test("a game's progress", () => {
  const storage = new LocalStore(fakeStorage(JSON.parse(sample('game-progress-v1.json'))));
  const { rooms } = new ProgressStore('the-lens', storage, 'roomcast-game:the-lens:').progress
    .value;
  expect(rooms.tower.items).toEqual({ lens: { count: 1, label: 'brass lens', picture: 'lens' } });
});

test('a save', () => {
  const map = JSON.stringify({ grid: ['....', '....'], things: [{ kind: 'gem', at: [1, 0] }] });
  const world = loadMap(map).world!;
  const store = new ProgressStore(
    'harrow-lodge',
    new LocalStore(fakeStorage(JSON.parse(sample('save-v1.json')))),
  );
  const { save, best } = store.progress.value.rooms.sample;
  const game = resumeGame(world, map, save!, store.readWalk('sample'));
  if (typeof game === 'string') throw new Error(game);
  const { recorder, seen } = game;
  expect([recorder.isWhole, recorder.state.tick, gemsHeld(recorder.state)]).toEqual([true, 40, 1]);
  expect(seen?.has(0, 0, world.columns[world.cells[0]].spans[0])).toBe(true);
  expect(best).toEqual({ ticks: 900, gems: [2, 3], secrets: [0, 1] });
});

// The browser's tests also open it from IndexedDB.
test('a draft', () => {
  const draft = savedRoomSchema.parse(JSON.parse(sample('draft-v1.json')).value);
  expect(loadMap(draft.text).world?.name).toBe('Old cellar');
});

test.each(['settings-v1.json', 'settings-buttons-v1.json'])('%s', (name) => {
  const text = sample(name);
  const store = new SettingsStore(fakeStorage({ 'roomcast-settings': text }));
  expect({ version: 1, ...store.current.value }).toMatchObject(JSON.parse(text));
});
