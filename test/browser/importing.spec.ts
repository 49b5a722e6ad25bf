import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { CORRIDOR, drop, enter, place, waitForPlace } from './support/game';

test.use({
  viewport: { width: 800, height: 600 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+KeyV');
}

test('a pasted array plays at once, and says where it came from', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await paste(page, 'int map[3][4] = {\n{1,1,1,1}, // top\n{1,1,1,0},\n{1,1,1,0}};');
  await waitForPlace(page, ({ x, y, heading }) => x === 3 && y === 1 && heading === 180);
  await expect(page.getByRole('alert')).toContainText('Imported from an array.');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('where values are ambiguous, the author chooses over a live plan', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await drop(page, '<b>a</b>.cpp', '"10001"\n"1   1"\n"1   1"\n"11111"');
  const dialog = page.getByRole('dialog', { name: 'Import <b>a</b>.cpp' });
  await expect(dialog).toContainText('5 by 4 cells, 14 walls');
  await dialog.getByRole('checkbox', { name: '0' }).check();
  await expect(dialog).toContainText('5 by 4 cells, 11 walls');
  await dialog.getByRole('button', { name: 'Import' }).press('Enter');
  await waitForPlace(page, ({ x, y }) => x === 1 && y === 0);
});

test('a hexagonal map is refused by name, and the open room is kept', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  const before = await place(page);
  await drop(page, 'hex.tmx', '<map orientation="hexagonal"><layer name="walls"/></map>');
  await expect(page.getByRole('dialog')).toContainText('hexagonal');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await place(page)).toEqual(before);
});

test('an imported map takes a style in one click', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await paste(page, 'int map[3][4] = {\n{1,1,1,1},\n{1,1,1,0},\n{1,1,1,0}};');
  await waitForPlace(page, ({ x, y }) => x === 3 && y === 1);
  await page.keyboard.press('Escape');
  const style = page.getByRole('button', { name: 'Style: crypt' });
  await style.waitFor();
  await style.click();
  await expect(style).toBeHidden();
  // The menu closes once more when the styled room has loaded.
  await expect(async () => {
    if (!(await style.isVisible())) await page.keyboard.press('Escape');
    const [download] = await Promise.all([
      page.waitForEvent('download', { timeout: 5000 }),
      page.getByRole('button', { name: 'Download recording' }).click({ timeout: 5000 }),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('"style": "crypt"');
  }).toPass();
});
