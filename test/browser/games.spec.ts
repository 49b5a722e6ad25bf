import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import type { Frame, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { corridor, gameFiles, LENS, LENS_ROOMS, packed } from '../support/games';
import { countDraws } from './support/draws';
import { expect, test } from './support/fixtures';
import { drop, frames, plainPng, SMALL_WINDOW } from './support/game';

const HTML = '</script><img src=x onerror=alert(1)><b>$&</b>';
const WORDS = {
  author: 'An author',
  intro: 'It begins.',
  ending: 'It is over.',
  credits: 'By us.',
};
const QUICK = '?quality=low&scale=0.25';

const button = (page: Page | Frame, name: string | RegExp) =>
  page.getByRole('button', { name }).last();

function roomcast(files: Record<string, string | Uint8Array>, ...args: string[]) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, content);
  const call = [process.env.ROOMCAST_COMMAND!, ...args];
  return execFileSync(process.execPath, call, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function exported(files: Record<string, string | Uint8Array>, name = 'game.html') {
  return test.info().outputPath(roomcast(files, 'export', 'game.json', '-o', name));
}

async function finishRoom(page: Page, name: string, game: Page | Frame = page) {
  await expect(game.locator('.room-name')).toContainText(name);
  await page.keyboard.down('KeyW');
  await expect(game.locator('.finished')).toBeVisible();
  await page.keyboard.up('KeyW');
}

async function playThrough(page: Page, game: Page | Frame = page) {
  await button(game, 'Play').press('Enter');
  await finishRoom(page, 'The hall', game);
  await button(game, 'Next room').click();
  await finishRoom(page, 'The tower', game);
  await button(game, 'The ending').click();
  await expect(game.getByRole('dialog', { name: 'The end' })).toBeVisible();
}

test.use({ viewport: { width: 640, height: 420 } });

test('an exported game is finished from a file, with a reload in the middle', async ({ page }) => {
  const files = {
    ...gameFiles(LENS_ROOMS, { ...WORDS, cover: 'red.png' }),
    'red.png': plainPng([255, 0, 0]),
  };
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(exported(files)).href + QUICK);
  await expect(page).toHaveTitle('The Lens');
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /^data:image\/png/);
  await expect(page.locator('.cover')).toContainText(/An author.*The Lens/);
  await expect(page.locator('img.cover-picture')).toHaveJSProperty('naturalWidth', 16);
  await button(page, 'Rooms').click();
  await expect(button(page, 'The tower')).toBeDisabled();
  await button(page, 'Back').click();

  await button(page, 'Play').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('It begins.');
  await button(page, 'Begin').click();
  await finishRoom(page, 'The hall');
  await page.reload();
  await button(page, /Continue The tower/).press('Enter');
  await expect(page.locator('.held').getByRole('img', { name: 'brass lens' })).toBeVisible();
  await finishRoom(page, 'The tower');
  await button(page, 'The ending').click();
  await expect(page.getByRole('dialog')).toContainText(/It is over.*By us/);
  expect(new Set(requests.filter((url) => !/^(data|blob):/.test(url)))).toEqual(
    new Set([page.url()]),
  );
});

test("a game's progress survives a new version, and touches no other game's", async ({ page }) => {
  const visit = async (text: string) => {
    await page.goto(`./${QUICK}`);
    await button(page, 'Play').waitFor();
    await drop(page, 'game.json', text);
    await expect(button(page, 'Close this game')).toBeVisible();
  };
  await visit(packed());
  await button(page, 'Play').press('Enter');
  await finishRoom(page, 'The hall');

  await visit(packed(LENS_ROOMS, { game: 'another' }));
  await expect(button(page, 'Play')).toBeVisible();
  const porch = corridor('.E', {}, { name: 'The porch' });
  await visit(packed({ 'porch.json': porch, ...LENS_ROOMS }, { title: 'The Lens, again' }));
  await button(page, /Continue The tower/).press('Enter');
  await finishRoom(page, 'The tower');
});

