import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { readGame } from '../../../src/engine/game/read';
import { LocalStore } from '../../../src/web/platform/storage/local';
import { daysOnOffer } from '../../../src/web/screens/game/days';
import { NO_INPUT } from '../../../src/engine/model/input';
import { RULES_VERSION } from '../../../src/engine/model/rules';
import { holds } from '../../../src/engine/model/state';
import { Recorder } from '../../../src/engine/replay/recorder';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { Seen } from '../../../src/engine/automap/seen';
import {
  hasEnded,
  itemsFor,
  roomsOf,
  roomToContinue,
  unlockedAmong,
} from '../../../src/web/player/game/rooms';
import { noProgress, readProgress, type Best } from '../../../src/web/player/game/save/progress';
import { saveGame } from '../../../src/web/player/game/save/saved-game';
import { resumeGame } from '../../../src/web/player/game/save/resume';
import { ProgressStore } from '../../../src/web/player/game/save/store';
import { importProgress } from '../../../src/web/player/game/save/transfer';
import { packWalk } from '../../../src/web/player/game/save/walk';
import { fakeStorage } from '../../support/fake-storage';

const CAMPAIGN = readGame(readFileSync('maps/campaign/game.json', 'utf8')).doc!;
const ROOMS = roomsOf(CAMPAIGN);
const NO_PROGRESS = noProgress(CAMPAIGN.game);
const storeIn = (storage: () => Storage) =>
  new ProgressStore(CAMPAIGN.game, new LocalStore(storage));
const NAMES = new Map(ROOMS.map(({ id, name }) => [id, name]));
const KEY = 'roomcast-progress';
const MAP = JSON.stringify({ grid: ['....', '....'], things: [{ kind: 'gem', at: [1, 0] }] });
const world = loadMap(MAP).world!;
const best = (ticks: number, gems: number): Best => ({ ticks, gems: [gems, 3], secrets: [0, 1] });

function wander(ticks: number, recorder = new Recorder(world, MAP)) {
  for (let i = 0; i < ticks; i++) {
    recorder.step({ ...NO_INPUT, forward: 100, turn: (i % 70) - 9, jump: Number(i % 97 === 0) });
  }
  return recorder;
}

function resume(save: Parameters<typeof resumeGame>[2], walk: string[]) {
  const game = resumeGame(world, MAP, JSON.parse(JSON.stringify(save)), walk);
  if (typeof game === 'string') throw new Error(game);
  return game;
}

describe('a saved game', () => {
  const played = wander(4000);
  const save = saveGame(played, new Seen());
  const walk = packWalk(played);

  it('comes back with the very same recording', () => {
    expect(walk).toHaveLength(3);
    expect(resume(save, walk).recorder.toText()).toBe(played.toText());
  });

  it.each([[[]], [walk.slice(0, 1)], [['1e99,x,,-4 ?']], [walk.toReversed()]])(
    'continues, and rewinds only to the save, when its recording is lost or wrong (%#)',
    (chunks) => {
      const { recorder } = resume(save, chunks);
      expect(recorder.isWhole).toBe(false);
      wander(9000, recorder).playhead.seek(4100);
      expect(recorder.state.player).toEqual(wander(100, wander(4000)).state.player);
      recorder.playhead.seek(0);
      expect(takeSnapshot(world, recorder.state)).toEqual(save.snapshot);
    },
  );

  it.each([null, { tiles: [7], entrances: [] }, { tiles: [], entrances: [[0.5, 0, 0, 9]] }])(
    'loses only its map to damaged cells: %j',
    (seen) => expect(resume({ ...save, seen }, walk).seen).toBeUndefined(),
  );

  it('is unreadable if it is damaged, in a changed room too', () => {
    const damaged = { ...save, snapshot: { ...(save.snapshot as object), tick: -1 } };
    expect(resumeGame(loadMap('[[0,0]]').world!, '', damaged, walk)).toBe('unreadable');
    expect(resumeGame(world, MAP, { snapshot: 7, seen: null }, walk)).toBe('unreadable');
  });

  it('of the release goes on, with its map, in a room that has changed', () => {
    const stored = readFileSync(join(import.meta.dirname, '../../stored/save-v1.json'), 'utf8');
    const store = storeIn(fakeStorage(JSON.parse(stored)));
    const things = [
      { kind: 'key', color: 'red', at: [0, 1] },
      { kind: 'gem', at: [1, 0] },
      { kind: 'gem', at: [0, 0] },
    ];
    const text = JSON.stringify({ grid: ['.....', '...#.'], start: { at: [4, 1] }, things });
    const changed = loadMap(text).world!;
    const { save } = store.progress.value.rooms.sample;
    const game = resumeGame(changed, text, save!, store.readWalk('sample'));
    if (typeof game === 'string') throw new Error(game);
    expect(takeSnapshot(changed, game.recorder.state)).toMatchObject({
      rules: RULES_VERSION,
      tick: 40,
      gems: 1,
      player: { x: 1999653, y: 15702, heading: 9360 },
      things: { 'gem@1,0,0': { taken: 1 }, 'key@0,1,0': { taken: 0 } },
    });
    expect(game.seen?.has(0, 0, changed.columns[changed.cells[0]].spans[0])).toBe(true);
    wander(100, game.recorder).playhead.seek(0);
    expect(game.recorder.state.tick).toBe(40);
  });
});

