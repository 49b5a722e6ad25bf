import { expect, test, vi } from 'vitest';
import { clipOf } from '../../../../src/web/platform/audio/clips';

const RATE = 48_000;
// A file's one byte is its length in minutes. One of 0 cannot be decoded, and one of 2 gives NaN.
vi.mock('../../../../src/web/platform/audio/device', () => ({
  openSound: async () => ({
    context: {
      async decodeAudioData(bytes: ArrayBuffer) {
        const duration = 60 * new Uint8Array(bytes)[0];
        if (duration === 0) throw new Error('Unable to decode');
        const getChannelData = () => Float32Array.of(duration === 120 ? NaN : 0);
        return {
          duration,
          length: duration * RATE,
          sampleRate: RATE,
          numberOfChannels: 2,
          getChannelData,
        };
      },
    },
  }),
}));
vi.useFakeTimers();

const own = (key: string, minutes: number) => ({
  key,
  kind: 'own' as const,
  read: vi.fn(async () => Uint8Array.of(minutes)),
  onDamaged: vi.fn(),
});

/** Asks for some sounds each second, and names those that are ready at the end. */
async function wanted(seconds: number, ...sounds: ReturnType<typeof own>[]) {
  for (let i = 0; i < seconds; i++) {
    sounds.forEach(clipOf);
    await vi.advanceTimersByTimeAsync(1000);
  }
  return sounds.filter(clipOf).map(({ key }) => key);
}

test('a long sound is kept while it is wanted, and let go afterwards', async () => {
  const song = own('song', 3);
  expect(await wanted(60, song)).toEqual(['song']);
  expect(song.read).toHaveBeenCalledTimes(1);
  await wanted(16);
  expect(vi.getTimerCount()).toBe(0);
  expect(await wanted(1, song)).toEqual(['song']);
  expect(song.read).toHaveBeenCalledTimes(2);
  await wanted(16);
});

test('past the limit of memory, a sound waits until another has been let go', async () => {
  const [a, b, c] = ['a', 'b', 'c'].map((key) => own(key, 8));
  expect(await wanted(30, a, b, c)).toEqual(['a', 'b']);
  expect(await wanted(17, b, c)).toEqual(['b', 'c']);
  await wanted(16);
});

test.each([0, 2])('damaged sound %d is reported once, and holds up no other', async (minutes) => {
  const broken = own(`broken ${minutes}`, minutes);
  expect(await wanted(5, broken, own('whole', 1))).toEqual(['whole']);
  expect(broken.onDamaged).toHaveBeenCalledTimes(1);
});
