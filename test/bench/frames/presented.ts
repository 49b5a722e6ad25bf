import type { Page } from '@playwright/test';
import { FULL_HD, measurePage } from '../harness/browser';
import { figure } from '../harness/report';
import { whileServed } from '../harness/served';
import { median } from '../harness/timing';
import { PLAIN } from './scenes';

const ROUNDS = 9;
const WARM_UP_MS = 1000;
export const COUNT_MS = 2000;

export default function presented() {
  return whileServed(PLAIN.map, (gamePage) =>
    measurePage(new URL('page', import.meta.url), async (page) => {
      const quadPage = page.url();
      const rates = { quad: [] as number[], game: [] as number[] };
      for (let round = 0; round < ROUNDS; round++) {
        await page.goto(quadPage);
        await page.evaluate((all) => window.showQuad(...all), [PLAIN, FULL_HD] as const);
        rates.quad.push(await frameRate(page));

        await page.goto(`${gamePage}?quality=low&scale=1`);
        await page
          .getByLabel('Cell and heading')
          .filter({ hasText: /\d/ })
          .waitFor({ state: 'attached' });
        await page.keyboard.down('ArrowRight');
        rates.game.push(await frameRate(page));
        await page.keyboard.up('ArrowRight');
      }
      await page.goto(quadPage);
      const [game, quad] = [median(rates.game), median(rates.quad)];
      const row = {
        name: 'plain, low, 1920x1080: frames presented, game page / quad page',
        medians: `${figure(game)} / ${figure(quad)} a second`,
        value: game / quad,
        unit: '×',
        target: { atLeast: 0.85 },
      };
      const note =
        'The game is `roomcast play` with its HUD and minimap, and a turning key held. Animation ' +
        `frames are counted for ${COUNT_MS / 1000} s. Medians of ${ROUNDS} rounds, taken in turns.`;
      return { rows: [row], notes: [note] };
    }),
  );
}

export async function frameRate(page: Page) {
  await page.waitForTimeout(WARM_UP_MS);
  return page.evaluate(async (duration) => {
    const start = await new Promise(requestAnimationFrame);
    for (let frames = 1; ; frames++) {
      const elapsed = (await new Promise(requestAnimationFrame)) - start;
      if (elapsed >= duration) return (1000 * frames) / elapsed;
    }
  }, COUNT_MS);
}
