import { expect, test, vi } from 'vitest';
import { playScore, setRoomMusic } from '../../../../src/web/platform/audio/score';
import { builtInSound } from '../../../../src/web/platform/audio/sounds';
import { hasDrawn } from '../../../../src/web/platform/render/quality';
import { store } from '../../../../src/web/platform/settings/settings';

vi.mock('../../../../src/web/platform/audio/device', () => ({
  runningDevice: () => ({ context }),
}));
vi.mock('../../../../src/web/platform/audio/clips', () => ({
  clipOf: ({ key }) => ({ buffer: key, start: 0, end: 100, loudness: 0.02 }),
}));

// Enough of Web Audio to see what plays, how loudly, and from where in its file.
const context = {
  get currentTime() {
    return Date.now() / 1000;
  },
};
const playing = new Map<string, { gain: { value: number } }>();
const offsets = new Map<string, number>();
vi.stubGlobal('GainNode', function () {
  const gain = { value: 1, setTargetAtTime: (value: number) => (gain.value = value) };
  return { gain, connect() {} };
});
vi.stubGlobal('AudioBufferSourceNode', function (_, { buffer }) {
  return {
    context,
    connect: (gain) => (playing.set(buffer, gain), gain),
    start: (_, offset) => offsets.set(buffer, offset),
    stop: () => playing.delete(buffer),
  };
});

function after(ms: number) {
  vi.advanceTimersByTime(ms);
  return Object.fromEntries([...playing].map(([name, { gain }]) => [name, gain.value]));
}
const about = (volume: number) => expect.closeTo(volume, 1);

test('a score waits for the first frame, cross-fades, and follows its own volume', () => {
  vi.useFakeTimers();
  store.change({ musicVolume: 1, effectsVolume: 0 });
  playScore(builtInSound('score-house'));
  expect(after(1000)).toEqual({});
  hasDrawn.value = true;
  expect(after(3000)).toEqual({ 'score-house': 1 });
  playScore(builtInSound('score-cellars'));
  expect(after(1250)).toEqual({ 'score-house': about(0.5), 'score-cellars': about(0.5) });
  store.change({ musicVolume: 0.4 });
  expect(after(2000)).toEqual({ 'score-cellars': 0.4 });
  playScore(null);
  expect(after(3000)).toEqual({});
  expect(vi.getTimerCount()).toBe(0);
});

test("a room's music takes the score's place, and the score goes on from where it faded out", () => {
  playScore(builtInSound('score-observatory'));
  after(20_000);
  setRoomMusic(builtInSound('score-house'));
  expect(Object.keys(after(30_000))).toEqual(['score-house']);
  setRoomMusic(null);
  expect(Object.keys(after(3000))).toEqual(['score-observatory']);
  expect(offsets.get('score-observatory')).toBeCloseTo(22.5, 0);
});
