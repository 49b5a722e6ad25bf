// Nothing of the player's is replaced without a question, and nothing on the page says what is not so.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import {
  attachPuppet,
  button,
  goOn,
  HALL,
  leave,
  progressAfter,
  QUICK,
  ROOM_IDS,
  seedProgress,
  setOut,
  storedProgress,
} from './support/campaign';
import { expect, test } from './support/fixtures';
import {
  chooseInMenu,
  CORRIDOR,
  drop,
  embeddedPng,
  enter,
  expectHueAhead,
  frames,
  holdUntil,
  place,
  waitForPlace,
  type Color,
} from './support/game';

test.use({ viewport: { width: 640, height: 480 } });

const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const savedHall = async (page: Page) => (await storedProgress(page)).rooms[HALL].save;
const comeBack = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));
const roomcast = (...words: string[]) =>
  execFileSync(process.execPath, [process.env.ROOMCAST_COMMAND!, ...words], { encoding: 'utf8' });
const replayIn = (map: object) => `| ${JSON.stringify(map)}\nwait 5`;

async function recordingOf(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.keyboard.press('KeyP');
  return readFileSync(await (await downloading).path(), 'utf8');
}

async function takeOverAtStart(page: Page) {
  await timeline(page).waitFor();
  for (const key of ['End', 'Home', 'Enter']) await page.keyboard.press(key);
}

test.describe('taking over', () => {
  test('leaves the saved place alone until the player agrees', async ({ page }) => {
    const before = await setOut(page);
    await page.keyboard.press('KeyV');
    await takeOverAtStart(page);
    await page.reload();
    await goOn(page);
    expect(await place(page)).toEqual(before);

    await chooseInMenu(page, 'Solve');
    await takeOverAtStart(page);
    await expect(button(page, 'Keep my place')).toBeFocused();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await expect(timeline(page)).toBeHidden();
    await waitForPlace(page, ({ y }) => y === before.y);
  });

  test('keeps the automap', async ({ page }) => {
    await setOut(page, 6);
    await holdUntil(page, 'ArrowRight', ({ heading }) => heading > 260);
    await page.keyboard.press('KeyV');
    await takeOverAtStart(page);
    await button(page, 'Take over here').click();
    await waitForPlace(page, ({ y }) => y === 2);
    await leave(page);
    const taken = await savedHall(page);
    await button(page, 'Continue').press('Enter');
    await chooseInMenu(page, 'Restart');
    await button(page, 'Start over').click();
    await holdUntil(page, 'KeyW', ({ y }) => y > 2);
    await leave(page);
    const size = ({ seen }: { seen: object }) => JSON.stringify(seen).length;
    expect(taken.snapshot.tick).toBeLessThan(200);
    expect(size(taken)).toBeGreaterThan(size(await savedHall(page)));
  });
});

