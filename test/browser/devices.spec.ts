import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { Driver } from './support/driver';
import { expect, test } from './support/fixtures';
import {
  chooseInMenu,
  enter,
  frames,
  holdUntil,
  place,
  replayInNode,
  waitForPlace,
} from './support/game';
import { Gamepad } from './support/gamepad';
import { PHONE, Touch, UPRIGHT_PHONE } from './support/touch';

test.slow();

const QUICK = 'quality=low&scale=0.25';
const LONG_HALL = { grid: ['.'.repeat(300)] };
const BEND = {
  legend: { D: { thing: { kind: 'door' } }, E: { thing: { kind: 'exit' } } },
  grid: ['#####', '#...#', '###.#', '###D#', '###E#', '#####'],
};

async function finishBend(page: Page, driver: Driver, useLabel: string) {
  await driver.walkTo(3, 1);
  await driver.walkTo(3, 2);
  await expect(page.locator('.prompt kbd')).toHaveText(useLabel);
  await driver.use();
  await driver.walk(1);
  await expect(page.locator('.finished')).toBeVisible();
  await driver.walk(0);
}

async function recording(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.keyboard.press('KeyP');
  return readFileSync(await (await downloading).path(), 'utf8');
}

for (const [name, phone] of Object.entries({ wide: PHONE, upright: UPRIGHT_PHONE })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(phone);

    test('touch alone finishes a room', async ({ page, play }) => {
      await enter(page, await play(BEND), QUICK);
      await finishBend(page, await Touch.attach(page), 'Use');
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport!.scale])).toEqual([
        0, 0, 1,
      ]);
    });
  });
}

test.describe('with two thumbs', () => {
  test.use(PHONE);

  test('one runs while the other jumps, crouches, rewinds and pauses', async ({ page, play }) => {
    await enter(page, await play(LONG_HALL), QUICK);
    const touch = await Touch.attach(page);
    await touch.walk(2);
    await waitForPlace(page, ({ x }) => x >= 3);
    await touch.hold('Rewind');
    await waitForPlace(page, ({ x }) => x <= 2);
    await touch.letGo();
    await waitForPlace(page, ({ x }) => x >= 3);
    await touch.tap('Jump');
    await touch.tap('Crouch');
    await frames(page, 5);
    await touch.walk(0);
    await touch.tap('Menu');
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const text = await recording(page);
    for (const held of ['run', 'jump', 'crouch'])
      expect(text).toMatch(new RegExp(`forward=100.* ${held}=1`));
    await expect(page.getByRole('group', { name: 'Touch controls' })).toHaveCount(0);
  });
});

test('a gamepad alone finishes a room, and plays it again', async ({ page, play }) => {
  const pad = await Gamepad.attach(page);
  await enter(page, await play(BEND), QUICK);
  await finishBend(page, pad, 'A');
  await pad.choose(page.getByRole('button', { name: /again/ }));
  await waitForPlace(page, ({ x, y }) => x === 1 && y === 1);
});

test('a stick adds no speed to a key, and a pad that is pulled out lets go', async ({
  page,
  play,
}) => {
  const pad = await Gamepad.attach(page);
  await enter(page, await play(LONG_HALL), QUICK);
  await page.keyboard.down('KeyW');
  await pad.walk(1);
  await waitForPlace(page, ({ x }) => x >= 2);
  await page.keyboard.up('KeyW');
  await pad.plug(false);
  await frames(page, 10);
  const stopped = await place(page);
  await frames(page, 40);
  expect(await place(page)).toEqual(stopped);
  await pad.plug(true);
  await waitForPlace(page, ({ x }) => x > stopped.x);
  const speeds = [...(await recording(page)).matchAll(/forward=(\d+)/g)].map(([, n]) => Number(n));
  expect(Math.max(...speeds)).toBe(100);
});

test('a gamepad works the menus, and the game hears none of it', async ({ page, play }) => {
  const pad = await Gamepad.attach(page);
  await enter(page, await play(LONG_HALL), QUICK);
  await pad.press('Start');
  await pad.choose(page.getByRole('button', { name: 'Settings' }));
  await pad.focus(page.getByLabel('Field of view'));
  await pad.press('Right', 'Right');
  await expect(page.getByLabel('Field of view')).toHaveValue('90');
  await pad.choose(page.getByLabel('Head bob'));
  await expect(page.getByLabel('Head bob')).toBeChecked();
  await pad.choose(page.getByRole('button', { name: 'Controls' }));
  await pad.focus(page.getByLabel('Snap turning'));
  await pad.press('Right', 'Right', 'B');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Paused');
  await pad.press('B');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await frames(page, 3);
  await pad.tilt('right', 1, 0);
  await frames(page, 30);
  expect(await place(page)).toEqual({ x: 0, y: 0, heading: 120 });
  expect(await recording(page)).not.toMatch(/use=1|crouch=1/);
});

