import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { button, expectSaved, nameField, openEditor } from './support/drafts';
import { Editor } from './support/editor';
import { expect, test } from './support/fixtures';
import { plainPng } from './support/game';
import { startServer } from './support/play-process';

test.use({ viewport: { width: 1280, height: 720 }, actionTimeout: 30_000 });

const HTML = '</script><img src=x onerror=alert(1)><b>$&</b>';
const QUICK = '?quality=low&scale=0.25';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'The game' });
const field = (page: Page, name: string) => dialog(page).getByLabel(name, { exact: true });
const rooms = (page: Page) => dialog(page).getByRole('listitem').getByRole('button');
const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict on the game' });
const last = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last();

async function openTemplate(page: Page, title: string) {
  await openEditor(page);
  await page.getByRole('region', { name: 'Templates' }).getByText(title, { exact: true }).click();
  await expectSaved(page);
}

async function saved(page: Page, label: string) {
  const downloading = page.waitForEvent('download');
  await button(page, label).click();
  const download = await downloading;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function pick(page: Page, name: string, bytes: Uint8Array) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) };
  await page.locator('.file-bar input[type=file]').setInputFiles(file);
}

async function finishRoom(page: Page, name: string) {
  await expect(page.locator('.room-name')).toContainText(name);
  await page.keyboard.down('KeyW');
  await expect(page.locator('.finished')).toBeVisible();
  await page.keyboard.up('KeyW');
}

test('a game is made by pointer and keys, exported, and finished from a file with a reload in the middle', async ({
  page,
  context,
}) => {
  test.slow();
  const editor = await Editor.open(page);
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const type = async (box: ReturnType<Page['locator']>, text: string) => {
    await box.click();
    await editor.press('Control+a');
    await page.keyboard.type(text);
  };
  const place = async (thing: RegExp, x: number) => {
    await page.locator('.palette').getByRole('button', { name: thing }).first().click();
    await editor.click([x, 3]);
  };
  const enter = async (name: string, text: string) => {
    await type(inspector.getByLabel(name, { exact: true }), text);
    await editor.press('Enter');
  };

  await type(nameField(page), 'The hall');
  await place(/parcel/i, 3);
  await enter('Name', 'lens');
  await place(/^Exit$/, 5);
  await editor.button('Game');
  await last(page, 'Make this room a game').click();
  await editor.button('Add a room');
  await type(field(page, 'Name'), 'The tower');
  await editor.button('Title page');
  await type(field(page, 'Title'), 'The Lens');
  await type(field(page, 'Ending'), 'It is over.');
  await editor.press('Escape');

  await place(/^Exit$/, 5);
  await enter('Needs', 'lens');
  await expect(editor.verdict).toContainText(/Solved.*arrives with: lens/);
  await editor.button('Game');
  await expect(rooms(page)).toHaveText([/The hall.*Leads to The tower/, /Leads to the ending/]);
  await expect(verdict(page)).toContainText(/Solved.*2 rooms/);
  await editor.button('Close');
  await editor.button('Share');
  const file = await saved(page, 'Download a single file');
  await page.close();

  const game = await context.newPage();
  await game.setViewportSize({ width: 640, height: 420 });
  await game.goto(pathToFileURL(file).href + QUICK);
  await expect(game).toHaveTitle('The Lens');
  await last(game, 'Play').press('Enter');
  await finishRoom(game, 'The hall');
  await game.reload();
  await last(game, /Continue The tower/).press('Enter');
  await finishRoom(game, 'The tower');
  await last(game, 'The ending').click();
  await expect(game.getByRole('dialog')).toContainText('It is over.');
});

test('rooms are ordered, renamed and removed, and exits follow', async ({ page }) => {
  await openTemplate(page, 'Two ways on');
  await button(page, 'Game').click();
  const before = await rooms(page).allTextContents();
  await rooms(page).nth(1).click();
  await field(page, 'File').fill('../out');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toContainText('cannot be the name of a file');
  await field(page, 'File').fill('yard');
  await page.keyboard.press('Enter');
  await expect(rooms(page)).toHaveText(before);
  await expect(verdict(page)).toContainText('Solved');

  await button(page, 'Move down').click();
  await expect(rooms(page).nth(2)).toHaveAttribute('aria-current', 'true');
  await button(page, 'Remove').click();
  await expect(verdict(page)).toContainText('no room "rooms/yard.json"');
  await expectSaved(page);
  await page.reload();
  await button(page, 'Game').click();
  await button(page, 'Put in: rooms/yard.json').click();
  await expect(verdict(page)).toContainText('Solved');
  await dialog(page).getByRole('button', { name: 'Undo' }).click();
  await expect(rooms(page)).toHaveCount(2);
});

test('a reload opens the room that was being edited', async ({ page }) => {
  await openTemplate(page, 'An escape');
  const room = page.getByRole('combobox', { name: 'Room' });
  await room.selectOption({ index: 1 });
  await expect(room).toHaveJSProperty('selectedIndex', 1);
  await page.reload();
  await expect(room).toHaveJSProperty('selectedIndex', 1);
});

