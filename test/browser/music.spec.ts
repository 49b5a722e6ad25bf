import type { Page } from '@playwright/test';
import { effectOf, RATE, seamBend } from '../assets/listening';
import { QUICK } from './support/campaign';
import { expect, test } from './support/fixtures';
import { frames, SMALL_WINDOW } from './support/game';

test.use({ viewport: SMALL_WINDOW });

declare const started: AudioBufferSourceNode[];

function listen() {
  Object.assign(window, { started: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    started.push(this);
    start.apply(this, times);
  };
}

/** Knows a sound by its length. A first try may come before the sound has loaded. */
async function expectSound(page: Page, name: string, cause: () => Promise<unknown>) {
  const seconds = (await effectOf(name)).length / RATE;
  await expect(async () => {
    await cause();
    const lengths = await page.evaluate(() => started.map(({ buffer }) => buffer?.duration));
    expect(lengths, name).toContainEqual(expect.closeTo(seconds, 3));
  }).toPass({ timeout: 20_000 });
}

test('menus, hints and rewinding sound, over a score that loops with no click', async ({
  page,
}) => {
  await page.addInitScript(listen);
  await page.goto(QUICK);
  await expectSound(page, 'ui-move', () => page.keyboard.press('ArrowDown'));
  await page
    .getByRole('button', { name: /^(Play|Begin)/ })
    .first()
    .press('Enter');
  await expectSound(page, 'ui-select', () => frames(page, 1));
  await expectSound(page, 'score-house', () => frames(page, 1));
  await expectSound(page, 'hint', () => page.keyboard.press('KeyH'));
  await expectSound(page, 'rewind', async () => {
    await page.keyboard.press('KeyW', { delay: 500 });
    await page.keyboard.press('KeyR', { delay: 500 });
  });

  const seam = await page.evaluate(async () => {
    const { buffer, loopStart, loopEnd } = started.find(
      ({ loop, buffer }) => loop && buffer!.duration > 40,
    )!;
    const context = new OfflineAudioContext(1, 400, buffer!.sampleRate);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
    source.connect(context.destination);
    source.start(0, loopEnd - 200 / context.sampleRate);
    const samples = [...(await context.startRendering()).getChannelData(0)];
    return {
      seconds: loopEnd - loopStart,
      ends: [...samples.slice(200), ...samples.slice(0, 200)],
    };
  });
  expect(seam.seconds).toBe(144);
  expect(seam.ends).not.toContain(0);
  expect(seamBend(Float32Array.from(seam.ends))).toBeLessThanOrEqual(1.2);
});
