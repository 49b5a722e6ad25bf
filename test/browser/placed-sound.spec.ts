import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { drop, enter, frames, holdUntil, SMALL_WINDOW } from './support/game';

test.use({ viewport: SMALL_WINDOW });

declare const ears: { loops: Set<unknown>; power(): number[] };

/** Runs in the page, and taps each speaker. */
function listen() {
  const loops = new Set();
  const taps: AnalyserNode[] = [];
  const power = () =>
    taps.map((tap) => {
      const samples = new Float32Array(tap.fftSize);
      tap.getFloatTimeDomainData(samples);
      return samples.reduce((sum, sample) => sum + sample * sample, 0);
    });
  Object.assign(window, { ears: { loops, power } });
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.loop) loops.add(this);
    start.apply(this, times);
  };
  AudioBufferSourceNode.prototype.stop = function (...times) {
    loops.delete(this);
    stop.apply(this, times);
  };
  const connect = AudioNode.prototype.connect as (to: AudioNode, output?: number) => AudioNode;
  const tapAndConnect = function (this: AudioNode, to: AudioNode) {
    // Howler also connects a silent sample straight to the speakers, to unlock them.
    if (this instanceof GainNode && to instanceof AudioDestinationNode) {
      const splitter = connect.call(this, new ChannelSplitterNode(this.context));
      for (const ear of [0, 1]) {
        taps[ear] = new AnalyserNode(this.context, { fftSize: 16384 });
        connect.call(splitter, taps[ear], ear);
      }
    }
    return connect.call(this, to);
  };
  Object.assign(AudioNode.prototype, { connect: tapAndConnect });
}

const loops = (page: Page) => page.evaluate(() => ears.loops.size);
const louderEar = async (page: Page) => {
  const [left, right] = await page.evaluate(() => ears.power());
  return left > 1.5 * right ? 'left' : right > 1.5 * left ? 'right' : 'neither';
};

const FOUNTAIN = {
  grid: ['...'],
  ambience: 'cellar',
  start: { at: [0, 0], heading: 0 },
  things: [{ kind: 'sound', sound: 'water', at: [2, 0] }],
};

test.beforeEach(({ page }) => page.addInitScript(listen));

test('a hum is in the ear that is turned to it', async ({ page, play }) => {
  await enter(page, await play({ ...FOUNTAIN, ambience: 'none' }));
  await page.keyboard.press('ShiftLeft');
  await expect.poll(() => louderEar(page)).toBe('right');
  await holdUntil(page, 'ArrowRight', ({ heading }) => heading > 140);
  await expect.poll(() => louderEar(page)).toBe('left');
});

test('a room loads only its own loops, which stop with the tab or the room', async ({
  page,
  play,
}) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await enter(page, await play(FOUNTAIN));
  await page.keyboard.press('ShiftLeft');
  await expect.poll(() => loops(page)).toBe(2);
  expect(loaded.filter((url) => /(loop|ambience|door)-.*\.mp3/.test(url))).toHaveLength(2);

  const whileHidden = await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return ears.loops.size;
  });
  expect(whileHidden).toBe(0);
  await expect.poll(() => loops(page)).toBe(2);
  await drop(page, 'quiet.json', '[[0]]');
  await expect.poll(() => loops(page)).toBe(0);
});

test('play goes on when no sound will load', async ({ page, play }) => {
  await page.route('**/*.mp3', (route) => route.fulfill({ status: 404 }));
  await enter(page, await play({ ...FOUNTAIN, start: { at: [0, 0], heading: 90 } }));
  await holdUntil(page, 'KeyW', ({ x }) => x === 2);
  await frames(page, 10);
  expect(await loops(page)).toBe(0);
});

test('play goes on in a browser with no Web Audio', async ({ page, play }) => {
  await page.addInitScript(() => Object.assign(window, { AudioContext: undefined }));
  await enter(page, await play({ ...FOUNTAIN, start: { at: [0, 0], heading: 90 } }));
  await holdUntil(page, 'KeyW', ({ x }) => x === 2);
  expect(await loops(page)).toBe(0);
});
