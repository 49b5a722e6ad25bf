import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { CORRIDOR, enter, frames, holdUntil, picture, place, view } from './support/game';

const QUICK = 'quality=low&scale=0.25';
const button = (page: Page, name: string | RegExp) =>
  page.getByRole('dialog', { name: 'Settings' }).getByRole('button', { name });

async function inSettings(page: Page, part: string, change: () => Promise<unknown>) {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await button(page, part).click();
  await change();
  await button(page, 'Done').click();
  await page.getByRole('button', { name: 'Resume' }).click();
}

test('a rebound key lasts over a reload, and Ctrl is refused', async ({ page, play }) => {
  const room = await play(CORRIDOR);
  await enter(page, room, QUICK);
  await inSettings(page, 'Keys', async () => {
    await button(page, 'Walk forward, key 1').click();
    await page.keyboard.press('ControlLeft');
    await expect(page.getByText('The browser needs that key')).toBeVisible();
    await page.keyboard.press('KeyC');
    await expect(page.getByText('“Crouch” had it, and now is W.')).toBeVisible();
    await page.keyboard.press('ArrowDown');
    await expect(button(page, 'Walk back, key 1')).toBeFocused();
    await page.keyboard.press('KeyL');
  });
  await enter(page, room, QUICK);
  await page.keyboard.down('KeyW');
  await frames(page, 30);
  await page.keyboard.up('KeyW');
  expect((await place(page)).x).toBe(1);
  await holdUntil(page, 'KeyC', ({ x }) => x >= 3);
  expect(await page.evaluate(() => localStorage['roomcast-settings'])).not.toContain('classic');
});

test('brightness is in the picture, and a second tab follows', async ({ page, context, play }) => {
  const room = await play(CORRIDOR);
  await enter(page, room, QUICK);
  const light = async () => (await picture(page)).pixels.flat().reduce((sum, part) => sum + part);
  const before = await light();
  const other = await context.newPage();
  await enter(other, room, QUICK);
  await inSettings(other, 'Picture', async () => {
    await other.getByLabel('Brightness').fill('1.5');
    await other.getByRole('checkbox', { name: 'Minimap' }).uncheck();
  });
  await other.close();
  await expect(page.locator('.minimap')).toBeHidden();
  expect((await light()) / before).toBeGreaterThan(1.3);
});

test('captions point to a sound round a corner, with the sound off', async ({ page, play }) => {
  const map = {
    start: { at: [1, 1], heading: 0 },
    grid: ['######', '#....#', '####.#', '######'],
    things: [{ kind: 'sound', sound: 'music-box', at: [4, 2] }],
  };
  await enter(page, await play(map), QUICK);
  await inSettings(page, 'Sound', async () => {
    await page.getByLabel('Captions, with direction').check();
    await page.getByRole('checkbox', { name: 'Mute' }).check();
  });
  const lines = page.getByRole('list', { name: 'Captions' }).getByRole('listitem');
  await expect(lines).toHaveText(['A music box plays right, near']);
  await page.keyboard.down('ArrowRight');
  await expect(lines).toHaveText([/plays (ahead )?left, near/]);
});

test('reduced motion follows the system', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR), QUICK);
  await expect(page.locator('html')).not.toHaveClass('reduced-motion');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveClass('reduced-motion');
});

test('slow frames lower the scale, unless the address fixes it', async ({ page, play }) => {
  // Each frame takes as long as its pixels would on a very slow renderer.
  await page.addInitScript(() => {
    const linger = () => {
      const until =
        performance.now() + (document.querySelector<HTMLCanvasElement>('.view')?.width ?? 0) / 8;
      while (performance.now() < until);
      requestAnimationFrame(linger);
    };
    linger();
  });
  const room = await play(CORRIDOR);
  const width = () => view(page).evaluate((canvas: HTMLCanvasElement) => canvas.width);
  await enter(page, room, '');
  await expect.poll(width).toBeLessThan(400);
  await enter(page, room, 'scale=1');
  await frames(page, 20);
  expect(await width()).toBe(800);
});