test.describe('two tabs', () => {
  test('one that has run on idle takes the later save, and never writes over it', async ({
    page,
    context,
  }) => {
    await setOut(page, 3);
    await expect
      .poll(async () => (await storedProgress(page))?.rooms[HALL]?.save.snapshot.player.cellY)
      .toBeGreaterThan(2);
    const other = await context.newPage();
    const further = await setOut(other, 8);
    await leave(other);
    await other.close();
    await frames(page, 5);
    await comeBack(page);
    await expect(page.getByRole('alert')).toContainText('caught up');
    await waitForPlace(page, ({ y }) => y === further.y);
    expect((await savedHall(page)).snapshot.player.cellY).toBe(further.y);
  });

  test('a room finished in one leads on in the other', async ({ page, context }) => {
    await setOut(page, 3);
    await page.keyboard.press('Escape');
    await button(page, 'Resume').waitFor();
    const other = await context.newPage();
    const playThrough = await attachPuppet(other);
    await other.goto('./?quality=low&scale=0.05');
    await button(other, 'Continue').press('Enter');
    await chooseInMenu(other, 'Restart');
    await button(other, 'Start over').click();
    await playThrough(HALL);
    await other.close();
    await comeBack(page);
    await expect(page.locator('.room-name')).toContainText('· 2');
    await expect(page.getByRole('alert')).toContainText('finished in another tab');
    expect(await savedHall(page)).toBeUndefined();
  });

  test("the lab's way back leads to the game that opened it", async ({ page, context }, info) => {
    const map = info.outputPath('shared.json');
    writeFileSync(map, JSON.stringify({ ...CORRIDOR, name: 'Shared' }));
    await page.goto(QUICK + /#\S+/.exec(roomcast('link', map))![0]);
    await place(page);
    const openLab = async () => {
      const opening = context.waitForEvent('page');
      await page.keyboard.press('KeyB');
      return opening;
    };
    const back = (lab: Page) => lab.getByRole('link', { name: 'Back to the game' });
    const first = await openLab();
    await back(first).focus();
    // The tab may close before the key is up.
    await first.keyboard.press('Enter').catch(() => undefined);
    await expect.poll(() => first.isClosed()).toBe(true);

    const second = await openLab();
    await second.getByRole('link', { name: 'Cube' }).click();
    await page.close();
    await second.reload();
    await back(second).click();
    await expect(second.getByRole('heading', { name: 'Shared' })).toBeVisible();
  });
});

test('progress dropped on the title is imported, and the further place stays', async ({ page }) => {
  await setOut(page, 3);
  await leave(page);
  const near = await storedProgress(page);
  await goOn(page);
  await holdUntil(page, 'KeyW', ({ y }) => y >= 7);
  await leave(page);
  const far = await storedProgress(page);
  near.rooms[HALL].at = far.rooms[HALL].at + 1;
  await drop(page, 'roomcast-progress.json', JSON.stringify(near));
  await expect(page.getByRole('alert')).toContainText('keep your own place in The Entrance Hall');
  expect(await savedHall(page)).toEqual(far.rooms[HALL].save);

  await page.evaluate((text) => (localStorage['roomcast-progress'] = text), JSON.stringify(near));
  await page.reload();
  await button(page, 'Continue').waitFor();
  await drop(page, 'roomcast-progress.json', JSON.stringify(far));
  await button(page, "Use the file's place").click();
  await expect(page.getByRole('alert')).toContainText('has been added');
  await goOn(page);
  await waitForPlace(page, ({ y }) => y >= 7);
});

test.describe('a dropped replay', () => {
  test('closes to the campaign as it was, which is still saved', async ({ page }) => {
    await setOut(page, 3);
    const early = await recordingOf(page);
    await holdUntil(page, 'KeyW', ({ y }) => y >= 5);
    for (const replay of [early, replayIn(CORRIDOR)]) {
      await drop(page, 'walk.replay', replay);
      await timeline(page).waitFor();
      await page.keyboard.press('Escape');
      await expect(timeline(page)).toBeHidden();
      await waitForPlace(page, ({ y }) => y >= 5);
    }
    await holdUntil(page, 'KeyW', ({ y }) => y >= 7);
    await leave(page);
    expect((await savedHall(page)).snapshot.player.cellY).toBeGreaterThanOrEqual(7);

    await drop(page, 'walk.replay', replayIn(CORRIDOR));
    await expect(timeline(page)).toBeVisible();
    await expect(button(page, 'Continue')).toBeHidden();
    await page.keyboard.press('Escape');
    await goOn(page);
    await waitForPlace(page, ({ y }) => y >= 7);
  });

  test("of another room gives back the game's own pictures, or is taken over", async ({
    page,
    play,
  }) => {
    const painted = (color: Color) => ({
      ...CORRIDOR,
      wall: 'mine',
      textures: { mine: embeddedPng(color) },
    });
    await enter(page, await play(painted([255, 0, 0])));
    await holdUntil(page, 'KeyW', ({ x }) => x === 6);
    await drop(page, 'blue.replay', replayIn(painted([0, 0, 255])));
    await timeline(page).waitFor();
    await page.keyboard.press('Escape');
    await waitForPlace(page, ({ x }) => x === 6);
    await expectHueAhead(page, 'red');

    await drop(page, 'blue.replay', replayIn(painted([0, 0, 255])));
    await takeOverAtStart(page);
    await button(page, 'Take over here').click();
    await holdUntil(page, 'KeyW', ({ x }) => x === 6);
    await expectHueAhead(page, 'blue');
    expect(await recordingOf(page)).toContain(embeddedPng([0, 0, 255]));
  });
});

test('the room of the day keeps its place and its best', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await page.goto(QUICK);
  await button(page, 'Room of the day').click();
  const start = await place(page);
  await holdUntil(page, 'ArrowRight', ({ heading }) => heading !== start.heading);
  await frames(page, 10);
  const turned = await place(page);
  await page.reload();
  await button(page, 'Room of the day').click();
  expect(await place(page)).toEqual(turned);

  await chooseInMenu(page, 'Solve');
  await timeline(page).waitFor();
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Take over here').click();
  await button(page, 'Leave').click();
  await expect(button(page, 'Room of the day')).toContainText('Finished with help');
});

