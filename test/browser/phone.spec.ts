import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  attachPuppet,
  button,
  progressAfter,
  QUICK,
  ROOM_IDS,
  seedProgress,
} from './support/campaign';
import { expect, test } from './support/fixtures';
import { enter } from './support/game';
import { SteppedTime } from './support/stepped-time';
import { PHONE, Touch } from './support/touch';

const ROOM = {
  name: 'A room with a name that is far too long for a phone',
  legend: {
    N: { thing: { kind: 'note', title: 'A letter', text: 'Mind the step. '.repeat(100) } },
    E: { thing: { kind: 'exit' } },
  },
  start: { at: [0, 0], heading: 90 },
  areas: [
    { label: 'The passage behind the kitchens', from: [0, 0], to: [1, 0] },
    { label: 'The way out, past the old scullery', from: [2, 0], to: [3, 0] },
  ],
  grid: ['.N.E'],
};
const LINK = `${QUICK}#/v1/${deflateSync(`${JSON.stringify(ROOM)}\0forward 3`).toString('base64url')}`;

/** Runs in the page. Names each card or message that lies over a touch button or the compass. */
function findCovered() {
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const covers = shown(
    '.note, .link-title, .panel, .prompt, .area-label span, .toast span, .notice, .save-notice, .coach span, .room-name > *, .held li, .minimap',
  );
  return shown('.touch button, .toolbar button, .compass').flatMap((control) => {
    const a = control.getBoundingClientRect();
    const over = covers.filter((cover) => {
      const b = cover.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
    return over.map((cover) => `${cover.className || cover.textContent} over ${control.className}`);
  });
}

/** Runs in the page. A checkbox is tapped by its label. */
function findSmall() {
  return [...document.querySelectorAll('button, a, select, input')]
    .map((control) => control.closest('label') ?? control)
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 43.9;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

async function expectFit(page: Page, screen: string) {
  expect.soft(await page.evaluate(findCovered), `Covered: ${screen}`).toEqual([]);
  expect.soft(await page.evaluate(findSmall), `Under 44 px: ${screen}`).toEqual([]);
}

async function expectWhole(page: Page, selector: string) {
  const hidden = await page
    .locator(selector)
    .evaluate((box) => box.scrollHeight - box.clientHeight);
  expect.soft(hidden, `Cut off: ${selector}`).toBeLessThanOrEqual(1);
}

for (const viewport of [
  { width: 375, height: 553 },
  { width: 667, height: 331 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("a person's words leave their face and the controls clear", async ({ page, play }) => {
      const says = [{ text: 'Mind the step. '.repeat(100) }];
      const legend = { P: { thing: { kind: 'person', label: 'The keeper', says } } };
      const { address } = await play({ start: ROOM.start, legend, grid: ['.P'] });
      await page.goto(`${address}?quality=low&scale=0.25`);
      const touch = await Touch.attach(page);
      await expect(page.locator('.prompt')).toBeVisible();
      await touch.use();
      const { y, height } = (await page.getByRole('article', { name: 'Speech' }).boundingBox())!;
      const fromMiddle = Math.max(y - viewport.height / 2, viewport.height / 2 - y - height);
      expect(fromMiddle).toBeGreaterThan(0.06 * viewport.height);
      await expectFit(page, 'speech');
    });

    test("an area's label leaves the controls and the prompt clear", async ({ page }) => {
      // Time stands still, so the label stays.
      await SteppedTime.attach(page);
      await page.goto(LINK);
      await Touch.attach(page);
      const [label, prompt] = [page.locator('.area-label span'), page.locator('.prompt')];
      await expect(label).toBeVisible();
      await expectFit(page, 'label');
      const [a, b] = [(await label.boundingBox())!, (await prompt.boundingBox())!];
      expect(Math.max(a.y - b.y - b.height, b.y - a.y - a.height)).toBeGreaterThanOrEqual(0);
    });

    test("a link's title, a note and the finished card leave the controls clear", async ({
      page,
    }) => {
      await page.goto(LINK);
      const touch = await Touch.attach(page);
      await expect(page.getByText('Proved finishable')).toBeVisible();
      await expect(page.locator('.prompt')).toBeVisible();
      await expectFit(page, 'link');
      await touch.use();
      await expect(page.locator('.note')).toBeVisible();
      await expectFit(page, 'note');
      await page.getByText('Put down').tap();
      await expect(page.locator('.note')).toHaveCount(0);
      await touch.walk(1);
      await expect(page.locator('.finished')).toBeVisible();
      await touch.walk(0);
      expect(await page.locator('.area-label').textContent()).toBe('');
      await expectFit(page, 'finished');
      await expectWhole(page, '.finished');
      await button(page, 'Share').tap();
      await expect(page.locator('.share .link input')).toHaveValue(/#/);
      await expectFit(page, 'share');
      await page.keyboard.press('Escape');
      await button(page, /Watch$/).tap();
      await expect(page.locator('.viewer')).toBeVisible();
      await expectFit(page, 'viewer');
    });

    test('every button of the menus is big enough for a finger', async ({ page }) => {
      await seedProgress(page, progressAfter(ROOM_IDS.length));
      await page.goto(QUICK);
      await button(page, 'Continue').waitFor();
      await expectFit(page, 'title');
      await expectWhole(page, '.cover');
      await button(page, 'Rooms').tap();
      await page.getByRole('dialog', { name: 'Rooms' }).waitFor();
      await expectFit(page, 'rooms');
      await button(page, 'The Entrance Hall').tap();
      await expect(page.locator('.coach span')).toBeVisible();
      await expectFit(page, 'play');
      const touch = await Touch.attach(page);
      await touch.tap('Map');
      await page.locator('.automap').waitFor();
      await expectFit(page, 'map');
      await page.locator('.automap').getByRole('button', { name: 'Close' }).tap();
      await touch.tap('Menu');
      await page.locator('.pause').waitFor();
      await expectFit(page, 'pause');
      await expectWhole(page, '.pause');
      await button(page, 'Settings').tap();
      for (const name of ['Picture', 'Sound', 'Controls', 'Keys', 'Gamepad']) {
        await page.locator('.settings nav').getByRole('button', { name }).tap();
        await expectFit(page, name);
      }
    });

    test('warnings and a dead end leave the controls clear', async ({ page, play }) => {
      const things = [{ kind: 'exit', at: [2, 0] }];
      const room = { grid: ['.#.'], things, textures: { brick: 'gone.png' }, wall: 'brick' };
      await enter(page, await play(room), 'quality=low&scale=0.25');
      await page.locator('.report').waitFor();
      await expectFit(page, 'report');
      await button(page, 'Close').tap();
      await (await Touch.attach(page)).tap('Menu');
      await button(page, 'Hint').tap();
      await page.locator('.dead-end').waitFor();
      await expectFit(page, 'dead end');
      await expectWhole(page, '.dead-end');
    });

    test('the ending is whole', async ({ page }) => {
      await seedProgress(page, progressAfter(ROOM_IDS.length - 1));
      const playThrough = await attachPuppet(page);
      await page.goto('./?quality=low&scale=0.05');
      await button(page, 'Continue').dispatchEvent('click');
      await page.locator('.room-name').waitFor();
      await playThrough(ROOM_IDS.at(-1)!);
      await expectFit(page, 'last card');
      await expectWhole(page, '.finished');
      await button(page, 'The ending').dispatchEvent('click');
      await page.locator('.ending').waitFor();
      await expectFit(page, 'ending');
      await expectWhole(page, '.ending');
      await expectWhole(page, '.ending blockquote');
    });
  });
}