test.describe('rebinding with a gamepad alone', () => {
  const named = (page: Page, name: string) => page.getByRole('button', { name }).last();
  const news = (page: Page) => page.getByRole('dialog', { name: 'Settings' }).getByRole('status');

  async function openButtons(page: Page, pad: Gamepad) {
    await pad.press('Start');
    await pad.choose(named(page, 'Settings'));
    await pad.choose(named(page, 'Gamepad'));
  }

  test('a button lasts over a reload, and the prompts follow it', async ({ page, play }) => {
    const pad = await Gamepad.attach(page);
    const room = await play(BEND);
    await enter(page, room, QUICK);
    await openButtons(page, pad);
    await pad.choose(named(page, 'Use, button 1'));
    await pad.press('Y');
    await expect(news(page)).toHaveText('Y is now “Use”. “Show the way” had it, and now is A.');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await enter(page, room, QUICK);
    await pad.walkTo(3, 1);
    await pad.walkTo(3, 2);
    await expect(page.locator('.prompt kbd')).toHaveText('Y');
    await pad.press('A');
    await expect(page.locator('.toast')).toHaveText('Follow the lights.');
    expect(await recording(page)).not.toContain('use=1');
    await pad.press('Y');
    await pad.walk(1);
    await expect(page.locator('.finished')).toBeVisible();
  });

  test('the menus keep their buttons, and lead back to the defaults', async ({ page, play }) => {
    const pad = await Gamepad.attach(page);
    await enter(page, await play(LONG_HALL), QUICK);
    await openButtons(page, pad);
    const slot = named(page, 'Jump, button 1');
    for (const button of ['B', 'Down', 'A'] as const) {
      await pad.choose(slot);
      await pad.press(button);
      await expect(slot).toHaveText(button);
      await expect(slot).toBeFocused();
    }
    // Start cancels, and so does leaving by the stick.
    await pad.press('A');
    await expect(slot).toHaveText('Press one');
    await pad.press('Start');
    await expect(slot).toHaveText('A');
    await pad.press('A');
    await pad.tilt('left', 0, 1);
    await pad.tilt('left', 0, 0);
    await expect(slot).toHaveText('A');
    await pad.press('B');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Paused');
    await pad.press('B');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await frames(page, 3);

    await openButtons(page, pad);
    await pad.choose(named(page, 'Reset the buttons'));
    await expect(slot).toHaveText('X');
    expect(await page.evaluate(() => localStorage['roomcast-settings'])).toBe('{"version":1}');
  });
});

test("a gamepad closes a map's warnings", async ({ page, play }) => {
  const pad = await Gamepad.attach(page);
  await enter(
    page,
    await play({ ...LONG_HALL, textures: { brick: 'gone.png' }, wall: 'brick' }),
    QUICK,
  );
  await expect(page.locator('.report')).toBeVisible();
  await pad.press('Start');
  await pad.choose(page.getByRole('button', { name: 'Close the report' }));
  await expect(page.locator('.report')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a walk that clips a door jamb goes through, and so does its replay', async ({
  page,
  play,
}) => {
  const start = { at: [0, 1], heading: 100 };
  await enter(page, await play({ grid: ['...#..', '......', '...#..'], start }), QUICK);
  await holdUntil(page, 'KeyW', ({ x }) => x === 5);
  expect((await replayInNode(page)).at[0]).toBeGreaterThan(4.4);
});

test('a crouch that was toggled on ends with the game', async ({ page, play }) => {
  await page.addInitScript(() => (localStorage['roomcast-settings'] = '{"crouchToggles":true}'));
  await enter(page, await play(LONG_HALL), QUICK);
  await page.keyboard.press('KeyC');
  await holdUntil(page, 'KeyW', ({ x }) => x >= 2);
  expect(await recording(page)).toContain('crouch=1');
  await chooseInMenu(page, 'Restart');
  await page.getByRole('button', { name: 'Start over' }).click();
  await waitForPlace(page, ({ x }) => x === 0);
  await holdUntil(page, 'KeyW', ({ x }) => x >= 1);
  expect(await recording(page)).not.toContain('crouch=1');
});

for (const lock of ['missing', 'refused']) {
  test(`a drag looks where pointer lock is ${lock}`, async ({ page, play }) => {
    await page.addInitScript((lock) => {
      const requestPointerLock = lock === 'missing' ? undefined : () => Promise.reject(new Error());
      Object.assign(Element.prototype, { requestPointerLock });
    }, lock);
    await enter(page, await play(LONG_HALL), QUICK);
    await page.mouse.move(300, 200);
    await page.mouse.down();
    await page.mouse.move(420, 200, { steps: 3 });
    await page.mouse.up();
    await page.mouse.move(600, 200);
    await frames(page, 5);
    expect((await place(page)).heading).toBe(120);
  });
}

test('full screen is entered from the menu, and left by its key', async ({ page, play }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await enter(page, await play(LONG_HALL), QUICK);
  await chooseInMenu(page, 'Full screen');
  await expect.poll(isFull).toBe(true);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('button', { name: 'Exit full screen' })).toBeVisible();
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.keyboard.press('KeyF');
  await expect.poll(isFull).toBe(false);
});

test('a wider dead zone stills a stick that drifts', async ({ page, play }) => {
  const pad = await Gamepad.attach(page);
  await enter(page, await play(LONG_HALL), QUICK);
  await pad.tilt('right', 0.35, 0);
  await waitForPlace(page, ({ heading }) => heading > 92);
  await chooseInMenu(page, 'Settings');
  await page.getByRole('button', { name: 'Controls' }).click();
  await page.getByLabel('Gamepad dead zone').fill('0.4');
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await frames(page, 5);
  const stilled = await place(page);
  await frames(page, 30);
  expect(await place(page)).toEqual(stilled);
  await pad.tilt('right', 0.8, 0);
  await waitForPlace(page, ({ heading }) => heading !== stilled.heading);
});

test('a pad of an unknown layout is told of once, and moves nothing', async ({ page, play }) => {
  await page.addInitScript(() => {
    const pad = { id: 'Wheel', mapping: '', axes: [0, -1, 1, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => (document.querySelector('.compass') ? [pad] : []) as never;
  });
  await enter(page, await play(LONG_HALL), QUICK);
  await expect(page.getByRole('alert')).toHaveText(/This gamepad cannot be used/);
  await frames(page, 20);
  expect(await place(page)).toEqual({ x: 0, y: 0, heading: 90 });
});
