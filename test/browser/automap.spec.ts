import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { enter, frames, holdUntil } from './support/game';
import { Gamepad } from './support/gamepad';

test.use({ viewport: { width: 640, height: 400 } });

const HALL = { grid: Array(5).fill('.'.repeat(40)), start: { at: [3, 2], heading: 90 } };
const map = (page: Page) => page.getByRole('region', { name: 'Map' });
const plan = (page: Page) => map(page).getByRole('img');

async function openMap(page: Page) {
  await frames(page, 30);
  await page.keyboard.press('KeyO');
  await expect(map(page).locator('.arrow')).toHaveAttribute('style', /rotate/);
}

/** The arrow's place on the plan, in pixels, and its heading. */
async function arrow(page: Page) {
  const style = await map(page).locator('.arrow').getAttribute('style');
  const [x, y, heading] = style!.match(/-?[\d.]+/g)!.map(Number);
  return { x, y, heading };
}

/** The height of the sheet where it crosses the middle of the plan, in pixels. */
const sheetHeight = (page: Page) =>
  plan(page).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(canvas.width / 2, 0, 1, canvas.height);
    return data.filter((value, i) => i % 4 === 3 && value === 255).length;
  });

async function expectZoom(page: Page, direction: 'in' | 'out', act: () => Promise<unknown>) {
  const before = await sheetHeight(page);
  await act();
  const after = expect.poll(() => sheetHeight(page));
  await (direction === 'in'
    ? after.toBeGreaterThan(before * 1.2)
    : after.toBeLessThan(before / 1.2));
}

test('keys, buttons and the wheel zoom it, and a drag moves it', async ({ page, play }) => {
  await enter(page, await play(HALL));
  await openMap(page);
  await expectZoom(page, 'in', () => page.keyboard.press('Equal'));
  await expectZoom(page, 'out', () => page.keyboard.press('Minus'));
  await expectZoom(page, 'in', () => map(page).getByRole('button', { name: 'Zoom in' }).click());
  await plan(page).hover();
  await expectZoom(page, 'out', () => page.mouse.wheel(0, 240));
  await expectZoom(page, 'in', () => page.mouse.wheel(0, -360));

  const before = await arrow(page);
  expect(before.x).toBeLessThan(0);
  await page.mouse.down();
  await page.mouse.move(380, 200, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await arrow(page)).x).toBeCloseTo(before.x + 60, 0);
  // Walking brings the player back into view.
  await holdUntil(page, 'KeyW', ({ x }) => x >= 4);
  expect((await arrow(page)).x).toBeGreaterThan(0);
});

test('the right stick zooms it', async ({ page, play }) => {
  const pad = await Gamepad.attach(page);
  await enter(page, await play(HALL));
  await openMap(page);
  await expectZoom(page, 'in', () => pad.tilt('right', 0, -1));
  await expectZoom(page, 'out', () => pad.tilt('right', 0, 1));
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('a pinch zooms it', async ({ page, play }) => {
    await enter(page, await play(HALL));
    await openMap(page);
    const session = await page.context().newCDPSession(page);
    await expectZoom(page, 'in', async () => {
      for (const spread of [40, 60, 80]) {
        await session.send('Input.dispatchTouchEvent', {
          type: spread === 40 ? 'touchStart' : 'touchMove',
          touchPoints: [-1, 1].map((side, id) => ({ id, x: 320 + side * spread, y: 200 })),
        });
      }
    });
  });
});

test('its arrow agrees with the compass after a portal that turns', async ({ page, play }) => {
  const portals = [{ from: { at: [2, 1], side: 'east' }, to: { at: [1, 0], side: 'north' } }];
  const grid = ['...', '...', '...', '...'];
  await enter(page, await play({ grid, portals, start: { at: [0, 1], heading: 90 } }));
  await openMap(page);
  await holdUntil(page, 'KeyW', ({ y }) => y >= 2);
  expect((await arrow(page)).heading).toBeCloseTo(90);
});

test('it says which sheets join', async ({ page, play }) => {
  const portals = [{ from: { at: [1, 0], side: 'east' }, to: { at: [3, 0], side: 'west' } }];
  await enter(page, await play({ grid: ['..#..'], portals, start: { at: [0, 0], heading: 90 } }));
  await openMap(page);
  await expect(plan(page)).toHaveAccessibleName(/A joins sheets 1 and 2$/);
});

test("an area's label shows on coming in, and on the map", async ({ page, play }) => {
  const room = {
    grid: Array(5).fill('........'),
    start: { at: [0.5, 2], heading: 90 },
    bodyWidth: 0.3,
    areas: [
      { label: 'The <b>Hall</b>', from: [0, 0], to: [3, 4] },
      { label: 'Study', from: [4, 0], to: [7, 4] },
    ],
    shapes: [
      { form: 'wall', from: [3.2, -0.6], to: [3.8, 4.6], openings: [{ form: 'arch', along: 2.6 }] },
      {
        form: 'ring',
        at: [7, 1],
        radius: 1.2,
        openings: [{ form: 'doorway', along: 4.8, door: {} }],
      },
    ],
    things: [
      { kind: 'prop', picture: 'dining-table', at: [2.2, 1], facing: 20 },
      { kind: 'prop', picture: 'bed', at: [5.5, 3.3] },
    ],
  };
  await enter(page, await play(room));
  const label = page.locator('.area-label[aria-live]');
  await expect(label).toHaveText('The <b>Hall</b>');
  await page.keyboard.down('KeyW');
  await expect(label).toHaveText('Study', { timeout: 20_000 });
  await page.keyboard.up('KeyW');
  await openMap(page);
  await expect(plan(page)).toHaveAccessibleName(/The <b>Hall<\/b>, Study/);
});