describe('the store', () => {
  it('merges the bests of two tabs', () => {
    const storage = fakeStorage();
    const [one, other] = [storeIn(storage), storeIn(storage)];
    one.record('a', { best: best(100, 1) });
    one.record('b', { best: best(500, 0) });
    other.record('a', { best: best(200, 3) });
    const { rooms } = storeIn(storage).progress.value;
    expect([rooms.a.best, rooms.b.best]).toEqual([best(100, 3), best(500, 0)]);
  });

  it.each([
    ['{"format":"roomcast-pro', 'damaged'],
    [JSON.stringify({ ...NO_PROGRESS, rooms: { a: 1 } }), 'damaged'],
    [JSON.stringify({ ...NO_PROGRESS, version: 2 }), 'newer'],
  ])('leaves %s alone, and saves beside it', (text, word) => {
    const items = { [KEY]: text };
    const store = storeIn(fakeStorage(items));
    store.record('a', { best: best(100, 1) });
    expect(store.notice.value).toContain(word);
    expect(items[KEY]).toBe(text);
    expect(storeIn(fakeStorage(items)).progress.value).toEqual(store.progress.value);
  });

  it('gives up recordings before progress, and then says that it is full', () => {
    const store = storeIn(fakeStorage({}, 200));
    store.writeWalk('a', ['1'.repeat(190)]);
    store.record('a', { best: best(100, 1) });
    expect([store.notice.value, store.readWalk('a')]).toEqual([null, []]);
    store.record('b', { best: best(100, 1) });
    expect(store.notice.value).toContain('full');
    expect(Object.keys(store.progress.value.rooms)).toEqual(['a', 'b']);
  });

  it('takes back that it is full once a write has worked', () => {
    const items: Record<string, string> = { other: '1'.repeat(190) };
    const store = storeIn(fakeStorage(items, 250));
    store.record('a', { best: best(100, 1) });
    expect(store.notice.value).toContain('full');
    delete items.other;
    store.record('a', { best: best(90, 1) });
    expect(store.notice.value).toBeNull();
  });

  it('remembers 31 rooms of the day, and offers the last unfinished one past midnight', () => {
    const store = storeIn(fakeStorage());
    store.record('a', { best: best(100, 1) });
    for (let day = 1; day <= 31; day++) store.record(`room-${20261200 + day}`, {});
    store.record('room-20270101', { save: { snapshot: {}, seen: {} } });
    const progress = store.progress.value;
    expect(Object.keys(progress.rooms)).toHaveLength(32);
    expect(Object.keys(progress.rooms).slice(0, 2)).toEqual(['a', 'room-20261202']);
    const namesOn = (day: number) =>
      daysOnOffer(progress, new Date(2027, 0, day)).map(({ name }) => name);
    expect(namesOn(1)).toEqual(['Room of the day']);
    expect(namesOn(2)).toEqual(['Room of the day', 'Room of 2027-01-01']);
  });

  it('reads a file as an editor may save it', () => {
    const text = `\uFEFF${JSON.stringify(NO_PROGRESS, null, 2).replaceAll('\n', '\r\n')}`;
    expect([readProgress(text), readProgress('[[0]]')]).toEqual([NO_PROGRESS, 'foreign']);
  });
});

it('gives the lens to a released save in a room past it', () => {
  const text = JSON.stringify({ grid: ['....'], inventory: { lens: {} } });
  const save = saveGame(wander(10), new Seen());
  const released = {
    format: 'roomcast-progress',
    version: 1,
    rooms: { '06-cistern': { at: 1, save } },
    taught: [],
  };
  const { rooms } = storeIn(fakeStorage({ [KEY]: JSON.stringify(released) })).progress.value;
  const game = resumeGame(loadMap(text).world!, text, rooms['06-cistern'].save!, []);
  expect(typeof game === 'object' && holds(game.recorder.state, 'lens')).toBe(true);
});

