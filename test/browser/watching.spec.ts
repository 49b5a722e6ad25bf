import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { countDraws } from './support/draws';
import { expect, test } from './support/fixtures';
import {
  chooseInMenu,
  CORRIDOR,
  drop,
  enter,
  frames,
  holdUntil,
  place,
  replayInNode,
  SMALL_WINDOW,
  waitForPlace,
} from './support/game';

test.use({ viewport: SMALL_WINDOW });

const WITH_EXIT = { ...CORRIDOR, things: [{ kind: 'exit', at: [4, 1] }] };
const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const button = (page: Page, name: string) => page.getByRole('button', { name });
const file = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

async function pick(page: Page, label: string, ...files: ReturnType<typeof file>[]) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await choosing).setFiles(files);
}

test('rewinding from the exit undoes the finish, and the recording stays valid', async ({
  page,
  play,
}) => {
  await enter(page, await play(WITH_EXIT));
  await holdUntil(page, 'KeyW', ({ x }) => x === 4);
  await expect(page.getByRole('alert')).toContainText('Finished');
  await page.keyboard.down('KeyR');
  await expect(page.getByText('Rewinding')).toBeVisible();
  await waitForPlace(page, ({ x }) => x === 1);
  await page.keyboard.up('KeyR');
  await expect(page.getByRole('alert')).toBeHidden();
  await holdUntil(page, 'ArrowRight', ({ heading }) => heading > 120);
  expect(await replayInNode(page)).toMatchObject({ ok: true, finished: false });
});

test('the finished card leads to the viewer, and closing it leads back', async ({ page, play }) => {
  await enter(page, await play(WITH_EXIT));
  await holdUntil(page, 'KeyW', ({ x }) => x === 4);
  await button(page, 'Watch').click();
  await timeline(page).fill('0');
  await waitForPlace(page, ({ x }) => x === 1);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('Finished');
  await waitForPlace(page, ({ x }) => x === 4);
});

test('a served replay stops at its failure, steps, follows saves and is taken over', async ({
  page,
  play,
}) => {
  const script = 'map room.json\nforward 2\nexpect at 5 1\nforward 2';
  const room = await play(CORRIDOR, { 'walk.replay': script }, ['walk.replay']);
  await enter(page, room);
  await expect(page.getByRole('alert')).toContainText('Expected at 5 1, but the player is at 3 1.');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(timeline(page)).toHaveValue('40');
  await page.keyboard.press('ArrowRight');
  await expect(timeline(page)).toHaveValue('41');
  await button(page, 'One tick back').click();
  await expect(timeline(page)).toHaveValue('40');

  writeFileSync(join(dirname(room.file), 'walk.replay'), script.replace('5 1', '3 1'));
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(timeline(page)).toHaveValue('40');
  room.save({ grid: ['########', '#..#...#', '########'] });
  await expect(page.getByRole('alert')).toContainText('the player is at 2 1');

  await page.keyboard.press('Enter');
  await expect(timeline(page)).toBeHidden();
  await holdUntil(page, 'KeyS', ({ x }) => x === 1);
  const { ok, ticks, at } = await replayInNode(page);
  expect([ok, ticks > 40, Math.round(at[0])]).toEqual([true, true, 1]);
});

test('a replay without its map asks for it, unless the open room is that map', async ({
  page,
  play,
}) => {
  await enter(page, await play(CORRIDOR));
  const downloading = page.waitForEvent('download');
  await page.keyboard.press('KeyP');
  const recording = (await (await (await downloading).createReadStream()).toArray()).join('');
  await drop(
    page,
    'same.replay',
    `map far.json\n${/fingerprint \w+/.exec(recording)![0]}\nforward 2`,
  );
  await waitForPlace(page, ({ x }) => x === 3);

  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await pick(page, 'Open…', file('<i>other</i>.replay', 'map far.json\nforward 2'));
  await expect(
    page.getByRole('heading', { name: '<i>other</i>.replay needs its map' }),
  ).toBeVisible();
  await pick(page, 'Choose the map…', file('far.json', '[[0], [0], [0]]'));
  await waitForPlace(page, ({ x, y }) => x === 0 && y === 2);

  await drop(page, 'bad.replay', 'froward 1');
  await expect(page.getByRole('alert')).toContainText('Line 1: Unknown word "froward"');
  expect(await place(page)).toMatchObject({ x: 0, y: 2 });
});

test('an hour opens and seeks, and nothing is drawn while it is paused', async ({ page, play }) => {
  const holds = Array.from({ length: 215_999 }, (_, i) => `hold 1 turn=${i % 2 ? -i : i + 1}`);
  const files = { 'hour.replay': [...holds, 'hold 1'].join('\n') };
  const draws = await countDraws(page);
  await enter(page, await play(CORRIDOR, files, ['room.json', 'hour.replay']));
  await expect(timeline(page)).toHaveAttribute('max', '216000');
  await timeline(page).fill('200000');
  await waitForPlace(page, ({ heading }) => heading === 90);
  await expect(async () => {
    const before = await draws();
    await frames(page, 20);
    expect([before > 0, await draws()]).toEqual([true, before]);
  }).toPass({ timeout: 15_000 });
});

test('leaving the screen frees its graphics', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  const canvas = await page.locator('canvas.view').elementHandle();
  await page.evaluate(() => (location.hash = '#/elsewhere'));
  const isLost = (old: HTMLCanvasElement) => old.getContext('webgl2')!.isContextLost();
  await expect.poll(() => canvas!.evaluate(isLost)).toBe(true);
  await expect(page.getByLabel('Cell and heading')).toHaveText(/\d/);
  await holdUntil(page, 'KeyW', ({ x }) => x > 1);
});

test('Solve shows a route to the exit, or says why there is none', async ({ page, play }) => {
  const room = await play(WITH_EXIT);
  await enter(page, room);
  await chooseInMenu(page, 'Solve');
  await expect(timeline(page)).toBeVisible();
  await waitForPlace(page, ({ x }) => x === 4);
  expect(await replayInNode(page)).toMatchObject({ ok: true, finished: true });

  const locks = [
    { kind: 'door', at: [2, 1], needs: 'red' },
    { kind: 'key', at: [3, 1], color: 'red' },
  ];
  room.save({ ...CORRIDOR, things: [...WITH_EXIT.things, ...locks] });
  await expect(timeline(page)).toBeHidden();
  await chooseInMenu(page, 'Solve');
  await expect(page.getByRole('alert')).toContainText(/cannot be finished.*red key at 3,1/);
});
