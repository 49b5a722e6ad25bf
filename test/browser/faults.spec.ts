// Lost graphics, missing files and denied storage. Others are beside the features that they strike.
import type { Locator, Page } from '@playwright/test';
import { button, progressAfter, QUICK, seedProgress, storedProgress } from './support/campaign';
import { downloaded, expectSaved, nameField, openEditor, pickFile } from './support/drafts';
import { expect, test } from './support/fixtures';
import {
  chooseInMenu,
  CORRIDOR,
  drop,
  enter,
  enterFinished,
  holdUntil,
  place,
  waitForPlace,
} from './support/game';

const WAY_OUT = { ...CORRIDOR, things: [{ kind: 'exit', at: [6, 1] }] };

const withhold = (page: Page, files: RegExp) => page.context().route(files, (it) => it.abort());
const told = (page: Page, words: string | RegExp) =>
  expect(page.getByText(words).first()).toBeVisible();

async function expectToTurn(page: Page) {
  const before = await place(page);
  await holdUntil(page, 'ArrowRight', ({ heading }) => heading !== before.heading);
}

test.describe('after a lost context', () => {
  async function expectPictureBack(page: Page, canvas: Locator, notice?: RegExp) {
    const shot = async () => (await canvas.screenshot()).toString('base64');
    let before = '';
    await expect.poll(async () => before === (before = await shot())).toBe(true);
    const context = await canvas.evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
    await context.evaluate((context) => context.loseContext());
    await expect.poll(async () => (await shot()) === before).toBe(false);
    if (notice) await told(page, notice);
    await context.evaluate((context) => context.restoreContext());
    await expect.poll(async () => (await shot()) === before).toBe(true);
  }

  test("the editor's view comes back, and the room is kept", async ({ page }) => {
    await page.setViewportSize({ width: 1200, height: 700 });
    await openEditor(page);
    await pickFile(page, 'a.json', JSON.stringify(CORRIDOR));
    await expectPictureBack(page, page.locator('.bench-view canvas'), /graphics/);
    expect(await downloaded(page)).toBe(JSON.stringify(CORRIDOR));
  });

  test("the lab's figure says so, and comes back", async ({ page }) => {
    await page.goto('./#/lab/room');
    await expectPictureBack(page, page.locator('.lab canvas').first(), /graphics/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('with no built-in picture or sky, the room plays and names them', async ({ page, play }) => {
  await withhold(page, /\.png$|\/dusk-.*\.webp$/);
  await enter(page, await play({ ...WAY_OUT, wall: 'brick', ceilingMaterial: 'sky', sky: 'dusk' }));
  await expect(page.getByRole('alert')).toContainText('brick could not be loaded');
  await expect(page.getByRole('alert')).toContainText('dusk sky could not be loaded');
  await holdUntil(page, 'KeyW', ({ x }) => x > 1);
});

test('the game plays where the audio device cannot be opened', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException('No device', 'InvalidStateError'));
    AudioContext.prototype.resume = refuse;
    // Howler does not catch that refusal, which does no more than reach the console.
    addEventListener('unhandledrejection', (event) => {
      if (event.reason.message === 'No device') event.preventDefault();
    });
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' });
  });
  await page.goto(QUICK);
  await button(page, 'Play').click();
  await expectToTurn(page);
});

test('a damaged save is told and kept, and the game plays', async ({ page }) => {
  await page.addInitScript(() => void (localStorage['roomcast-progress'] ??= '{"format":"room'));
  await page.goto(QUICK);
  await told(page, /damaged/);
  await button(page, 'Play').click();
  await expectToTurn(page);
  expect(await page.evaluate(() => localStorage['roomcast-progress'])).toBe('{"format":"room');
});

test('a key pressed just as a refusal is closed reaches the game', async ({ page, play }) => {
  await enter(page, await play(WAY_OUT));
  await withhold(page, /import-dialog.*\.js$/);
  await drop(page, 'a.csv', '1,0\n0,0');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Close' })
    .evaluate((close: HTMLElement) => {
      close.click();
      close.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight', bubbles: true }));
    });
  await waitForPlace(page, ({ heading }) => heading !== 90);
});

test.describe('a part that will not load is named', () => {
  test('in a room, whose walk goes on', async ({ page, play }) => {
    await enterFinished(page, await play(WAY_OUT), 'quality=low&scale=1');
    await holdUntil(page, 'ArrowRight', ({ heading }) => heading !== 90);
    await withhold(page, /\.js$/);

    await chooseInMenu(page, 'Settings');
    await told(page, 'The settings could not be loaded');
    await button(page, 'Close').click();
    await button(page, 'Resume').click();
    for (const [name, words] of [
      ['Watch', 'The viewer could not be loaded'],
      ['Solve', 'The solver could not be loaded'],
      ['Hint', 'The hint could not be loaded'],
    ]) {
      await chooseInMenu(page, name);
      await told(page, words);
    }
    await drop(page, 'a.replay', 'forward 1');
    await told(page, 'a.replay cannot be played');
    await drop(page, 'a.csv', '1,0\n0,0');
    await told(page, 'The importer could not be loaded');
    await button(page, 'Close').click();
    expect((await place(page)).heading).not.toBe(90);
    await expectToTurn(page);
  });

  test('in the campaign, whose progress is kept', async ({ page }) => {
    await seedProgress(page, progressAfter(3));
    await withhold(page, /(daily-worker|02-glass-cabinet)-.*\.js(on)?$/);
    await page.goto(QUICK);
    await button(page, 'Room of the day').click();
    await told(page, 'Room of the day could not be loaded');
    await button(page, 'Rooms').click();
    await button(page, /Glass Cabinet/).click();
    await told(page, 'Glass Cabinet could not be loaded');
    await page.keyboard.press('Escape');
    await button(page, 'Continue').click();
    await expectToTurn(page);
    expect((await storedProgress(page)).rooms).toMatchObject(progressAfter(3).rooms);
  });

  test('in the editor, whose room is kept', async ({ page }) => {
    await page.setViewportSize({ width: 1200, height: 700 });
    await withhold(page, /\/(code-editor|worker)-.*\.js$/);
    await openEditor(page);
    await pickFile(page, 'a.json', JSON.stringify(WAY_OUT));
    await told(page, 'The text view could not be loaded');
    await told(page, 'The solver could not be loaded');
    await nameField(page).fill('Kept');
    await nameField(page).blur();
    await expectSaved(page);
    expect(JSON.parse(await downloaded(page))).toEqual({ ...WAY_OUT, name: 'Kept' });
  });

  test('for a whole screen, which opens when tried again', async ({ page }) => {
    await page.goto('./#/lab/turner');
    await page.locator('.lab canvas').first().waitFor();
    await withhold(page, /\.js(on)?$/);
    for (const hash of ['#/lab/cube', '#/v1/eJzjVTI0SFcwMDBSAgAJdgHM', '#/', '#/edit']) {
      await page.evaluate((hash) => {
        document.querySelector('.load-failure')?.setAttribute('hidden', '');
        location.hash = hash;
      }, hash);
      await page.locator('.load-failure:not([hidden])').waitFor();
    }
    await page.context().unroute(/\.js(on)?$/);
    await button(page, 'Try again').click();
    await nameField(page).waitFor();
  });
});

test('an exported page that cannot be fetched is told, and the link is still given', async ({
  page,
  play,
}) => {
  await enter(page, await play(WAY_OUT));
  await withhold(page, /\/player[^/]*$/);
  await chooseInMenu(page, 'Share');
  await button(page, 'Download a single file').click();
  await told(page, 'The player could not be fetched');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#\/v1\//);
});
