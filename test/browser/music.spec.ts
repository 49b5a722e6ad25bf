import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { samplesOf } from '../assets/listening';
import { QUICK } from './support/campaign';
import { expect, test } from './support/fixtures';
import { frames, SMALL_WINDOW } from './support/game';
import { PROJECT } from './support/site';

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
  const file = readFileSync(join(PROJECT, `assets/sounds/${name}.wav`));
  const seconds = samplesOf(file).length / file.readUInt32LE(24);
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

  const seam = await page.evaluate(() => {
    const score = started.find(({ loop, buffer }) => loop && buffer!.duration > 40)!;
    const samples = score.buffer!.getChannelData(0);
    return Math.abs(samples[0] - samples.at(-1)!);
  });
  expect(seam).toBeLessThan(0.001);
});
