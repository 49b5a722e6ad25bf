import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import {
  attachPuppet,
  button,
  progressAfter,
  QUICK,
  ROOM_IDS,
  seedProgress,
  storedProgress,
} from './support/campaign';
import { countDraws } from './support/draws';
import type { Driver } from './support/driver';
import { expect, test } from './support/fixtures';
import { enter, frames, picture, shareChanged, waitForPlace, type Place } from './support/game';
import { Gamepad } from './support/gamepad';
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

interface Moves {
  jump(): Promise<void>;
  crouch(isDown: boolean): Promise<void>;
}

/**
 * Walls are met at a slant, so that they lead the way. Headings
 * after the flue and the summerhouse are the compass's, which portals do not turn.
 */
async function crossEntranceHall(page: Page, time: SteppedTime, driver: Driver, moves: Moves) {
  test.slow();
  const go = async (heading: number, hasArrived: (at: Place) => boolean, lingers = 8) => {
    await driver.turnTo(heading);
    await driver.walk(1);
    await time.passUntil(hasArrived);
    await time.pass(lingers);
    await driver.walk(0);
  };
  const pushOn = (heading: number, x: number, y: number) =>
    go(heading, (at) => at.x === x && at.y === y, 30);

  await waitForPlace(page, ({ y }) => y === 2);
  await go(180, ({ y }) => y === 6);
  await pushOn(100, 8, 7);
  await driver.use();
  await go(90, ({ x }) => x >= 11);
  await pushOn(86, 18, 7);
  await pushOn(176, 18, 15);
  await pushOn(266, 10, 15);
  await pushOn(358, 30, 7);
  await go(265, ({ x }) => x < 29);
  await pushOn(270, 24, 7);
  await expect(page.locator('.coach')).toContainText('ledge');
  await driver.walk(1);
  await moves.jump();
  await pushOn(270, 22, 7);
  await expect(page.locator('.coach')).toContainText('duck');
  await moves.crouch(true);
  await go(270, ({ x }) => x >= 4 && x < 8);
  await moves.crouch(false);
  await pushOn(350, 5, 10);
  await driver.use();

  // Round the pond, along its raised beds, and over the island.
  await go(0, ({ y }) => y >= 15);
  await go(359, ({ y }) => y >= 18);
  await pushOn(110, 2, 18);
  await pushOn(4, 20, 33);
  await pushOn(274, 20, 18);
  await pushOn(184, 14, 18);
  await pushOn(88, 14, 28);
  await pushOn(182, 4, 28);
  await pushOn(60, 5, 29);
  await driver.use();

  // Inside out
  await go(92, ({ y }) => y >= 33);
  await go(89, ({ y }) => y >= 41);
  await pushOn(10, 8, 42);
  await driver.use();
  await go(0, ({ x }) => x >= 11);
  await pushOn(356, 18, 42);
  await pushOn(86, 18, 50);
  await pushOn(176, 10, 50);
  await go(268, ({ x, y }) => x > 20 && y <= 42);
  await go(356, ({ x }) => x >= 37);
  await pushOn(274, 37, 35);
  await pushOn(182, 26, 35);
  await moves.crouch(true);
  await driver.turnTo(140);
  await driver.walk(1);
  await time.pass(300);
  await expect(page.locator('.finished')).toBeVisible();
  await driver.walk(0);
  const { taught } = JSON.parse(await page.evaluate(() => localStorage['roomcast-progress']));
  expect(taught).toContainEqual(expect.stringMatching(/ run$/));
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch alone plays the first room', async ({ page }) => {
    const time = await SteppedTime.attach(page);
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
