import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  button,
  cards,
  downloaded,
  expectSaved,
  nameField,
  openEditor,
  pickFile,
} from './support/drafts';
import { expect, test } from './support/fixtures';
import { drop } from './support/game';

test.use({ viewport: { width: 1200, height: 700 } });

const HTML = '<img src=x onerror=alert(1)>';

function failWrites(page: Page, name: string) {
  return page.evaluate((name) => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', name);
    };
  }, name);
}

async function titles(page: Page) {
  await button(page, 'My rooms').click();
  await cards(page).first().waitFor();
  const found = await cards(page).locator('strong').allTextContents();
  await button(page, 'Close').click();
  await expect(page.locator('.my-rooms')).toHaveCount(0);
  return found.sort();
}

test('a change survives a reload that comes before it is stored', async ({ page }) => {
  await openEditor(page);
  await nameField(page).fill('First');
  await expectSaved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () =>
      Object.create(IDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await nameField(page).press('!');
  await expect(page.locator('.saved-state')).toHaveText('Saving…');
  await page.reload();
  await expect(nameField(page)).toHaveValue('First!');
  await button(page, 'New').click();
  await expect(nameField(page)).toHaveValue('');
  expect(await titles(page)).toEqual(['First!']);
  await openEditor(page);
  await expect(nameField(page)).toHaveValue('First!');
});

test('a second tab follows, and forks when it could not', async ({ page, context }) => {
  await openEditor(page);
  await nameField(page).fill('One');
  await expectSaved(page);
  const other = await context.newPage();
  await other.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await openEditor(other);
  await nameField(page).fill('Two');
  await expect(nameField(other)).toHaveValue('Two');
  await nameField(other).fill('Theirs');
  await expectSaved(other);
  await nameField(page).fill('Mine');
  await expect(page.getByText('yours goes on as a copy')).toBeVisible();
  expect(await titles(page)).toEqual(['Mine', 'Theirs']);
});

test('a link opens one new draft, and a cut one none', async ({ page }) => {
  const payload = deflateSync('{"name":"Sent","grid":["..."]}').toString('base64url');
  await openEditor(page);
  await nameField(page).fill('Mine');
  await openEditor(page, `/v1/${payload}`);
  await expect(nameField(page)).toHaveValue('Sent');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Sent');
  await openEditor(page, `/v1/${payload.slice(0, -6)}`);
  await expect(page.locator('.file-notices')).toContainText(/cut|damaged/);
  expect(await titles(page)).toEqual(['Mine', 'Sent']);
});

test('rooms are duplicated, deleted and brought back, with names as text', async ({ page }) => {
  await openEditor(page);
  await pickFile(page, `${HTML}.json`, '[[0, 0]]');
  await button(page, 'My rooms').click();
  await button(page, 'Duplicate').click();
  await expect(cards(page).locator('strong')).toHaveText([`${HTML}.json`, `${HTML}.json`]);
  await button(page, 'Delete').last().click();
  await expect(cards(page)).toHaveCount(1);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(cards(page)).toHaveCount(2);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('full storage is told, the file offered and leaving guarded', async ({ page }) => {
  await openEditor(page);
  await failWrites(page, 'QuotaExceededError');
  await nameField(page).pressSequentially('Big');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await downloaded(page, 'Download the file')).toContain('"Big"');
  await button(page, 'New').click();
  expect(await titles(page)).toEqual(['Big']);
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).accept();
});

test('the editor works where storage is denied', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  });
  await openEditor(page);
  await nameField(page).fill('Private');
  await expect(page.getByRole('alert')).toContainText('does not let the page store');
  expect(await downloaded(page)).toContain('"Private"');
});

