import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { corridor, gameFiles } from '../support/games';
import { expect, test } from './support/fixtures';
import { enter, holdUntil, view, waitForPlace } from './support/game';

const ROOM = corridor('.k..D.E', {
  k: { thing: { kind: 'key', color: 'red' } },
  D: { thing: { kind: 'door', name: 'gate', needs: 'red' } },
});
const SCRIPT = [
  'map room.json',
  '# To the gate',
  'go to 3 0',
  'expect has red',
  'use gate',
  'go to exit',
  'expect finished',
];
const QUICK = '?quality=low&scale=0.25';

const script = (page: Page) => page.getByRole('region', { name: 'Script' });
const present = (page: Page) => script(page).locator('[aria-current]');
const line = (page: Page, words: string) => script(page).getByRole('button', { name: words });

test("a script's lines stand beside the picture, and a click on one goes there", async ({
  page,
  play,
}) => {
  const { address } = await play(ROOM, { 'a.replay': SCRIPT.join('\n') }, ['a.replay']);
  await page.goto(address + QUICK);
  await expect(script(page).getByRole('button')).toHaveCount(SCRIPT.length);
  await expect(present(page)).toHaveText('7 expect finished');
  await line(page, 'expect has red').click();
  await expect(present(page)).toHaveText('4 expect has red');
  await waitForPlace(page, ({ x }) => x === 3);
  const [picture, pane] = await Promise.all(
    [view(page), script(page)].map((part) => part.boundingBox()),
  );
  expect(picture!.x + picture!.width).toBeLessThanOrEqual(pane!.x);

  await view(page).click();
  await expect(present(page)).toHaveText('5 expect not open gate');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const text = readFileSync(await (await downloading).path(), 'utf8');
  expect(text.split('\n')).toEqual(SCRIPT.toSpliced(4, 0, 'expect not open gate'));
});

test('a check that was added is not lost without a question', async ({ page, play }) => {
  const files = { 'a.replay': SCRIPT.join('\n') };
  const { address, save } = await play(ROOM, files, ['a.replay']);
  await page.goto(address + QUICK);
  await expect(present(page)).toHaveText('7 expect finished');
  await line(page, 'expect has red').click();
  await waitForPlace(page, ({ x }) => x === 3);
  await view(page).click();
  await expect(script(page)).toContainText('expect not open gate');
  save({ ...ROOM, grid: ['..k.D..'] });
  await expect(script(page).locator('.failed')).toHaveText('7 go to exit');
  await expect(script(page)).toContainText('expect not open gate');

  const question = page.getByRole('dialog', { name: 'Keep this test?' });
  for (const way of [/Take over$/, /Close$/]) {
    await page.getByRole('region', { name: 'Replay' }).getByRole('button', { name: way }).click();
    await question.getByRole('button', { name: 'Go back to it' }).click();
    await expect(script(page)).toContainText('expect not open gate');
  }
  await page.keyboard.press('Escape');
  const downloading = page.waitForEvent('download');
  await question.getByRole('button', { name: 'Download it' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('expect not open gate');
  await expect(script(page)).toHaveCount(0);
});

test('a step that cannot be done is marked on its own line', async ({ page, play }) => {
  const { address } = await play(ROOM, { 'a.replay': 'map room.json\ngo to 1 0\nuse gait' }, [
    'a.replay',
  ]);
  await page.goto(address + QUICK);
  await expect(page.getByRole('alert')).toContainText(/Line 3.*"gate"/);
  await expect(script(page).locator('.failed')).toHaveText('3 use gait');
});

test('a walk becomes a test of steps and checks, which passes', async ({ page, play }) => {
  await enter(page, await play(ROOM), QUICK.slice(1));
  await holdUntil(page, 'KeyW', ({ x }) => x >= 3);
  await page.keyboard.press('KeyE');
  await page.keyboard.down('KeyW');
  await expect(page.locator('.finished')).toBeVisible();
  await page.keyboard.up('KeyW');
  await page.keyboard.press('KeyV');
  await expect(script(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Write a test' }).click();
  await expect(script(page)).toContainText(
    /map "room.json".*expect has red.*use gate.*expect open gate.*expect finished/,
  );
  await expect(script(page)).not.toContainText('hold');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Discard it' }).click();
  await expect(script(page)).toHaveCount(0);
});

test('a script of a game is followed from room to room', async ({ page, play }) => {
  const steps =
    'map game.json\ngo to exit\nexpect room tower.json\nexpect has lens\ngo to exit\nexpect finished';
  const { address } = await play('', { ...gameFiles(), 'a.replay': steps }, ['a.replay']);
  await page.goto(address + QUICK);
  const room = page.getByLabel('Room', { exact: true }).locator(':checked');
  await expect(present(page)).toHaveText('6 expect finished');
  await expect(room).toHaveText('tower.json');
  await line(page, '2 go to exit').click();
  await expect(room).toHaveText('hall.json');
  await expect(present(page)).toHaveText('2 go to exit');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