test('the campaign asks for persistent storage once it has something to keep', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.persists = 'yes'));
  });
  await setOut(page, 3);
  await leave(page);
  await expect(page.locator('body')).toHaveAttribute('data-persists', 'yes');
});

test('a load error goes once a retry has worked', async ({ page, play }) => {
  await page.route('**/daily-worker*', (route) => route.abort(), { times: 1 });
  await page.goto(QUICK);
  await button(page, 'Room of the day').click();
  await expect(page.getByRole('alert')).toContainText('could not be');
  await button(page, 'Room of the day').click();
  await place(page);
  await expect(page.getByRole('alert')).toBeHidden({ timeout: 1000 });

  await enter(page, await play(CORRIDOR));
  await drop(page, 'bad.replay', 'froward 1');
  await expect(page.getByRole('alert')).toContainText('cannot be played');
  await page.keyboard.press('KeyV');
  await timeline(page).waitFor();
  await expect(page.getByRole('alert')).toBeHidden();
});

for (const kind of ['link', 'export']) {
  test(`the help of a page made by ${kind} lists what works, drops too`, async ({ page }, info) => {
    const [map, html] = ['room.json', 'room.html'].map((name) => info.outputPath(name));
    writeFileSync(map, JSON.stringify(CORRIDOR));
    if (kind === 'export') roomcast('export', map, '-o', html);
    await page.goto(
      kind === 'export' ? pathToFileURL(html).href : QUICK + /#\S+/.exec(roomcast('link', map))![0],
    );
    await chooseInMenu(page, 'Keys');
    const help = page.getByRole('dialog', { name: 'Keys' });
    await expect(help).toContainText('Drop a map');
    await expect(
      help.getByRole('definition').filter({ hasText: /Show the way|in the lab/ }),
    ).toHaveCount(kind === 'export' ? 1 : 2);
    await button(page, 'Back').click();
    await button(page, 'Resume').click();

    await drop(page, 'walk.replay', replayIn({ grid: ['##.'] }));
    await waitForPlace(page, ({ x }) => x === 2);
    await page.keyboard.press('Escape');
    // An exported page has no importers.
    if (kind === 'export') await drop(page, 'mine.json', '[[0,0],[0,0]]');
    else await drop(page, 'mine.csv', '0,0\n0,0\n');
    await waitForPlace(page, ({ x }) => x === 0);
    await chooseInMenu(page, 'Leave');
    await waitForPlace(page, ({ x, y }) => x === 1 && y === 1);
  });
}

test('the screen names the hint key, and the title takes clicks after Leave', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await setOut(page, 3);
  await expect.soft(button(page, 'H Hint')).toBeVisible();
  await page.locator('canvas.view').click();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => document.exitPointerLock());
  await button(page, 'Leave').click();
  await frames(page, 20);
  expect(await page.evaluate(() => document.pointerLockElement?.tagName)).toBeUndefined();
  await button(page, 'Rooms').click();
  await expect(page.getByRole('dialog', { name: 'Rooms' })).toBeVisible();
});

test('Space skips neither the last card nor the ending, which can be seen again', async ({
  page,
}) => {
  await seedProgress(page, progressAfter(ROOM_IDS.length - 1));
  const playThrough = await attachPuppet(page);
  await page.goto('./?quality=low&scale=0.05');
  await button(page, 'Continue').press('Enter');
  await playThrough(ROOM_IDS.at(-1)!);
  await expect(button(page, 'The ending')).toBeFocused();
  const ending = page.getByRole('dialog', { name: 'The survey is complete' });
  await page.keyboard.press('Space');
  await expect(ending).toBeHidden();
  for (const key of ['Enter', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(ending).toBeVisible();
  await page.reload();
  await button(page, 'Rooms').click();
  await button(page, 'The ending').click();
  await expect(ending).toContainText('Ada Orrell');
});
