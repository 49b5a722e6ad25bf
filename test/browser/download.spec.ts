import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { STYLE_NAMES } from '../../src/engine/map/styles';
import { DOWNLOAD_BUDGET, measureDownload } from './support/download';
import { expect, test } from './support/fixtures';
import { enter, hue, picture, plainPng } from './support/game';
import { PROJECT } from './support/site';

async function expectWithinBudget(page: Page, address: string) {
  const { files, script, all } = await measureDownload(page, address);
  const list = files.map((file) => `${file.bytes} ${file.address}`).join('\n');
  expect(script, list).toBeLessThanOrEqual(DOWNLOAD_BUDGET.script);
  expect(all, list).toBeLessThanOrEqual(DOWNLOAD_BUDGET.all);
  expect(list).toMatch(/\.png/);
  expect(list).not.toMatch(/howler|\.mp3/);
}

test('the title draws after a small download', ({ page }) => expectWithinBudget(page, './'));

test('so does a served room', async ({ page, play }) => {
  const map = readFileSync(join(PROJECT, 'maps/campaign/01-entrance-hall.json'), 'utf8');
  await expectWithinBudget(page, (await play(map)).address);
});

for (const [feature, fields] of Object.entries({
  'a key, a door and a lamp': {
    things: [
      { kind: 'key', color: 'red', at: [4, 4] },
      { kind: 'door', needs: 'red', axis: 'x', at: [4, 2] },
      { kind: 'lamp', at: [2, 2] },
    ],
  },
  'a style': { style: 'manor' },
  shapes: { shapes: [{ form: 'column', at: [4, 2] }] },
  furniture: { things: [{ kind: 'prop', picture: 'desk', at: [4, 2] }] },
  'every style, and a prism that is not convex': {
    areas: STYLE_NAMES.map((style, x) => ({ style, from: [x, 0], to: [x, 8] })),
    shapes: [
      {
        form: 'prism',
        points: [
          [3, 1],
          [5, 1],
          [4, 2],
          [5, 3],
          [3, 3],
        ],
      },
    ],
  },
  'a crate and a beam': {
    things: [
      { kind: 'crate', at: [4, 4] },
      { kind: 'beam', at: [0, 2], toward: 'east' },
    ],
  },
})) {
  test(`so does a room with ${feature}`, async ({ page, play }) => {
    const map = { grid: Array(9).fill('.'.repeat(9)), start: { at: [4, 6] }, ...fields };
    await expectWithinBudget(page, (await play(map)).address);
  });
}

test('a key pressed before the menus have come opens them when they do', async ({ page, play }) => {
  let send!: () => void;
  const sent = new Promise<void>((resolve) => (send = resolve));
  await page.route(/\/overlay-.*\.js$/, (route) => sent.then(() => route.continue()));
  const asked = page.waitForRequest(/\/overlay-.*\.js$/);
  await page.goto((await play({ grid: ['...'] })).address);
  await asked;
  await page.keyboard.press('Escape');
  send();
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
});

test('a room plays before its sky has come, and shows it then, even if paused', async ({
  page,
  play,
}) => {
  let send!: () => void;
  const sent = new Promise<void>((resolve) => (send = resolve));
  await page.route(/\/dusk-.*\.webp$/, async (route) => {
    await sent;
    await route.fulfill({ contentType: 'image/png', body: Buffer.from(plainPng([0, 255, 0])) });
  });
  const grid = Array(9).fill('.'.repeat(9));
  await enter(
    page,
    await play({ grid, start: { at: [4, 4] }, ceilingMaterial: 'sky', sky: 'dusk' }),
  );
  await page.getByRole('button', { name: 'Menu' }).click();
  const overhead = async () => hue((await picture(page)).at(400, 5));
  expect(await overhead()).toBe('other');
  send();
  await expect.poll(overhead).toBe('green');
});
