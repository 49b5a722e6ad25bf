import { readFileSync } from 'node:fs';
import {
  button,
  goOn,
  HALL,
  leave,
  progressAfter,
  setOut,
  storedProgress,
} from './support/campaign';
import { expect, test } from './support/fixtures';
import { chooseInMenu, drop, holdUntil, place, replayInNode, waitForPlace } from './support/game';

test('a reload continues in mid-room, with the whole recording', async ({ page }) => {
  const before = await setOut(page);
  await page.reload();
  await goOn(page);
  expect(await place(page)).toEqual(before);
  await expect(page.locator('.coach')).toBeEmpty();
  expect(await replayInNode(page)).toMatchObject({ ok: true });
  await holdUntil(page, 'KeyR', ({ y }) => y === 2);
});

test('without its recording a game still continues, and says what it lacks', async ({ page }) => {
  const before = await setOut(page);
  await page.addInitScript((id) => localStorage.removeItem(`roomcast-walk:${id}:0`), HALL);
  await page.reload();
  await goOn(page);
  await page.keyboard.press('KeyR', { delay: 800 });
  expect(await place(page)).toEqual(before);
  await page.keyboard.press('KeyV');
  await expect(page.locator('.toast')).toContainText('no replay');
});

test('a room that has changed keeps the place, and one that is damaged all else', async ({
  page,
}) => {
  const before = await setOut(page);
  await leave(page);
  const spoil = async (change: object) => {
    const progress = await storedProgress(page);
    Object.assign(progress.rooms[HALL].save.snapshot, change);
    progress.rooms[HALL].best = progressAfter(1).rooms[HALL].best;
    await page.evaluate(
      (text) => (localStorage['roomcast-progress'] = text),
      JSON.stringify(progress),
    );
    await page.reload();
  };
  await spoil({ fingerprint: 'other' });
  await goOn(page);
  expect(await place(page)).toEqual(before);
  await expect(page.getByRole('alert')).toBeHidden();

  await leave(page);
  await spoil({ player: null });
  await expect(page.getByRole('alert')).toContainText('The Entrance Hall is damaged');
  await button(page, 'Rooms').click();
  await expect(button(page, 'The Entrance Hall')).toContainText('Best 1:40.0');
  await expect(button(page, 'The Linen Closet')).toBeDisabled();
  await button(page, 'The Glass Cabinet').click();
  await expect(page.locator('.room-name')).toContainText('The Glass Cabinet');
});

test('a dropped map plays, from the title or a room, and leaves the save alone', async ({
  page,
}) => {
  const before = await setOut(page);
  for (const from of ['a room', 'the title']) {
    await drop(page, `from ${from}.json`, '[[0], [0], [0]]');
    await waitForPlace(page, ({ x }) => x === 0);
    const { rooms } = await storedProgress(page);
    await holdUntil(page, 'KeyW', ({ y }) => y === 2);
    await page.keyboard.press('Escape');
    await button(page, 'Leave').click();
    expect((await storedProgress(page)).rooms).toEqual(rooms);
  }
  await goOn(page);
  expect(await place(page)).toEqual(before);
});

test('an idle tab never undoes another, and catches up with it', async ({ page, context }) => {
  await setOut(page, 3);
  await page.keyboard.press('Escape');
  const other = await context.newPage();
  const further = await setOut(other, 8);
  await other.keyboard.press('Escape');
  await button(other, 'Resume').waitFor();
  await other.close();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('alert')).toContainText('another tab');
  await waitForPlace(page, ({ y }) => y === further.y);
});

test('progress is exported, and imported where storage is denied', async ({ page }) => {
  const before = await setOut(page);
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
  await button(page, 'Rooms').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export progress').click();
  const text = readFileSync(await (await downloading).path(), 'utf8');

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('does not let the page store');
  await button(page, 'Rooms').click();
  for (const [content, words] of [
    [text.slice(0, 90), 'is damaged'],
    [text, 'has been added'],
  ]) {
    const file = { name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(content) };
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(page.getByRole('status')).toContainText(words);
  }
  await button(page, 'Back').click();
  await goOn(page);
  expect(await place(page)).toEqual(before);
});

test("the solver's route, taken over, finishes a room and sets no time", async ({ page }) => {
  await setOut(page);
  await chooseInMenu(page, 'Solve');
  await page.getByRole('slider').first().waitFor();
  for (const key of ['End', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Take over here').click();
  await expect(page.getByRole('slider')).toHaveCount(0);
  await page.reload();
  await goOn(page);
  await page.keyboard.down('KeyW');
  await expect(page.locator('.finished')).toBeVisible();
  await page.keyboard.up('KeyW');
  await button(page, 'Leave').click();
  await button(page, 'Rooms').click();
  await expect(button(page, 'The Entrance Hall')).toContainText('Finished with help');
  await expect(button(page, 'The Glass Cabinet')).toBeEnabled();
});
