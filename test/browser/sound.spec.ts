import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { enter, frames, holdUntil, SMALL_WINDOW } from './support/game';
import { Gamepad } from './support/gamepad';

test.use({ viewport: SMALL_WINDOW });

interface Ear {
  /** For each sound that was started, its length in samples. */
  started: number[];
  /** The peak of what has reached the speakers lately. */
  peak: number;
}

declare const ear: Ear;
declare const Howler: { ctx: AudioContext };

/** Runs in the page, and taps whatever is connected to the speakers. */
function listen() {
  const ear: Ear = { started: [], peak: 0 };
  Object.assign(window, { ear });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    // Howler unlocks audio by playing one silent sample.
    if (this.buffer && this.buffer.length > 1) ear.started.push(this.buffer.length);
    start.apply(this, times);
  };
  const connect = AudioNode.prototype.connect as (to: AudioNode) => AudioNode;
  const tapAndConnect = function (this: AudioNode, to: AudioNode) {
    if (to instanceof AudioDestinationNode) {
      const tap = new AnalyserNode(this.context, { fftSize: 16384 });
      const samples = new Float32Array(tap.fftSize);
      connect.call(this, tap);
      setInterval(() => {
        tap.getFloatTimeDomainData(samples);
        ear.peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), ear.peak);
      }, 50);
    }
    return connect.call(this, to);
  };
  Object.assign(AudioNode.prototype, { connect: tapAndConnect });
}

const heard = (page: Page) => page.evaluate(() => ear);
const expectSound = (page: Page) =>
  expect.poll(async () => (await heard(page)).peak).toBeGreaterThan(0.01);

test.beforeEach(({ page }) => page.addInitScript(listen));

test('footsteps sound, but not while muted', async ({ page, play }) => {
  await enter(page, await play({ grid: ['.'.repeat(200)] }));
  await page.keyboard.press('KeyM');
  await holdUntil(page, 'KeyW', ({ x }) => x >= 4);
  expect((await heard(page)).peak).toBe(0);

  await page.keyboard.press('KeyM');
  await page.keyboard.down('KeyW');
  await expectSound(page);
});

test('walking into a wall bumps once, however long one pushes', async ({ page, play }) => {
  await enter(page, await play([[0]]));
  await page.keyboard.press('ShiftLeft');
  await frames(page, 30);
  await page.keyboard.down('KeyW');
  await expectSound(page);
  await frames(page, 40);
  expect((await heard(page)).started).toHaveLength(1);
});

for (const [state, cause] of [
  ['suspended', 'a key'],
  ['interrupted', 'a click'],
  ['interrupted', 'coming back to the page'],
]) {
  test(`sound that was ${state} returns with ${cause}`, async ({ page, play }) => {
    // A stick walks on without a press, which would itself bring the sound back.
    const pad = await Gamepad.attach(page);
    await enter(page, await play({ grid: ['.'.repeat(400)] }), 'quality=low&scale=0.25');
    await pad.walk(1);
    await page.keyboard.press('ShiftLeft');
    await expectSound(page);
    // Howler's own unlocking listens until one press has been heard.
    await page.keyboard.press('ShiftLeft');
    await frames(page, 20);
    await page.evaluate(async (state) => {
      const { ctx } = Howler;
      await ctx.suspend();
      // Only Safari has `interrupted`, so Chromium's name for a stopped device is changed.
      const real = () => Reflect.get(BaseAudioContext.prototype, 'state', ctx);
      Object.defineProperty(ctx, 'state', { get: () => (real() === 'running' ? real() : state) });
      ear.started = [];
    }, state);
    await frames(page, 30);
    expect((await heard(page)).started).toEqual([]);

    if (cause === 'a key') await page.keyboard.press('ShiftLeft');
    else if (cause === 'a click') await page.mouse.click(240, 135);
    else await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(async () => (await heard(page)).started.length).toBeGreaterThan(0);
  });
}
