import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { expect, test } from './support/fixtures';
import { CORRIDOR, enter, waitForPlace } from './support/game';

test.use({
  viewport: { width: 800, height: 600 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

const room = (name: string, x: number) =>
  JSON.stringify({ name, start: { at: [x, 1] }, grid: ['........', '........'], things: [] });

const CELLAR = `{ "name": "Cellar", "start": { "at": [7, 1] }, // Under the hall.
  "legend": { "a": { "floor": 0.25 } }, "storeys": [{ "grid": ["#aa.....", "#......."] }] }`;

function dropFiles(page: Page, files: Record<string, string | Uint8Array>) {
  return page.evaluate(
    (entries) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of entries)
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      const init = { dataTransfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new DragEvent('drop', init));
    },
    Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
  );
}

test('of several files the author chooses one, and then a level', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await dropFiles(page, {
    'one.json': room('One', 5),
    'house.json': `[${room('Hall', 6)}, ${CELLAR}]`,
  });
  await page.getByRole('dialog').getByRole('button', { name: 'house.json' }).click();
  const dialog = page.getByRole('dialog', { name: 'Import house.json' });
  await expect(dialog).toContainText('first of 2 levels');
  await dialog.getByLabel('Level').selectOption('Cellar');
  await expect(dialog).toContainText('8 by 2 cells, 2 walls');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await waitForPlace(page, ({ x, y }) => x === 7 && y === 1);
});

test('a photograph is called binary, and UTF-16 and a PNG are maps', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await dropFiles(page, { 'a.jpg': Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF\0', 'latin1') });
  await expect(page.getByRole('dialog')).toContainText('a binary file');
  await page.keyboard.press('Escape');

  await dropFiles(page, { 'a.json': Buffer.from(`\ufeff${room('Café', 6)}`, 'utf16le') });
  await waitForPlace(page, ({ x, y }) => x === 6 && y === 1);

  const data = Uint8Array.from('00000' + '00110' + '00110' + '00000', (bit) => Number(bit) * 255);
  await dropFiles(page, { 'a.png': encode({ width: 5, height: 4, channels: 1, data }) });
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await waitForPlace(page, ({ x, y }) => x >= 2 && x <= 3 && y >= 1 && y <= 2);
});

test('a map is pasted from a chat, or as a link', async ({ page, play }) => {
  const paste = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+KeyV');
  };
  await enter(page, await play(CORRIDOR));
  await paste(
    `Here's one:\n\`\`\`js\nconst map = ${room('A', 6).replace(/"(\w+)":/g, '$1:')};\n\`\`\``,
  );
  await waitForPlace(page, ({ x, y }) => x === 6 && y === 1);
  await paste(`https://example.org/${readFileSync('test/stored/link-v1.txt', 'utf8')}`);
  await expect(page.getByRole('alert')).toContainText('Imported from a link.');
});
