import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures';
import { chooseInMenu, CORRIDOR, drop, enter, expectHueAhead, plainPng } from './support/game';

const RED_WALL = { textures: { mine: 'red.png' }, legend: { R: { wall: 'mine' } }, grid: ['..R'] };

test('an exported page shows the pictures that come with a map, and refuses other formats', async ({
  page,
  play,
}) => {
  await enter(page, await play(CORRIDOR));
  await chooseInMenu(page, 'Share');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a single file' }).click();
  const file = test.info().outputPath('room.html');
  await (await downloading).saveAs(file);
  await page.goto(`${pathToFileURL(file).href}?quality=low`);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.locator('input[type=file]').setInputFiles([
    { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(RED_WALL)) },
    { name: 'red.png', mimeType: 'image/png', buffer: Buffer.from(plainPng([255, 0, 0])) },
  ]);
  await expectHueAhead(page, 'red');
  await drop(page, 'a.csv', '1,0\n0,0');
  await expect(page.getByRole('dialog')).toContainText('opens only Roomcast maps');
});
