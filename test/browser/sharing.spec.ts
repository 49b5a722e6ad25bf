import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { chooseInMenu, enter, expectHueAhead, holdUntil, place, plainPng } from './support/game';

const HTML = '</script><!--<img src=x onerror=alert(1)><b>$&</b>';
const LEGEND = { E: { thing: { kind: 'exit' } }, N: { thing: { kind: 'note', text: HTML } } };
const WAY_OUT = { name: HTML, legend: LEGEND, grid: ['N....E'] };
const RED_WALL = { textures: { mine: 'red.png' }, legend: { R: { wall: 'mine' } }, grid: ['..R'] };
const RED_PNG = { 'red.png': plainPng([255, 0, 0]) };

const button = (page: Page, name: string) => page.getByRole('button', { name }).first();
const linkHolding = (text: string) => `./#/v1/${deflateSync(text).toString('base64url')}`;

/** Runs the built command in a folder that holds some files. */
function roomcast(files: Record<string, object>, ...args: string[]) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      `${cwd}/${name}`,
      content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  const call = [process.env.ROOMCAST_COMMAND!, ...args];
  return execFileSync(process.execPath, call, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

async function expectColumn(page: Page, x: string) {
  await expect(page.getByLabel('Cell and heading')).toHaveText(new RegExp(`^${x}, `));
}

async function finish(page: Page) {
  await page.keyboard.down('KeyW');
  await expect(page.getByRole('heading', { name: 'Finished' })).toBeVisible();
  await page.keyboard.up('KeyW');
}

async function expectNoteAsText(page: Page) {
  await expectColumn(page, '0');
  await page.keyboard.press('KeyE');
  await expect(page.locator('p', { hasText: HTML }).first()).toBeVisible();
  await expect(page.locator('b, img[src=x]')).toHaveCount(0);
}

async function copiedLink(page: Page) {
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(({ page, faults }) => {
  page.on(
    'console',
    (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()),
  );
});

test('a proof link plays and is watched in a clean profile, and its HTML stays text', async ({
  page,
  baseURL,
}) => {
  await page.goto(
    roomcast({ 'a.json': WAY_OUT }, 'link', 'a.json', '--proof', `--base=${baseURL}`),
  );
  await expect(page.getByRole('heading', { name: HTML })).toBeVisible();
  await expect(page.getByText('Proved finishable')).toBeVisible();
  await expectNoteAsText(page);
  await button(page, 'Watch the proof').click();
  await expectColumn(page, '5');
  await page.keyboard.press('Escape');
  await expectColumn(page, '0');
  await finish(page);
  const link = page.url();
  await chooseInMenu(page, 'Edit a copy');
  await expect(page).toHaveURL(link.replace('#/v1/', '#/edit/v1/'));
});

test('a replay that stops short, or has a start of its own, proves nothing', async ({ page }) => {
  for (const replay of ['forward 2\nexpect finished', 'start 4 0 0 90\nforward 1']) {
    await page.goto(linkHolding(`${JSON.stringify(WAY_OUT)}\0${replay}`));
    await expectColumn(page, '0');
    await button(page, 'Watch the replay').click();
    await expectColumn(page, '[25]');
    await expect(page.getByText('Proved finishable')).toHaveCount(0);
  }
});

test('a cut, damaged or newer link says so, and a percent-encoded one opens', async ({ page }) => {
  const link = linkHolding(JSON.stringify(WAY_OUT));
  for (const [address, words] of [
    [link.slice(0, -4), 'cut short or damaged'],
    [link.replace('v1', 'v2'), 'update Roomcast'],
    [`${link.slice(0, 40)}AAAA${link.slice(44)}`, 'cut short or damaged'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await page.goto(`${link.replace('/v1/', '%2Fv1%2F')}).`);
  await expect(page.getByRole('heading', { name: HTML })).toBeVisible();
});

test('Share copies a link to this site, with a proof or the walk if wanted', async ({
  page,
  play,
}) => {
  const room = await play(WAY_OUT);
  await enter(page, room, 'quality=low&scale=0.5');
  await chooseInMenu(page, 'Share');
  expect((await copiedLink(page)).split('#')[0]).toBe(room.address);
  await expect(page.getByText('others cannot open it')).toBeVisible();
  await expect(page.getByLabel('With my walk')).toHaveCount(0);
  await page.getByLabel('With proof').check();
  const proof = await copiedLink(page);
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();

  await finish(page);
  await page.locator('.finished').getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('With my walk').check();
  const walk = await copiedLink(page);
  expect(walk).not.toBe(proof);
  for (const link of [proof, walk]) {
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.getByText('Proved finishable')).toBeVisible();
  }
});

test("the link and the button's file hold the map's own picture", async ({ page, play }) => {
  await enter(page, await play(RED_WALL, RED_PNG));
  await chooseInMenu(page, 'Share');
  const link = await copiedLink(page);
  const downloading = page.waitForEvent('download');
  await button(page, 'Download a single file').click();
  const file = test.info().outputPath('room.html');
  await (await downloading).saveAs(file);
  for (const address of [pathToFileURL(file).href, link]) {
    await page.goto(address);
    await expectHueAhead(page, 'red');
  }
});

test('a picture that was dropped on the page goes into the link', async ({ page }) => {
  await page.goto('./?quality=low');
  await button(page, 'Play').press('Enter');
  await button(page, 'Menu').click();
  await page.locator('input[type=file]').setInputFiles([
    { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(RED_WALL)) },
    { name: 'red.png', mimeType: 'image/png', buffer: Buffer.from(RED_PNG['red.png']) },
  ]);
  await expectHueAhead(page, 'red');
  await chooseInMenu(page, 'Share');
  const link = await copiedLink(page);
  await page.goto('about:blank');
  await page.goto(link);
  await expectHueAhead(page, 'red');
});

test('an exported page plays from disk, with sound and no request', async ({ page }) => {
  const files = { 'a.json': WAY_OUT, '<img src=x>.json': RED_WALL, ...RED_PNG };
  const file = test.info().outputPath(roomcast(files, 'export', 'a.json', '<img src=x>.json'));
  expect(statSync(file).size).toBeLessThan(1.6e6);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.buffer!.duration > 0.02) document.documentElement.dataset.heard = 'yes';
      start.apply(this, args);
    };
  });
  await page.goto(pathToFileURL(file).href);

  await button(page, HTML).click();
  await expect(page).toHaveTitle(HTML);
  await expectNoteAsText(page);
  await finish(page);
  await expect(page.locator('html')).toHaveAttribute('data-heard');
  await expect(page.getByText('could not be loaded')).toHaveCount(0);
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
  await button(page, '<img src=x>').click();
  await expectHueAhead(page, 'red');
  await holdUntil(page, 'KeyW', ({ x }) => x === 1);
  expect((await place(page)).y).toBe(0);
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([page.url()]);
});

test('the site and an exported page allow no other host, no eval and no inline script or style', async ({
  page,
}) => {
  const file = test.info().outputPath(roomcast({ 'a.json': WAY_OUT }, 'export', 'a.json'));
  for (const address of ['./', pathToFileURL(file).href]) {
    await page.goto(address);
    await expect(page.getByRole('button', { name: /Play|Menu/ })).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(20, 17, 14)');
    const policy = await page.locator('meta[http-equiv]').getAttribute('content');
    const rules = policy!.split('; ').map((rule) => rule.split(' '));
    expect(rules).toContainEqual(['default-src', "'none'"]);
    for (const [name, ...sources] of rules) {
      const allowed = /^(script|style)-src$/.test(name)
        ? /^'(self|sha256-.+)'$/
        : /^('(self|none)'|data:|blob:)$/;
      for (const source of sources) expect(source).toMatch(allowed);
    }
  }
});
