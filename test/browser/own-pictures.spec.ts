import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { exhibition, LABEL, OWNER, photograph, STROKE } from '../support/photographs';
import { DOWNLOAD_BUDGET, measureDownload } from './support/download';
import { expect, test } from './support/fixtures';
import {
  chooseInMenu,
  enter,
  expectHueAhead,
  holdUntil,
  hue,
  picture,
  plainPng,
  type Picture,
} from './support/game';
import { watchTextureMemory } from './support/texture-memory';

const LIT = { ambient: 1, ambientColor: 'white', torch: false, wall: 'plaster' };

/** The bounds of all the pixels of some hues. */
function boundsOf({ pixels, width }: Picture, ...hues: string[]) {
  const bounds = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
  pixels.forEach((pixel, i) => {
    if (!hues.includes(hue(pixel))) return;
    bounds.left = Math.min(bounds.left, i % width);
    bounds.right = Math.max(bounds.right, (i % width) + 1);
    bounds.top = Math.min(bounds.top, Math.floor(i / width));
    bounds.bottom = Math.floor(i / width) + 1;
  });
  return { ...bounds, width: bounds.right - bounds.left, height: bounds.bottom - bounds.top };
}

/** Reads the label in the middle of the view back, a stroke at a time. */
async function readLabel(page: Page) {
  const { width, height, at } = await picture(page);
  const paper = at(width >> 1, (height >> 1) - 25)[1];
  const isInk = (x: number, y: number) => at(Math.floor(x), Math.floor(y))[1] < 0.62 * paper;
  const inked = [];
  for (let y = height / 2 - 25; y < height / 2 + 25; y++) {
    for (let x = width / 2 - 65; x < width / 2 + 65; x++) if (isInk(x, y)) inked.push([x, y]);
  }
  if (inked.length === 0) return [];
  const [xs, ys] = [0, 1].map((axis) => inked.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const across = (Math.max(...xs) + 1 - left) / LABEL[0].length;
  const down = (Math.max(...ys) + 1 - top) / LABEL.length;
  return LABEL.map((line, row) =>
    [...line]
      .map((_, column) =>
        isInk(left + (column + 0.5) * across, top + (row + 0.5) * down) ? '#' : '.',
      )
      .join(''),
  );
}

test.describe('twelve photographs of 12 megapixels', () => {
  test.describe.configure({ timeout: 240_000 });
  let made: Awaited<ReturnType<typeof exhibition>>;
  test.beforeAll(async () => {
    test.setTimeout(240_000);
    made = await exhibition();
  });
  const patiently = expect.configure({ timeout: 60_000 });
  /** As near to a wall as the body comes, which is 0.6 m. */
  const before = (index: number) => ({
    ...made.map,
    start: { at: [2 * index, -0.25], heading: 0 },
  });

  test('play before any has come, after a small download', async ({ page, play }) => {
    const { address } = await play(made.map, made.files);
    const { files, all } = await measureDownload(page, `${address}?quality=high`);
    expect(files.map(({ address }) => address).join()).not.toMatch(/IMG_|\.webp/);
    expect(all).toBeLessThanOrEqual(DOWNLOAD_BUDGET.all);
  });

  test('hang the right way up, in proportion, within 200 MB of texture', async ({ page, play }) => {
    await page.setViewportSize({ width: 480, height: 360 });
    const mostBytes = await watchTextureMemory(page);
    const room = await play(made.map, made.files);
    await enter(page, room, 'quality=high&scale=1');
    for (const [index, { width, height }] of made.photographs.entries()) {
      // The player stays, and the photographs move along the wall.
      const things = made.map.things.map((thing, i) => ({
        ...thing,
        at: [2 * ((i + 12 - index) % 12), 0],
      }));
      room.save({ ...made.map, things });
      await patiently(page.getByLabel('Caption', { exact: true })).toHaveText(`Number ${index}`);
      const proportions = async () => {
        const shot = await picture(page);
        const [red, green, all] = [['red'], ['green'], ['red', 'green']].map((hues) =>
          boundsOf(shot, ...hues),
        );
        const isUpright = red.right < green.left && red.bottom < green.top;
        return isUpright && Math.abs(all.width / all.height / (width / height) - 1) < 0.06;
      };
      await patiently.poll(proportions, `photograph ${index}`).toBe(true);
    }
    expect(await mostBytes()).toBeGreaterThan(20e6);
    expect(await mostBytes()).toBeLessThan(200e6);
  });

  for (const quality of ['low', 'medium', 'high']) {
    test(`show text ${5 * STROKE} pixels high from arm's length, on ${quality}`, async ({
      page,
      play,
    }) => {
      await page.setViewportSize({ width: 1280, height: 400 });
      const mostBytes = await watchTextureMemory(page);
      await enter(page, await play(before(0), made.files), `quality=${quality}&scale=1`);
      await patiently.poll(() => readLabel(page)).toEqual(LABEL);
      expect(await mostBytes()).toBeLessThan(200e6);
    });
  }

  test('export to under 10 MB, still legible, with nothing of the camera', async ({
    page,
    play,
  }) => {
    const { file } = await play(before(1), made.files);
    execFileSync(process.execPath, [process.env.ROOMCAST_COMMAND!, 'export', file]);
    const exported = join(file, '../room.html');
    expect(statSync(exported).size).toBeLessThan(10e6);
    expect(await embeddedIn(readFileSync(exported, 'utf8'))).toHaveLength(12);
    await page.setViewportSize({ width: 1280, height: 400 });
    await page.goto(`${pathToFileURL(exported).href}?quality=low&scale=1`);
    await patiently.poll(() => readLabel(page)).toEqual(LABEL);
  });
});

/** The size of each picture in an exported page's room, which must hold no camera data. */
async function embeddedIn(html: string) {
  const [{ text }] = JSON.parse(/id="rooms">(.*)<\/script>/.exec(html)![1]);
  const pictures = Object.values<string>(JSON.parse(text).textures).map((address) =>
    Buffer.from(address.split(',')[1], 'base64'),
  );
  return Promise.all(
    pictures.map(async (bytes) => {
      const { width, height, exif, xmp } = await sharp(bytes).metadata();
      expect([exif, xmp, bytes.includes(OWNER)]).toEqual([undefined, undefined, false]);
      return [width, height];
    }),
  );
}

test("the page's export shrinks a photograph, turns it upright and drops its camera data", async ({
  page,
  play,
}) => {
  const map = { grid: ['..'], textures: { mine: 'a.jpg' }, wall: 'mine' };
  await enter(page, await play(map, { 'a.jpg': (await photograph(1)).bytes }));
  await chooseInMenu(page, 'Share');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a single file' }).click();
  const html = readFileSync(await (await downloading).path(), 'utf8');
  expect(await embeddedIn(html)).toEqual([[1536, 2048]]);
});

const strip = (...colors: number[][]) =>
  sharp(Uint8Array.from(colors.flat()), { raw: { width: colors.length, height: 1, channels: 3 } })
    .resize(32 * colors.length, 32, { kernel: 'nearest' })
    .png()
    .toBuffer();
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const FACING_EAST = { ...LIT, grid: ['...', '...', '...'], start: { at: [0, 1], heading: 90 } };

test('a wide picture is whole on a wall, over several cells, and a row of frames as a prop', async ({
  page,
  play,
}) => {
  const hung = {
    kind: 'picture',
    at: [2, 1],
    side: 'east',
    picture: 'mine',
    size: 2.4,
    height: 0.5,
  };
  const map = { ...FACING_EAST, textures: { mine: 'a.png' } };
  const room = await play({ ...map, things: [hung] }, { 'a.png': await strip(RED, GREEN, BLUE) });
  await enter(page, room);
  await expectHueAhead(page, 'green');
  const { width, height } = boundsOf(await picture(page), 'red', 'green', 'blue');
  expect(width / height).toBeCloseTo(3, 1);

  room.save({ ...map, things: [{ kind: 'prop', at: [2, 1], picture: 'mine', size: 0.9 }] });
  await expectHueAhead(page, 'blue');
  room.save({ ...map, things: [hung], textures: { mine: { image: 'a.png', frames: 3 } } });
  await expect
    .poll(async () => boundsOf(await picture(page), 'red').width)
    .toBeGreaterThan(height * 1.2);
});

test('a picture of the author stands in for the sprite of a key, in the room and when held', async ({
  page,
  play,
}) => {
  const things = [{ kind: 'key', color: 'red', at: [1, 1], picture: 'mine' }];
  const map = { ...FACING_EAST, things, textures: { mine: 'a.png' } };
  await enter(page, await play(map, { 'a.png': await strip(BLUE) }));
  await expect.poll(async () => boundsOf(await picture(page), 'blue').width).toBeGreaterThan(20);
  await holdUntil(page, 'KeyW', ({ x }) => x >= 2);
  await expect(page.getByAltText('The red key')).toHaveJSProperty('naturalWidth', 32);
});

test('every kind of file that people save shows the same picture', async ({ page, play }) => {
  const upright = () =>
    sharp(Uint8Array.of(...RED, ...GREEN), { raw: { width: 1, height: 2, channels: 3 } });
  const tall = await upright().resize(200, 400, { kernel: 'nearest' }).png().toBuffer();
  const sideways = () => sharp(tall).rotate(270).withMetadata({ orientation: 6 });
  const files = {
    'A.PNG': tall,
    'really-png.jpg': tall,
    'deep.png': await sharp(tall).toColourspace('rgb16').png({ progressive: true }).toBuffer(),
    'progressive.jpeg': await sharp(tall).jpeg({ progressive: true }).toBuffer(),
    'sideways.JPG': await sideways().jpeg().toBuffer(),
    'sideways.png': await sideways().png().toBuffer(),
    'sideways.webp': await sideways().webp().toBuffer(),
    'alpha.webp': await sharp(tall).ensureAlpha(1).webp({ lossless: true }).toBuffer(),
    'cmyk.jpg': await sharp(tall).toColourspace('cmyk').jpeg().toBuffer(),
  };
  const names = Object.keys(files);
  const things = names.map((name, i) => ({
    ...{ kind: 'picture', side: 'east', height: 0.5, size: 0.5 },
    ...{ at: [2, 1 + 0.3 * (i - 4)], picture: name },
  }));
  const textures = Object.fromEntries(names.map((name) => [name, name]));
  await enter(page, await play({ ...FACING_EAST, things, textures }, files));
  const seen = async () => {
    const shot = await picture(page);
    const { left, top, width, height } = boundsOf(shot, 'red', 'green');
    if (width < 0) return [];
    return names.filter((_, i) => {
      const x = Math.round(left + (width * (0.3 * i + 0.125)) / 2.65);
      const [above, below] = [0.1, 0.9].map((share) =>
        shot.at(x, Math.round(top + share * height)),
      );
      return above[0] > above[1] + 40 && below[1] > below[0] + 40;
    });
  };
  await expect.poll(seen).toEqual(names);
});

test('a missing, damaged or oversized picture is named by its line, and the room plays', async ({
  page,
  play,
}) => {
  const huge = await sharp({ create: { width: 8193, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const files = {
    'cut.png': plainPng([9, 9, 9]).subarray(0, 30),
    'huge.png': huge,
    'words.jpg': 'No.',
  };
  const names = ['gone.webp', ...Object.keys(files)];
  const things = names.map((picture) => ({ kind: 'picture', at: [2, 1], picture }));
  const textures = Object.fromEntries(names.map((name) => [name, name]));
  await enter(
    page,
    await play(JSON.stringify({ textures, ...FACING_EAST, things }, null, 1), files),
  );
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /3\D.*"gone.webp".*no such file/,
    /4\D.*"cut.png".*damaged/,
    /5\D.*"huge.png".*8193 by 8 pixels/,
    /6\D.*"words.jpg".*not a PNG, JPEG or WebP/,
  ]);
  await holdUntil(page, 'KeyW', ({ x }) => x >= 1);
});

test('a caption shows while its picture is faced, and `use` turns its pages at full size', async ({
  page,
  play,
}) => {
  const text = ['<b>First</b> page', 'Second page'];
  const things = [
    { kind: 'picture', at: [1, 0], side: 'east', picture: 'mine', title: 'Dawn', text },
  ];
  const map = {
    grid: ['..'],
    start: { at: [0, 0], heading: 90 },
    things,
    textures: { mine: 'a.png' },
  };
  await enter(page, await play(map, { 'a.png': await strip(RED, GREEN) }));
  const [caption, exhibit] = [
    page.getByLabel('Caption', { exact: true }),
    page.getByLabel('Exhibit'),
  ];
  await expect(caption).toHaveText('Dawn<b>First</b> page');
  await page.keyboard.press('KeyE');
  const image = exhibit.getByRole('img', { name: 'Dawn' });
  await expect(image).toHaveJSProperty('naturalWidth', 64);
  const box = (await image.boundingBox())!;
  expect(box.width).toBeGreaterThan(0.6 * page.viewportSize()!.width);
  expect(box.width / box.height).toBeCloseTo(2, 1);
  await page.keyboard.press('KeyE');
  await expect(exhibit).toContainText('Second page');
  await exhibit.getByRole('button', { name: 'Back' }).click();
  await exhibit.getByRole('button', { name: 'Next' }).click();
  await page.keyboard.press('KeyE');
  await expect(exhibit).toBeHidden();
  await holdUntil(page, 'ArrowLeft', ({ heading }) => heading < 30 || heading > 200);
  await expect(caption).toBeHidden();
});
