import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import {
  attachPuppet,
  button,
  HALL,
  progressAfter,
  QUICK,
  ROOM_IDS,
  roomText,
  seedProgress,
  storedProgress,
} from './support/campaign';
import { countDraws } from './support/draws';
import type { Driver } from './support/driver';
import { expect, test } from './support/fixtures';
import { enter, frames, picture, shareChanged, waitForPlace, type Place } from './support/game';
import { Gamepad } from './support/gamepad';
import { followRoute, watchPlayer, type Moves } from './support/route';
import { SteppedTime } from './support/stepped-time';
import { PHONE, Touch } from './support/touch';

const roomName = (page: Page) => page.locator('.room-name');

test('the committed replays lead from the title to the ending', async ({ page }) => {
  test.setTimeout(300_000);
  await page.setViewportSize({ width: 480, height: 400 });
  const playThrough = await attachPuppet(page);
  await page.goto('./?quality=low&scale=0.05');
  await button(page, 'Play').waitFor();
  for (const [index, id] of ROOM_IDS.entries()) {
    await page.keyboard.press('Enter');
    await expect(roomName(page)).toContainText(`· ${index + 1}`);
    await playThrough(id);
    await expect(button(page, /Next room|The ending/)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  const ending = page.getByRole('dialog', { name: 'The survey is complete' });
  await expect(ending).toContainText(/Ada Orrell.*Gems(\d+) of \1Secrets(\d+) of \2/);
  expect(Object.keys((await storedProgress(page)).rooms)).toEqual(ROOM_IDS);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Continue')).toBeVisible();
});

for (const [key, hasMoved] of [
  ['KeyW', ({ y }) => y > 2],
  ['ArrowLeft', ({ heading }) => heading < 150],
] satisfies [string, (at: Place) => boolean][]) {
  test(`${key}, held on the title, starts the game and moves`, async ({ page }) => {
    const maps: string[] = [];
    page.on('request', (request) =>
      maps.push(
        ...(/\d\d-[a-z-]+/.exec(request.url().split('/assets/')[1]?.slice(0, 6) ?? '') ?? []),
      ),
    );
    await page.goto(QUICK);
    await expect(button(page, 'Play')).toBeFocused();
    await page.keyboard.down(key);
    await waitForPlace(page, hasMoved);
    await expect(page.locator('.coach')).toContainText('W A S D to walk');
    expect(maps).toEqual(['01-ent']);
  });
}

test('a line about a control gives way to the automap and to the viewer', async ({ page }) => {
  const line = page.locator('.coach');
  await page.goto(QUICK);
  await button(page, 'Play').press('Enter');
  await expect(line).toContainText('to walk');
  for (const [key, name] of [
    ['KeyV', 'Replay'],
    ['KeyO', 'Map'],
  ]) {
    await expect(line).toHaveCSS('visibility', 'visible');
    await page.keyboard.press(key);
    await expect(page.getByRole('region', { name, exact: true })).toBeVisible();
    await expect(line).toHaveCSS('visibility', 'hidden');
    await page.keyboard.press('Escape');
  }
});

async function crossEntranceHall(page: Page, time: SteppedTime, driver: Driver, moves: Moves) {
  test.slow();
  await waitForPlace(page, ({ y }) => y === 2);
  await followRoute(page, roomText(HALL), time, driver, moves);
  await expect(page.locator('.finished')).toBeVisible();
  const { taught } = JSON.parse(await page.evaluate(() => localStorage['roomcast-progress']));
  expect(taught.map((line: string) => line.split(' ')[1])).toEqual(
    expect.arrayContaining(['jump', 'crouch', 'run']),
  );
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch alone plays the first room', async ({ page }) => {
    const time = await SteppedTime.attach(page);
    await watchPlayer(page);
    await page.goto(QUICK);
    await button(page, 'Play').tap();
    const touch = await Touch.attach(page, time);
    await crossEntranceHall(page, time, touch, {
      jump: () => touch.tap('Jump'),
      crouch: () => touch.tap('Crouch'),
    });
    await button(page, 'Next room').tap();
    await expect(roomName(page)).toContainText('· 2');
  });
});