describe('importing progress', () => {
  const { id } = ROOMS[0];
  const placeAt = (at: number, tick?: number) =>
    tick ? { at, save: { snapshot: { tick }, seen: {} } } : { at, best: best(100, 1) };

  it.each([
    ['keeps a further place against a newer one', [1, 22_662], [2, 24], null, 22_662],
    ['takes a further, older place if the player agrees', [2, 24], [1, 22_662], true, 22_662],
    ['keeps the nearer place if they do not', [1, 24], [2, 22_662], false, 24],
    ['keeps a place in a room that the file has finished', [1, 500], [2], null, 500],
    ['takes a place where there is none', [1], [2, 500], null, 500],
    ['takes no place from before the room was finished', [2], [1, 500], null, undefined],
  ] as const)('%s', async (_, ours, theirs, answer, tick) => {
    const storage = fakeStorage();
    const store = storeIn(storage);
    store.add({ rooms: { [id]: placeAt(ours[0], ours[1]) }, taught: [] });
    const text = JSON.stringify({ ...NO_PROGRESS, rooms: { [id]: placeAt(theirs[0], theirs[1]) } });
    const ask = vi.fn(async () => answer);
    const outcome = await importProgress(store, { name: 'mine.json', text }, NAMES, ask);
    const { save } = storeIn(storage).progress.value.rooms[id];
    expect(save?.snapshot).toEqual(tick && { tick });
    expect(ask).toHaveBeenCalledTimes(answer === null ? 0 : 1);
    expect(outcome.includes('keep your own')).toBe(Boolean(theirs[1] && tick && tick === ours[1]));
  });

  it("refuses another game's, and keeps its own", async () => {
    const store = storeIn(fakeStorage());
    const text = JSON.stringify({ ...noProgress('another'), rooms: { [id]: placeAt(1) } });
    expect(await importProgress(store, { name: 'mine.json', text }, NAMES)).toMatch(/another game/);
    expect(store.progress.value).toEqual(NO_PROGRESS);
  });
});

describe('the rooms', () => {
  const finished = { at: 1, best: best(100, 1) };
  const [first, second, third] = ROOMS;

  it.each(ROOMS)('$id has a picture', ({ file }) => {
    expect(existsSync(`maps/campaign/${CAMPAIGN.pictures![file]}`)).toBe(true);
  });

  it('unlock in order, and continue where play left off', () => {
    const progress = { ...NO_PROGRESS, rooms: { [first.id]: finished } };
    expect(unlockedAmong(ROOMS, progress)).toEqual([first, second]);
    expect(roomToContinue(ROOMS, progress)).toBe(second);
    const again = { [first.id]: { ...finished, save: { snapshot: {}, seen: {} } } };
    expect(roomToContinue(ROOMS, { ...progress, rooms: again })).toBe(first);
  });

  it('unlock only the branch that was taken', () => {
    const rooms = {
      [first.id]: { at: 1, best: { ...finished.best, branches: true } },
      [third.id]: { at: 2, isNext: true },
    };
    expect(unlockedAmong(ROOMS, { ...NO_PROGRESS, rooms })).toEqual([first, third]);
    expect(roomToContinue(ROOMS, { ...NO_PROGRESS, rooms })).toBe(third);
  });

  // The rooms that were added since have a letter after their number.
  const released = ROOMS.filter(({ id }) => /^\d\d-/.test(id));

  it.each([1, 2, 4, 7, 11, 12])(
    'stay unlocked for a player who finished %i of them in the first release',
    (count) => {
      const rooms = Object.fromEntries(released.slice(0, count).map(({ id }) => [id, finished]));
      const text = JSON.stringify({
        format: 'roomcast-progress',
        version: 1,
        rooms,
        taught: ['keys walk'],
      });
      const progress = storeIn(fakeStorage({ [KEY]: text })).progress.value;
      expect(progress).toMatchObject({ rooms, taught: ['keys walk'] });
      expect(unlockedAmong(ROOMS, progress)).toEqual(
        expect.arrayContaining(released.slice(0, count + 1)),
      );
      for (const room of unlockedAmong(ROOMS, progress).filter(({ id }) => id < '12a')) {
        expect('lens' in (itemsFor(ROOMS, progress, room) ?? {}), room.id).toBe(room.id >= '03');
      }
      expect(hasEnded(ROOMS, progress)).toBe(count === 12);
    },
  );
});