test("a link holds a game and its proof, and a game's text stays text", async ({
  page,
  baseURL,
}) => {
  const words = Object.fromEntries(
    ['title', 'subtitle', 'author', 'intro', 'ending', 'credits'].map((name) => [name, HTML]),
  );
  const files = gameFiles(LENS_ROOMS, { ...words, acts: [{ title: HTML, from: 'hall.json' }] });
  const link = roomcast(files, 'link', 'game.json', '--proof', `--base=${baseURL}${QUICK}`);
  for (const address of [pathToFileURL(exported(files)).href + QUICK, link]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { name: HTML })).toBeVisible();
    for (const name of ['Rooms', 'Credits']) {
      await button(page, name).click();
      await expect(page.getByRole('dialog')).toContainText(HTML);
      await expect(page.locator('b, img[src=x]')).toHaveCount(0);
      await page.keyboard.press('Escape');
    }
  }
  await expect(page.getByText('Proved finishable')).toBeVisible();
  await button(page, 'Watch the proof').click();
  await expect(page.getByLabel('Room', { exact: true }).locator(':checked')).toHaveText(
    'tower.json',
  );
});

test('an exit leads where it says, and only the chosen parts of the HUD show', async ({
  page,
  play,
}) => {
  const rooms = {
    'hall.json': corridor(
      '..E',
      { E: { thing: { kind: 'exit', to: 'tower.json' } } },
      { name: 'The hall' },
    ),
    'cellar.json': corridor('..E'),
    'tower.json': corridor('..E', {}, { name: 'The tower' }),
  };
  const fields = { hud: ['compass'], colors: { accent: '#00ff00' } };
  const { address } = await play('', gameFiles(rooms, fields), ['game.json']);
  await page.goto(address + QUICK);
  await expect(button(page, 'Play')).toHaveCSS('background-color', 'rgb(0, 255, 0)');
  await button(page, 'Play').press('Enter');
  await expect(page.locator('.compass')).toBeVisible();
  await expect(page.locator('.minimap')).toBeHidden();
  await finishRoom(page, 'The hall');
  await button(page, 'Next room').click();
  await finishRoom(page, 'The tower');
});

/** Runs in the page. Counts the picture arrays and the shaders that are sent to the GPU. */
function countUploads() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['texImage3D', 'linkProgram'] as const) {
    const counted = new Proxy(prototype[name], {
      apply(call, gl, values) {
        document.body.dataset.uploads = String(Number(document.body.dataset.uploads ?? 0) + 1);
        return Reflect.apply(call, gl, values);
      },
    });
    Object.assign(prototype, { [name]: counted });
  }
}

test('behind the card a room stands still, and the next is made ready unseen', async ({
  page,
  play,
}) => {
  const rooms = {
    'hall.json': corridor('..E', {}, { name: 'The hall' }),
    'tower.json': corridor('..E', {}, { name: 'The tower', wall: 'moss', floorMaterial: 'water' }),
  };
  const { address } = await play('', gameFiles(rooms), ['game.json']);
  const drawsSoFar = await countDraws(page);
  await page.addInitScript(countUploads);
  const uploads = () => page.locator('body').getAttribute('data-uploads');
  const isDrawing = async () => {
    const before = await drawsSoFar();
    await frames(page, 10);
    return before !== (await drawsSoFar());
  };
  const clip = { x: 0, y: 60, width: 60, height: 200 };
  const corner = async () =>
    sharp(await page.screenshot({ clip }))
      .removeAlpha()
      .raw()
      .toBuffer();
  // The tower's pictures are held back until the hall has come to rest.
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/moss*', (route) => held.then(() => route.continue()));

  await page.goto(`${address}?quality=medium&scale=0.25`);
  await button(page, 'Play').press('Enter');
  await finishRoom(page, 'The hall');
  await expect(page.locator('canvas.view')).toHaveAttribute('aria-busy', 'false');
  await expect.poll(isDrawing).toBe(false);
  await expect(page.locator('.room-name')).toBeHidden();
  const [hall, forHall] = [await corner(), await uploads()];

  release();
  await expect.poll(uploads).not.toBe(forHall);
  await expect.poll(isDrawing).toBe(false);
  const change = (await corner()).reduce((sum, byte, i) => sum + Math.abs(byte - hall[i]), 0);
  expect(change / hall.length, 'The hall still shows').toBeLessThan(2);

  await page.keyboard.press('KeyO');
  await expect.poll(isDrawing).toBe(false);
  await expect(page.locator('.automap canvas')).not.toHaveJSProperty('width', 300);
  await page.keyboard.press('KeyO');

  const forBoth = await uploads();
  await button(page, 'Next room').click();
  await expect(page.locator('.room-name')).toContainText('The tower');
  expect(await isDrawing()).toBe(true);
  expect(await uploads()).toBe(forBoth);
});