test('a room is played with the chosen items, and the whole game from its title', async ({
  page,
}) => {
  await openTemplate(page, 'An escape');
  await page.getByRole('combobox', { name: 'Room' }).selectOption({ index: 1 });
  await button(page, 'Game').click();
  await field(page, 'steel cog').uncheck();
  await expect(page.locator('.bench .verdict')).toContainText(/Unsolvable.*has no cog/);
  await field(page, 'steel cog').check();
  await expect(page.locator('.bench .verdict')).toContainText(/Solved.*arrives with: cog/);
  await button(page, 'Play this room').click();
  await expect(page.locator('.held').getByRole('img', { name: 'steel cog' })).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Game').click();
  await button(page, 'Play the game').click();
  await expect(page.locator('.cover')).toContainText('An Escape');
  await button(page, 'Back to the editor').click();
  await button(page, 'Game').click();
  await verdict(page).getByRole('button', { name: 'Watch the route' }).click();
  await expect(page.getByRole('slider').first()).toBeVisible();
});

test('a game opens again from its zip, its page and its zip for hosts, and its text stays text', async ({
  page,
}) => {
  test.slow();
  await openTemplate(page, 'An escape');
  await button(page, 'Game').click();
  for (const name of ['Name', 'Begins an act']) await field(page, name).fill(HTML);
  await expect(rooms(page).first()).toContainText(`${HTML} ${HTML}`);
  await button(page, 'Title page').click();
  const names = ['Title', 'Subtitle', 'Author', 'Intro', 'Ending title', 'Ending', 'Credits'];
  for (const name of names) await field(page, name).fill(HTML);
  const cover = dialog(page).getByRole('group', { name: 'Cover' });
  const red = {
    name: 'Red.png',
    mimeType: 'image/png',
    buffer: Buffer.from(plainPng([255, 0, 0])),
  };
  await cover.locator('input').setInputFiles(red);
  await expect(cover).toContainText('art/red.png');
  await button(page, 'Play the game').click();
  await expect(page.locator('.cover')).toContainText(HTML);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await button(page, 'Back to the editor').click();

  const files = [await saved(page, 'Download')];
  expect(Object.keys(unzipSync(readFileSync(files[0]))).sort()).toEqual([
    'art/red.png',
    'game.json',
    'rooms/garden.json',
    'rooms/study.json',
  ]);
  await button(page, 'Share').click();
  files.push(await saved(page, 'Download a single file'));
  files.push(await saved(page, 'Download a zip for hosting'));
  await page.keyboard.press('Escape');

  for (const file of files) {
    await button(page, 'New').click();
    await expect(nameField(page)).toHaveValue('');
    await page.locator('.file-bar input[type=file]').setInputFiles(file);
    await expect(nameField(page)).toHaveValue(HTML);
    await button(page, 'Game').click();
    await expect(rooms(page)).toHaveCount(2);
    await button(page, 'Title page').click();
    for (const name of names) await expect(field(page, name)).toHaveValue(HTML);
    await expect(cover.locator('img')).toHaveJSProperty('naturalWidth', 16);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
    await button(page, 'Close').click();
  }
});

test('a bad zip is refused quickly, and the open game is kept', async ({ page }) => {
  await openTemplate(page, 'An escape');
  await nameField(page).fill('Mine');
  const good = readFileSync(await saved(page, 'Download'));
  const own = unzipSync(good);
  const flipped = Buffer.from(good);
  flipped[100] ^= 0xff;
  const zips: [Uint8Array, RegExp][] = [
    [good.subarray(0, good.length / 2), /damaged/],
    [flipped, /damaged/],
    [zipSync({ ...own, 'big.json': new Uint8Array(100 * 2 ** 20) }), /more than the limit/],
    [zipSync({ ...own, '../out.json': strToU8('[[0]]') }), /outside itself/],
  ];
  const address = page.url();
  for (const [zip, reason] of zips) {
    await pick(page, 'bad.zip', zip);
    await expect(page.getByRole('dialog')).toContainText(reason, { timeout: 5000 });
    await button(page, 'Close').click();
  }
  expect(page.url()).toBe(address);
  expect(readFileSync(await saved(page, 'Download'))).toEqual(good);
});

test('roomcast edit saves a game to its folder, and follows it', async ({ page }) => {
  const at = (name: string) => test.info().outputPath('game', name);
  const read = (name: string) => readFileSync(at(name), 'utf8');
  cpSync(new URL('../../maps/templates/escape', import.meta.url), at('.'), { recursive: true });
  writeFileSync(at('red.png'), plainPng([255, 0, 0]));
  writeFileSync(
    at('game.json'),
    read('game.json').replace('{', '{ "textures": { "mural": "red.png" },'),
  );
  const server = await startServer(process.env.ROOMCAST_COMMAND!, 'edit', at('.'), '--port', '0');
  try {
    await page.goto(server.address.replace('#', `${QUICK}#`));
    await expect(button(page, 'Wall: mural')).toBeVisible();
    await nameField(page).fill('The den');
    await expect.poll(() => read('rooms/study.json')).toContain('The den');
    await button(page, 'Game').click();
    await button(page, 'Add a room').click();
    await expect.poll(() => read('game.json')).toContain('rooms/room-3.json');
    await expectSaved(page);
    writeFileSync(at('rooms/room-3.json'), read('rooms/room-3.json').replace('Room 3', 'Outside'));
    await expect(rooms(page).last()).toContainText('Outside');
    await button(page, 'Close').click();
    await button(page, 'Dismiss').click();
    const zip = unzipSync(readFileSync(await saved(page, 'Download')));
    expect(Buffer.from(zip['red.png'])).toEqual(readFileSync(at('red.png')));
    expect(strFromU8(zip['game.json'])).toBe(read('game.json'));
  } finally {
    await server.stop();
  }
});
