import type { Page } from '@playwright/test';
import { COUNT_MS, frameRate } from './frames/presented';
import { measureSite, shipped } from './harness/browser';
import { figure } from './harness/report';
import { median } from './harness/timing';

const ROUNDS = 5;
const WINDOW = { width: 1280, height: 720 };

async function openCloud(page: Page, site: string) {
  await page.goto(`${site}#/lab/cube?shape=cloud&spin=true`);
  await page.locator('.lab-labels span').first().waitFor();
}

export default function lab() {
  return measureSite(shipped().site, async (page) => {
    const site = page.url();
    await page.setViewportSize(WINDOW);
    const rates = { empty: [] as number[], cloud: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      await page.goto('about:blank');
      rates.empty.push(await frameRate(page));
      await openCloud(page, site);
      rates.cloud.push(await frameRate(page));
    }
    const [cloud, empty] = [median(rates.cloud), median(rates.empty)];
    const row = {
      name: `1,000 dots spinning, ${WINDOW.width}x${WINDOW.height}: frames, cube page / empty page`,
      medians: `${figure(cloud)} / ${figure(empty)} a second`,
      value: cloud / empty,
      unit: '×',
      target: { atLeast: 0.95 },
    };
    const note =
      'The cube page is the built one, and draws both of its pictures on every animation frame. ' +
      `Frames are counted for ${COUNT_MS / 1000} s. Medians of ${ROUNDS} rounds, taken in turns.`;
    return { rows: [row], notes: [note] };
  });
}
