import { expect, test, vi } from 'vitest';
import { playScore } from '../../../../src/web/platform/audio/score';
import { hasDrawn } from '../../../../src/web/platform/render/quality';
import { store } from '../../../../src/web/platform/settings/settings';

const volumes = vi.hoisted(() => new Map<string, number>());
vi.mock('../../../../src/web/platform/audio/sound-bank', () => ({
  readySound: (name: string) => ({
    play: () => 1,
    loop() {},
    playing: () => volumes.has(name),
    volume: (volume: number) => volumes.set(name, volume),
    stop: () => volumes.delete(name),
  }),
}));

test('a score waits for the first frame, cross-fades, and follows its own volume', () => {
  vi.useFakeTimers();
  const after = (ms: number) => (vi.advanceTimersByTime(ms), Object.fromEntries(volumes));
  const about = (volume: number) => expect.closeTo(volume, 1);
  store.change({ musicVolume: 1, effectsVolume: 0 });
  playScore('house');
  expect(after(1000)).toEqual({});
  hasDrawn.value = true;
  expect(after(3000)).toEqual({ 'score-house': 1 });
  playScore('cellars');
  expect(after(1250)).toEqual({ 'score-house': about(0.5), 'score-cellars': about(0.5) });
  store.change({ musicVolume: 0.4 });
  expect(after(2000)).toEqual({ 'score-cellars': 0.4 });
  playScore(null);
  expect(after(3000)).toEqual({});
  expect(vi.getTimerCount()).toBe(0);
});
