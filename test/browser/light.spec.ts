import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { enter, frames, picture } from './support/game';

test.use({ viewport: { width: 320, height: 200 } });

/** The mean red of a patch in the middle of the view, below the crosshair. */
async function redAhead(page: Page) {
  const { width, height, at } = await picture(page);
  const reds = [...Array(100).keys()].map(
    (i) => at((width >> 1) - 5 + (i % 10), (height >> 1) + 10 + Math.floor(i / 10))[0],
  );
  return reds.reduce((sum, red) => sum + red) / reds.length;
}

for (const quality of ['medium', 'high']) {
  test(`firelight wavers on ${quality}, and reduced motion stills it`, async ({ page, play }) => {
    test.slow();
    const room = await play({
      start: { at: [1, 0], heading: 90 },
      ambient: 0,
      wall: 'plaster',
      grid: ['...'],
      things: [{ kind: 'lamp', style: 'brazier', at: [0, 0], radius: 12 }],
    });
    const swing = async () => {
      const reds = [];
      for (let i = 0; i < 3; i++) {
        await frames(page, 4);
        reds.push(await redAhead(page));
      }
      return Math.max(...reds) - Math.min(...reds);
    };
    await enter(page, room, `quality=${quality}&scale=1`);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect.poll(swing, { timeout: 30_000 }).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect.poll(swing, { timeout: 30_000 }).toBeGreaterThan(2);
  });
}