test('a gamepad alone plays the first room', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  const time = await SteppedTime.attach(page);
  await watchPlayer(page);
  const pad = await Gamepad.attach(page, time);
  await page.goto(QUICK);
  await pad.choose(button(page, 'Play'));
  await crossEntranceHall(page, time, pad, {
    jump: () => pad.press('X'),
    crouch: (isDown) => pad.hold('B', isDown),
  });
  await pad.choose(button(page, 'Next room'));
  await expect(roomName(page)).toContainText('· 2');
});

test('no menu has a fault that axe finds', async ({ page }) => {
  test.slow();
  const expectNoFault = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  };
  const visit = async (name: string) => {
    await button(page, name).press('Enter');
    await expect(page.getByRole('dialog', { name: name.replace('Restart', 'over') })).toBeVisible();
    await expectNoFault();
    await page.keyboard.press('Escape');
  };
  await seedProgress(page, progressAfter(ROOM_IDS.length - 1));
  const playThrough = await attachPuppet(page);
  await page.goto('./?quality=low&scale=0.05');
  await button(page, 'Continue').waitFor();
  await expectNoFault();
  for (const name of ['Rooms', 'Settings']) await visit(name);
  await button(page, 'Continue').press('Enter');
  await button(page, 'Menu').press('Enter');
  await expectNoFault();
  for (const name of ['Keys', 'Settings', 'Restart', 'Share']) await visit(name);
  await button(page, 'Resume').press('Enter');
  await playThrough(ROOM_IDS.at(-1)!);
  await expectNoFault();
  await button(page, 'The ending').press('Enter');
  await button(page, 'Make a game').waitFor();
  await expectNoFault();
});

test('nothing is drawn while paused, or behind a menu', async ({ page }) => {
  const drawsSoFar = await countDraws(page);
  const isDrawing = async () => {
    const before = await drawsSoFar();
    await frames(page, 10);
    return before !== (await drawsSoFar());
  };
  await page.goto(QUICK);
  await expect.poll(isDrawing).toBe(true);
  for (const [name, draws] of [
    ['Rooms', false],
    ['The Entrance Hall', true],
    ['Menu', false],
    ['Resume', true],
  ] as const) {
    await button(page, name).click();
    await expect.poll(isDrawing).toBe(draws);
  }
  await page.locator('canvas.view').click();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => document.exitPointerLock());
  await expect(button(page, 'Resume')).toBeFocused();
});

test('a hint lays a trail, or says that there is no way', async ({ page, play }) => {
  const exit = { kind: 'exit', at: [5, 0] };
  const start = { at: [0, 0], heading: 90 };
  const room = await play({ grid: ['......'], start, things: [exit] });
  await enter(page, room);
  const before = await picture(page);
  await page.keyboard.press('KeyH');
  await expect(page.locator('.toast')).toHaveText('Follow the lights.');
  await expect.poll(async () => shareChanged(before, await picture(page))).toBeGreaterThan(0.005);

  room.save({ grid: ['..#...'], start, things: [exit] });
  await expect(page.locator('.toast')).toBeEmpty();
  await page.keyboard.press('KeyH');
  const deadEnd = page.getByRole('alert').filter({ hasText: 'cannot be finished from here' });
  await expect(deadEnd.getByRole('button', { name: 'Rewind' })).toBeVisible();
});

test("the room of the day is generated, and leaves the game's rooms unplayed", async ({ page }) => {
  await page.goto(QUICK);
  await button(page, 'Room of the day').click();
  await button(page, 'Menu').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download recording').click();
  expect((await downloading).suggestedFilename()).toMatch(/^room-20\d{6}\.replay$/);
  await button(page, 'Leave').click();
  await expect(button(page, 'Play')).toBeVisible();
});
