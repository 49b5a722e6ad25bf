import { expect, test } from './support/fixtures';
import {
  CORRIDOR,
  enter,
  frames,
  holdUntil,
  place,
  replayInNode,
  SMALL_WINDOW,
  view,
  waitForPlace,
} from './support/game';

test.use({ viewport: SMALL_WINDOW });

const LONG_CORRIDOR = { grid: ['.'.repeat(600)] };

test('keys walk a map with no click, and the recording ends the same in Node', async ({
  page,
  play,
}) => {
  const legend = { a: { floor: 0.2, ceiling: 1.5 } };
  await enter(page, await play({ legend, grid: ['....', '###.', '###a'] }));
  expect(await place(page)).toEqual({ x: 0, y: 0, heading: 90 });
  await page.keyboard.down('KeyW');
  await holdUntil(page, 'KeyD', ({ y }) => y === 2);
  await page.keyboard.up('KeyW');
  await holdUntil(page, 'ArrowRight', ({ heading }) => heading !== 90);
  await frames(page, 15);

  const shown = await place(page);
  const { ok, at, z, heading } = await replayInNode(page);
  expect({ ok, cell: at.map(Math.round), z }).toEqual({ ok: true, cell: [3, 2], z: 0.2 });
  expect(shown).toEqual({ x: 3, y: 2, heading: Math.round(heading) % 360 });
});

test('the mouse looks about after a click, and not before', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await page.mouse.move(100, 100);
  await page.mouse.move(200, 100, { steps: 4 });
  await frames(page, 3);
  expect((await place(page)).heading).toBe(90);

  await view(page).click({ position: { x: 200, y: 100 } });
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await page.mouse.move(300, 100, { steps: 4 });
  await waitForPlace(page, ({ heading }) => heading === 101);
  await frames(page, 3);
  expect(await replayInNode(page)).toMatchObject({ ok: true, heading: 101 });
});

test('a key that is down when the window loses focus does not stick', async ({ page, play }) => {
  await enter(page, await play(LONG_CORRIDOR));
  await page.keyboard.down('KeyW');
  await waitForPlace(page, ({ x }) => x > 0);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await frames(page, 8);
  const stopped = await place(page);
  await frames(page, 40);
  expect(await place(page)).toEqual(stopped);
});

test('a minute without frames is not caught up', async ({ page, play }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let skipped = 0;
    addEventListener('skip-a-minute', () => (skipped += 60_000));
    window.requestAnimationFrame = (draw) => request((now) => draw(now + skipped));
  });
  const began = Date.now();
  await enter(page, await play(LONG_CORRIDOR));
  await page.evaluate(() => dispatchEvent(new Event('skip-a-minute')));
  await frames(page, 5);
  const { ticks } = await replayInNode(page);
  expect(ticks).toBeGreaterThan(0);
  expect(ticks / 60).toBeLessThan((Date.now() - began) / 1000 + 1);
});

test('a map of 1024 by 1024 cells opens and plays', async ({ page, play }) => {
  const grid = Array.from({ length: 1024 }, (_, y) =>
    Array.from({ length: 1024 }, (_, x) => (x % 7 === 3 && y % 5 === 2 ? 1 + (x % 16) : 0)),
  );
  await enter(page, await play({ grid, start: { at: [1019, 1020], heading: 90 } }));
  await holdUntil(page, 'KeyW', ({ x }) => x === 1023);
  const { ok, at } = await replayInNode(page);
  expect({ ok, cell: at.map(Math.round) }).toEqual({ ok: true, cell: [1023, 1020] });
});
