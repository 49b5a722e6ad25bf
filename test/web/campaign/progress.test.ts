import { describe, expect, it } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { NO_INPUT } from '../../../src/engine/model/input';
import { Recorder } from '../../../src/engine/replay/recorder';
import { takeSnapshot } from '../../../src/engine/replay/snapshot';
import { Seen } from '../../../src/engine/view/plan/seen';
import { isUnlocked, ROOMS, roomToContinue } from '../../../src/web/campaign/rooms';
import { NO_PROGRESS, readProgress, type Best } from '../../../src/web/campaign/save/progress';
import { resumeGame, saveGame } from '../../../src/web/campaign/save/saved-game';
import { ProgressStore } from '../../../src/web/campaign/save/store';
import { packWalk } from '../../../src/web/campaign/save/walk';
import { fakeStorage } from '../../support/fake-storage';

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

  it('tells a changed room from damage', () => {
    expect(resumeGame(loadMap('[[0,0]]').world!, '', save, walk)).toBe('changed');
    expect(resumeGame(world, MAP, { snapshot: 7, seen: null }, walk)).toBe('unreadable');
  });
});

describe('the store', () => {
  it('merges the bests of two tabs', () => {
    const storage = fakeStorage();
    const [one, other] = [new ProgressStore(storage), new ProgressStore(storage)];
    one.record('a', { best: best(100, 1) });
    one.record('b', { best: best(500, 0) });
    other.record('a', { best: best(200, 3) });
    const { rooms } = new ProgressStore(storage).progress.value;
    expect([rooms.a.best, rooms.b.best]).toEqual([best(100, 3), best(500, 0)]);
  });

  it.each([
    ['{"format":"roomcast-pro', 'damaged'],
    [JSON.stringify({ ...NO_PROGRESS, rooms: { a: 1 } }), 'damaged'],
    [JSON.stringify({ ...NO_PROGRESS, version: 2 }), 'newer'],
  ])('leaves %s alone, and saves beside it', (text, word) => {
    const items = { [KEY]: text };
    const store = new ProgressStore(fakeStorage(items));
    store.record('a', { best: best(100, 1) });
    expect(store.notice.value).toContain(word);
    expect(items[KEY]).toBe(text);
    expect(new ProgressStore(fakeStorage(items)).progress.value).toEqual(store.progress.value);
  });

  it('gives up recordings before progress, and then says that it is full', () => {
    const store = new ProgressStore(fakeStorage({}, 200));
    store.writeWalk('a', ['1'.repeat(190)]);
    store.record('a', { best: best(100, 1) });
    expect([store.notice.value, store.readWalk('a')]).toEqual([null, []]);
    store.record('b', { best: best(100, 1) });
    expect(store.notice.value).toContain('full');
    expect(Object.keys(store.progress.value.rooms)).toEqual(['a', 'b']);
  });

  it('reads a file as an editor may save it', () => {
    const text = `\uFEFF${JSON.stringify(NO_PROGRESS, null, 2).replaceAll('\n', '\r\n')}`;
    expect([readProgress(text), readProgress('[[0]]')]).toEqual([NO_PROGRESS, 'foreign']);
  });
});

describe('the rooms', () => {
  it.each(ROOMS)('$id has a picture, and the name that its map gives', async (room) => {
    const { name } = loadMap(await room.load()).world!;
    expect(room.name).toBe(name);
    expect(room.picture).toContain(room.id);
  });

  it('unlock in order, and continue where play left off', () => {
    const [first, second] = ROOMS;
    const finished = { at: 1, best: best(100, 1) };
    const progress = { ...NO_PROGRESS, rooms: { [first.id]: finished } };
    expect(ROOMS.filter((room) => isUnlocked(room, progress))).toEqual([first, second]);
    expect(roomToContinue(progress)).toBe(second);
    const again = { [first.id]: { ...finished, save: { snapshot: {}, seen: {} } } };
    expect(roomToContinue({ ...progress, rooms: again })).toBe(first);
  });
});