test('a draft from the first release opens, beside a damaged one', async ({ page }) => {
  const sample = JSON.parse(
    readFileSync(new URL('../stored/draft-v1.json', import.meta.url), 'utf8'),
  );
  await openEditor(page);
  await page.evaluate(async (sample) => {
    const opening = indexedDB.open('roomcast');
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    store.put(sample, ['drafts', 'old']);
    store.put({ ...sample, value: { text: 7 } }, ['drafts', 'bad']);
    await new Promise((done) => (store.transaction.oncomplete = done));
  }, sample);
  await openEditor(page);
  await expect(nameField(page)).toHaveValue('Old cellar');
  await expect(page.getByText('One stored room is damaged')).toBeVisible();
  expect(await downloaded(page)).toBe(sample.value.text);
});

test('a dropped map is one undo step, and a refused one changes nothing', async ({ page }) => {
  await openEditor(page);
  await nameField(page).fill('Mine');
  await nameField(page).blur();
  const before = await downloaded(page);
  await drop(page, 'bad.json', '{"grid": [');
  await button(page, 'Close').click();
  expect(await downloaded(page)).toBe(before);
  await drop(page, 'a.json', '[[0, 0]]');
  await expect(page.getByText('The room it replaced is in My rooms.')).toBeVisible();
  expect(await downloaded(page)).toBe('[[0, 0]]');
  expect(await titles(page)).toEqual(['Mine', 'a.json']);
  await page.keyboard.press('Control+z');
  expect(await downloaded(page)).toBe(before);
});

test('a paste outside a field imports a map, with its notes', async ({ page }) => {
  await openEditor(page);
  await nameField(page).fill('int map[3][3] = {{1,1,1},{1,0,1},{1,1,1}};');
  for (const key of ['a', 'x', 'v']) await page.keyboard.press(`Control+${key}`);
  await expect(nameField(page)).toHaveValue(/^int map/);
  await nameField(page).blur();
  await page.keyboard.press('Control+v');
  await expect(page.locator('.file-notices')).toContainText('Imported from');
  expect(JSON.parse(await downloaded(page)).grid[1]).toEqual([1, 0, 1]);
});

test('text that is still in an inspector field survives a reload', async ({ page }) => {
  await openEditor(page);
  await nameField(page).fill('Mine');
  await expectSaved(page);
  const ceiling = page
    .getByRole('region', { name: 'Inspector' })
    .getByLabel('Ceiling', { exact: true });
  await ceiling.pressSequentially('1.5');
  await expect.soft(page.locator('.saved-state')).not.toHaveText(/^Saved/);
  await page.reload();
  await expect(ceiling).toHaveValue('1.5');

  await ceiling.fill('high');
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).accept();
});

test('a room that another tab deletes is kept while it is open', async ({ page, context }) => {
  await openEditor(page);
  await nameField(page).fill('Mine');
  await expectSaved(page);
  const other = await context.newPage();
  await openEditor(other, '/new');
  await button(other, 'My rooms').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.locator('.file-notices')).toContainText('saved again');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Mine');
});

test('a dropped map downloads under its own name, until it is undone', async ({ page }) => {
  const fileName = async () => {
    const downloading = page.waitForEvent('download');
    await button(page, 'Download').click();
    return (await downloading).suggestedFilename();
  };
  await openEditor(page);
  await pickFile(page, 'first.json', '[[0]]');
  await drop(page, 'second.json', '[[0, 0]]');
  await expect(page.getByText('The room it replaced is in My rooms.')).toBeVisible();
  expect(await fileName()).toBe('second.json');
  await page.keyboard.press('Control+z');
  expect(await fileName()).toBe('first.json');
});

test('a failure to list the rooms is taken back once they are listed', async ({ page }) => {
  await page.addInitScript(() => {
    const { getAllKeys } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAllKeys = () => {
      IDBObjectStore.prototype.getAllKeys = getAllKeys;
      throw new DOMException('', 'UnknownError');
    };
  });
  await openEditor(page);
  await expect(page.locator('.file-notices')).toContainText('damaged');
  await button(page, 'My rooms').click();
  await expect(page.locator('.file-notices')).toHaveText('');
});