test.describe("in someone else's page", () => {
  test.use({ viewport: { width: 700, height: 520 } });

  for (const [storage, sandbox] of [
    ['its own storage', ''],
    ['storage denied', 'sandbox="allow-scripts"'],
  ]) {
    test(`a zip's page fits its frame, waits for the focus, and posts events, with ${storage}`, async ({
      page,
    }) => {
      const lever = { thing: { kind: 'switch', name: 'lever', side: 'north' } };
      const areas = [{ name: 'nook', from: [2, 0], to: [2, 0] }];
      const hall = corridor('sl.E', { l: LENS, s: lever }, { name: 'The hall', areas });
      const zip = unzipSync(
        readFileSync(exported(gameFiles({ ...LENS_ROOMS, 'hall.json': hall }), 'game.zip')),
      );
      expect(Object.keys(zip)).toEqual(['index.html', 'icon.png', 'preview.jpg']);

      const game = createServer((_, response) =>
        response.setHeader('content-type', 'text/html').end(strFromU8(zip['index.html'])),
      );
      const host = createServer((_, response) =>
        response.setHeader('content-type', 'text/html').end(
          `<input autofocus><iframe ${sandbox} width=560 height=400 src="${addressOf(game)}${QUICK}"></iframe>
        <script>heard = []; onmessage = ({ data }) => heard.push(Object.values(data).join(' '));</script>`,
        ),
      );
      const addressOf = (server: typeof game) =>
        `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
      for (const server of [game, host])
        await new Promise<void>((resume) => server.listen(0, '127.0.0.1', resume));

      try {
        await page.goto(addressOf(host));
        const frame = page.frames()[1];
        await expect(button(frame, 'Play')).toBeVisible();
        await page.keyboard.type('wasd');
        await expect(page.locator('input')).toHaveValue('wasd');
        expect(await frame.locator('canvas.view').boundingBox()).toMatchObject({
          width: 560,
          height: 400,
        });

        await button(frame, 'Play').press('Enter');
        await expect(frame.locator('.room-name')).toBeVisible();
        await expect(frame.locator('.prompt')).toContainText(/\w/);
        await page.keyboard.press('KeyE');
        await finishRoom(page, 'The hall', frame);
        await button(frame, 'Next room').click();
        await finishRoom(page, 'The tower', frame);
        await expect
          .poll(() => page.evaluate('heard'))
          .toEqual(
            [
              'room hall.json',
              'use lever',
              'area nook',
              'room tower.json',
              'finished the-lens',
            ].map((event) => `roomcast ${event}`),
          );
      } finally {
        for (const server of [game, host]) server.close().closeAllConnections();
      }
    });
  }
});

test('a dropped zip or exported page plays, and a damaged zip leaves it open', async ({ page }) => {
  await page.setViewportSize({ ...SMALL_WINDOW, height: 420 });
  const [html, zip] = ['game.html', 'game.zip'].map((name) =>
    readFileSync(exported(gameFiles(), name)),
  );
  const dropBytes = (name: string, bytes: Buffer) =>
    page.evaluate(
      async ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], name),
        );
        document.body.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, bytes.toString('base64')],
    );
  for (const [name, bytes] of [
    ['game.html', html],
    ['game.zip', zip],
  ] as const) {
    await page.goto(`./${QUICK}`);
    await button(page, 'Play').waitFor();
    await dropBytes(name, bytes);
    await expect(page.getByRole('heading', { name: 'The Lens' })).toBeVisible();
  }
  await dropBytes('cut.zip', zip.subarray(0, 5000));
  await expect(page.getByRole('dialog')).toContainText('damaged or cut short');
  await page.keyboard.press('Escape');
  await playThrough(page);
});
