import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inputsOf } from '../../bench/harness/inputs';
import { expect } from './fixtures';
import { frames, holdUntil, place } from './game';
import { PROJECT } from './site';

export const QUICK = './?quality=low&scale=0.25';
const read = (path: string) => readFileSync(join(PROJECT, path), 'utf8');
export const ROOM_IDS: string[] = JSON.parse(read('maps/campaign/game.json')).rooms.map(
  (name: string) => name.replace('.json', ''),
);

export const roomText = (id: string) => read(`maps/campaign/${id}.json`);

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name }).last();

export const storedProgress = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('roomcast-progress') ?? 'null'));

export const HALL = '01-entrance-hall';

/** Plays or continues the first room, and walks to a row of it. */
export async function setOut(page: Page, y = 4) {
  await page.goto(QUICK);
  await button(page, /^(Play|Continue)/).press('Enter');
  await holdUntil(page, 'KeyW', (at) => at.y >= y);
  await frames(page, 10);
  return place(page);
}

export async function goOn(page: Page) {
  await button(page, 'Continue').press('Enter');
  await expect(page.getByLabel('Cell and heading')).toHaveText(/\d/);
}

export async function leave(page: Page) {
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
}

/** Progress in which so many rooms are finished. */
export function progressAfter(count: number) {
  const best = { ticks: 6000, gems: [1, 3], secrets: [0, 1] };
  const rooms = Object.fromEntries(ROOM_IDS.slice(0, count).map((id) => [id, { at: 1, best }]));
  return { format: 'roomcast-progress', version: 1, game: 'harrow-lodge', rooms, taught: [] };
}

/** Stores progress for the page's first load, and leaves later loads what they find. */
export function seedProgress(page: Page, progress: object) {
  return page.addInitScript(
    (text) => void (localStorage['roomcast-progress'] ??= text),
    JSON.stringify(progress),
  );
}

declare const puppet: { inputs: object[] };

/**
 * Makes replays stand in for the player's hands. As the site is served, `Game.sample` is made to
 * read from a queue, and the clock to run 16 times as fast. Time passes only while the queue lasts.
 */
export async function attachPuppet(page: Page) {
  await page.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    const code = await response.text();
    const body = code
      .replace(/\bsample\(\)\{/g, '$&if(puppet.inputs.length)return puppet.inputs.pop();')
      .replace(/(\badvanceTo\([\w$]+,[\w$]+)=1\)/, '$1=16)');
    await route.fulfill({ response, body });
  });
  await page.addInitScript(() => {
    Object.assign(window, { puppet: { inputs: [] } });
    const waiting = new Map<number, FrameRequestCallback>();
    let [now, requests] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    const frame = () => {
      const isPlaying = puppet.inputs.length > 0;
      setTimeout(frame, isPlaying ? 0 : 30);
      if (isPlaying) now += 250;
      for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
    };
    frame();
  });

  /** Plays a room's committed replay, from its first tick to its end card. */
  return async (id: string) => {
    const inputs = inputsOf(read(`test/replays/campaign/${id}.replay`), roomText(id));
    await page.evaluate((inputs) => void (puppet.inputs = inputs.reverse()), inputs);
    await expect(page.locator('.finished')).toBeVisible({ timeout: 60_000 });
  };
}
