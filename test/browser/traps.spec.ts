import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { Editor } from './support/editor';
import { expect, test } from './support/fixtures';
import { enter, holdUntil, place, waitForPlace } from './support/game';
import { PHONE, UPRIGHT_PHONE } from './support/touch';

/** The exit is behind the player, and a pit ahead. */
const PIT = {
  start: { at: [1, 0], heading: 90 },
  ceiling: 1.5,
  legend: { _: { floor: -1 }, E: { thing: { kind: 'exit' } } },
  grid: ['E.......___'],
};

const TIMED = {
  start: { at: [1, 1], heading: 90 },
  legend: { _: { floor: -1 } },
  grid: ['##########', '#....#...#', '#........#', '#._..#...#', '##########'],
  things: [
    { kind: 'plate', at: [1, 2], timer: 2, targets: 'gate' },
    { kind: 'door', at: [5, 2], name: 'gate' },
    { kind: 'exit', at: [8, 3] },
  ],
};

const notice = (page: Page) => page.getByRole('alert').filter({ hasText: 'cannot be finished' });

async function fallIn(page: Page) {
  await holdUntil(page, 'KeyW', ({ x }) => x >= 9);
  await expect(notice(page)).toContainText('No way leads to the exit at 0,0');
}

async function expectToFinish(page: Page) {
  await waitForPlace(page, ({ x }) => x < 8);
  await expect(notice(page)).toBeHidden();
  await page.keyboard.down('KeyS');
  await expect(page.getByRole('heading', { name: 'Finished' })).toBeVisible();
}

test('a trapped player is told so, keeps the keys, and rewinds to a safe moment', async ({
  page,
  play,
}) => {
  await enter(page, await play(PIT), 'quality=low&scale=0.25');
  await fallIn(page);
  await expect(notice(page).locator(':focus')).toHaveCount(0);
  await holdUntil(page, 'KeyS', ({ x }) => x === 8);
  await page.keyboard.press('KeyR');
  await expectToFinish(page);
});

test('an exported page has hints and the notice', async ({ page }) => {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/pit.json`, JSON.stringify(PIT));
  execFileSync(process.execPath, [process.env.ROOMCAST_COMMAND!, 'export', 'pit.json'], { cwd });
  await enter(page, { address: pathToFileURL(`${cwd}/pit.html`).href }, 'quality=low&scale=0.25');
  await page.keyboard.press('KeyH');
  await expect(page.locator('.toast')).toHaveText('Follow the lights.');
  await fallIn(page);
  await notice(page).getByRole('button', { name: 'Rewind to the last safe moment' }).click();
  await expectToFinish(page);
});

for (const [name, phone] of Object.entries({ wide: PHONE, upright: UPRIGHT_PHONE })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(phone);
    test('the notice fits, and stays closed', async ({ page, play }) => {
      await enter(page, await play(PIT), 'quality=low&scale=0.25');
      await page.locator('canvas.view').tap({ position: { x: 200, y: 150 }, force: true });
      await fallIn(page);
      await expect(notice(page)).toBeInViewport({ ratio: 1 });
      await notice(page).getByRole('button', { name: 'Close' }).tap();
      await holdUntil(page, 'KeyS', ({ x }) => x === 8);
      await expect(notice(page)).toBeHidden();
      expect((await place(page)).x).toBe(8);
    });
  });
}

test('the editor marks a trap, plays the way in, and drops the mark once it is mended', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const editor = await Editor.open(page, TIMED);
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(editor.verdict).toContainText('It has 1 trap.');
  await expect(problems).toContainText('dropped to the floor at 2,3');
  await editor.hover([1, 2]);
  await expect(page.locator('.bench-status')).toContainText(/\d\.\d s to spare/);

  await editor.button('Watch the way into the trap at 2,3');
  await expect(page.getByRole('slider')).toBeVisible();
  await waitForPlace(page, ({ x, y }) => x === 2 && y === 3);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('slider')).toBeHidden();

  await editor.press('b');
  await editor.click([2, 3]);
  await expect(editor.verdict).toContainText('It has no trap.');
  await expect(problems).toHaveText('No problems found.');
});
