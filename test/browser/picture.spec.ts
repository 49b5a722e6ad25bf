import type { Page } from '@playwright/test';
import { EVERY_FEATURE } from '../support/every-feature';
import { expect, test } from './support/fixtures';
import {
  CORRIDOR,
  difference,
  drawnPng,
  embeddedPng,
  enter,
  enterFinished,
  expectHueAhead,
  frames,
  holdUntil,
  hue,
  picture,
  plainPng,
  shareChanged,
  SMALL_WINDOW,
  steadyPicture,
  view,
  type Picture,
} from './support/game';

test.use({ viewport: SMALL_WINDOW });

const HALL = {
  start: { at: [0, 4], heading: 52 },
  legend: { a: { floor: 0.25, ceiling: 1.5 }, w: { floor: 0.4, ceiling: 0.8 } },
  grid: ['.......', '..#..a.', '.a..w#.', '...a...', '.....#.'],
};

/** Every surface is red, so any other colour is a crack. */
const RED_HALL = {
  ...HALL,
  textures: { red: { image: embeddedPng([255, 0, 0]), color: '#f00' } },
  wall: 'red',
  floorMaterial: 'red',
  ceilingMaterial: 'red',
};

async function pressAndLook(page: Page, key: string) {
  await page.keyboard.press(key);
  await frames(page, 2);
  return picture(page);
}

test.describe('at a pixel ratio of 1.5', () => {
  test.use({ deviceScaleFactor: 1.5 });

  test('the canvas fills any window, pixel for pixel', async ({ page, play }) => {
    const room = await play(RED_HALL);
    const pixels = () =>
      view(page).evaluate(({ width, height }: HTMLCanvasElement) => [width, height]);
    // Every frame seems to be on time, so the scale has no cause to adapt.
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      let [last, frames] = [0, 0];
      window.requestAnimationFrame = (callback) =>
        request((now) => {
          if (now !== last) frames++;
          last = now;
          callback((frames * 1000) / 60);
        });
    });
    await page.setViewportSize({ width: 200, height: 200 });
    await enter(page, room, 'quality=low');
    for (const [width, height] of [
      [300, 500],
      [640, 120],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(pixels).toEqual([width * 1.5, height * 1.5]);
      expect(await view(page).boundingBox()).toEqual({ x: 0, y: 0, width, height });
      expect((await picture(page)).pixels.filter((pixel) => hue(pixel) !== 'red').length).toBe(0);
    }
    await enter(page, room, 'quality=low&scale=0.5');
    expect(await pixels()).toEqual([320, 60]);
  });
});

test('neither look has cracks', async ({ page, play }) => {
  await enter(page, await play(RED_HALL));
  const cracks = ({ pixels }: Picture) => pixels.filter((pixel) => hue(pixel) !== 'red').length;
  for (let i = 0; i < 3; i++) {
    expect(cracks(await pressAndLook(page, 'KeyL')), 'classic').toBe(0);
    expect(cracks(await pressAndLook(page, 'KeyL')), 'textured').toBe(0);
    await page.keyboard.press('ArrowRight', { delay: 150 });
  }
});

test("medium's own mipmaps and light come out as the GPU's filters do", async ({ page, play }) => {
  const image = drawnPng((x, y) => [(x + y) % 2 ? 255 : 0, 2 * x, 2 * y, 255]);
  const room = await play({
    start: { at: [0, 3], heading: 80 },
    textures: { fine: { image, color: '#888' } },
    wall: 'fine',
    floorMaterial: 'fine',
    ceilingMaterial: 'fine',
    grid: Array(7).fill('.'.repeat(12)),
    things: [{ kind: 'lamp', style: 'none', at: [5, 2] }],
  });
  /** The middle of the view, where a texel is much smaller than a pixel. */
  const distance = async (quality: string) => {
    await enterFinished(page, room, `quality=${quality}&scale=1`);
    await frames(page, 5);
    const { width, height, at } = await picture(page);
    return [...Array(4000).keys()].map((i) =>
      at((width >> 1) - 50 + (i % 100), (height >> 1) - 20 + Math.floor(i / 100)),
    );
  };
  const speckle = (pixels: readonly number[][]) =>
    pixels.filter(([red], i) => i % 100 > 0 && Math.abs(red - pixels[i - 1][0]) > 60).length;
  const mean = (pixels: readonly number[][]) =>
    [0, 1, 2].map((part) => pixels.reduce((sum, pixel) => sum + pixel[part], 0) / pixels.length);

  const [low, medium, high] = [
    await distance('low'),
    await distance('medium'),
    await distance('high'),
  ];
  expect(speckle(low)).toBeGreaterThan(1000);
  expect(speckle(medium)).toBe(0);
  expect(difference(mean(medium), mean(high))).toBeLessThan(3);
});

test('light goes on being baked after the sky first comes into view', async ({ page, play }) => {
  const room = await play({
    start: { at: [0, 6], heading: 270 },
    sky: 'day',
    legend: { s: { ceiling: 3, ceilingMaterial: 'sky' } },
    grid: Array(13).fill('..ssssssssssssss'),
  });
  await enterFinished(page, room, 'quality=medium&scale=1');
  await frames(page, 30);
  await holdUntil(page, 'ArrowRight', ({ heading }) => heading > 80 && heading < 180);
  await holdUntil(page, 'KeyW', ({ x }) => x >= 4);
  const { width, height, at } = await picture(page);
  expect(Math.min(...at(width >> 1, height - 5))).toBeGreaterThan(40);
});

test('a sprite loses only what is clear', async ({ page, play }) => {
  const isFilled = (x: number, y: number) =>
    x >= 16 && x < 100 && y >= 30 && y < 112 && (x < 41 || y < 50);
  const widthsOf = async (margin: number[]) => {
    const image = drawnPng((x, y) => (isFilled(x, y) ? [0, 0, 255, 255] : margin));
    const room = await play({
      ...RED_HALL,
      start: { at: [0, 0], heading: 90 },
      textures: { ...RED_HALL.textures, mine: { image, color: '#00f' } },
      // At this size no edge lies on a pixel's centre, where rounding could go either way.
      things: [{ kind: 'prop', picture: 'mine', at: [1, 0], size: 0.79 }],
    });
    await enterFinished(page, room, 'quality=medium&scale=1');
    const blue = async () => (await picture(page)).pixels.filter((pixel) => hue(pixel) === 'blue');
    await expect.poll(async () => (await blue()).length).toBeGreaterThan(1000);
    const { width, height, pixels } = await picture(page);
    return [...Array(height).keys()].map(
      (y) =>
        pixels.slice(y * width, (y + 1) * width).filter((pixel) => hue(pixel) === 'blue').length,
    );
  };
  const [cut, whole] = [await widthsOf([0, 0, 0, 0]), await widthsOf([255, 0, 0, 255])];
  expect(cut).toEqual(whole);
});

test('all that shows round a near sprite, and through it, is painted', async ({ page, play }) => {
  const alphaAt = (x: number, y: number) => (x < 20 ? 0 : x > 100 || y < 40 ? 128 : 255);
  const image = drawnPng((x, y) => [0, 0, 255, alphaAt(x, y)]);
  const room = await play({
    ...RED_HALL,
    start: { at: [0, 0], heading: 95 },
    ambient: 1,
    textures: { ...RED_HALL.textures, mine: { image, color: '#00f' } },
    things: [{ kind: 'prop', picture: 'mine', at: [1, 0], size: 1 }],
  });
  for (const quality of ['low', 'medium', 'high']) {
    await enterFinished(page, room, `quality=${quality}&scale=1`);
    const isSolid = ([red, , blue]: readonly number[]) => red < 20 && blue > 100;
    const solid = async () => (await picture(page)).pixels.filter(isSolid).length;
    await expect.poll(solid, quality).toBeGreaterThan(20_000);
    const { pixels } = await picture(page);
    expect(pixels.filter(([red, , blue]) => red < 30 && blue < 140).length, quality).toBe(0);
  }
});

test("medium lays a pane's picture as the other tiers do, from either side", async ({
  page,
  play,
}) => {
  const image = drawnPng((x, y) => [2 * x, 2 * y, 0, 255]);
  for (const start of [
    { at: [3, 1], heading: 80 },
    { at: [5, 1], heading: 280 },
  ]) {
    const room = await play({
      start,
      ambient: 1,
      textures: { glass: { image, color: '#888' } },
      grid: Array(3).fill('.'.repeat(7)),
      things: [0, 1, 2].map((y) => ({ kind: 'pane', axis: 'y', at: [4, y] })),
    });
    const middleRow = async (quality: string) => {
      await enterFinished(page, room, `quality=${quality}&scale=1`);
      const row = async () => {
        const { width, height, at } = await picture(page);
        return [...Array(20).keys()].map((i) => at((width >> 1) - 80 + 8 * i, height >> 1));
      };
      await expect.poll(async () => (await row())[0][2], quality).toBeLessThan(10);
      return row();
    };
    const [medium, high] = [await middleRow('medium'), await middleRow('high')];
    expect(Math.max(...medium.map((pixel, i) => difference(pixel, high[i])))).toBeLessThan(10);
    expect(medium[19][0] - medium[0][0]).toBeGreaterThan(60);
  }
});

test('the torch lights a wide sprite evenly', async ({ page, play }) => {
  const room = await play({
    ...RED_HALL,
    start: { at: [0, 2], heading: 90 },
    grid: Array(5).fill('....'),
    ambient: 0,
    torch: '#fff',
    textures: { ...RED_HALL.textures, mine: { image: embeddedPng([0, 0, 255]), color: '#00f' } },
    things: [{ kind: 'prop', picture: 'mine', at: [2, 2], size: 3 }],
  });
  await enterFinished(page, room, 'quality=medium&scale=1');
  const blues = async () => {
    const { width, height, at } = await picture(page);
    return [-150, 0, 150].map((right) => at((width >> 1) + right, height >> 1)[2]);
  };
  await expect.poll(async () => Math.min(...(await blues()))).toBeGreaterThan(60);
  expect(new Set(await blues()).size).toBe(1);
});

test('the classic look is flat rectangles, of a width that keys change', async ({ page, play }) => {
  await enter(page, await play(HALL));
  /** The columns that differ sharply from the one before. */
  const edges = ({ width, height, at }: Picture) =>
    [...Array(width).keys()].filter(
      (x) => x > 0 && [...Array(height).keys()].some((y) => difference(at(x, y), at(x - 1, y)) > 8),
    );
  const textured = await picture(page);
  const classic = await pressAndLook(page, 'KeyL');
  expect(shareChanged(textured, classic)).toBeGreaterThan(0.25);
  expect(edges(textured).length).toBeGreaterThan(400);

  const wider = await pressAndLook(page, 'BracketRight');
  for (const [shown, width] of [
    [classic, 12],
    [wider, 20],
  ] as const) {
    expect(edges(shown).length).toBeGreaterThan(10);
    expect(edges(shown).filter((x) => x % width !== 0)).toEqual([]);
  }
});

test("a map's own picture shows, and a missing one is named", async ({ page, play }) => {
  const walledWith = (image: string) => ({
    ...CORRIDOR,
    wall: 'mine',
    textures: { mine: { image, color: '#f00' } },
  });
  const files = { 'my art/wall.png': plainPng([0, 255, 0]) };
  const room = await play(walledWith('my art/wall.png'), files);
  await enter(page, room);
  await expectHueAhead(page, 'green');

  room.save(walledWith(embeddedPng([0, 0, 255])));
  await expectHueAhead(page, 'blue');

  room.save(walledWith('gone.png'));
  await expect(page.getByRole('alert')).toContainText('gone.png');
  await expectHueAhead(page, 'red');
});

test('the picture comes back after a lost context', async ({ page, play }) => {
  const textures = { mine: { image: embeddedPng([0, 160, 80]), gloss: 0.9 } };
  const map = { ...EVERY_FEATURE, textures, floorMaterial: 'mine' };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await enterFinished(page, await play(map), 'quality=high&scale=1');
  const before = await steadyPicture(page);
  const context = await view(page).evaluateHandle((canvas: HTMLCanvasElement) =>
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
  );
  await context.evaluate((context) => context.loseContext());
  await expect(page.getByRole('alert')).toContainText('graphics');
  await context.evaluate((context) => context.restoreContext());
  await expect(page.getByRole('alert')).toBeHidden();
  await expect.poll(async () => shareChanged(before, await picture(page))).toBe(0);

  await holdUntil(page, 'ArrowRight', ({ heading }) => heading > 70);
  expect(shareChanged(before, await picture(page))).toBeGreaterThan(0.25);
});

test('without WebGL 2 the page says so', async ({ page, play }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const withoutWebGl2 = function (this: HTMLCanvasElement, kind: string, options?: object) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
    Object.assign(HTMLCanvasElement.prototype, { getContext: withoutWebGl2 });
  });
  await page.goto((await play(CORRIDOR)).address);
  await expect(page.getByRole('alert')).toContainText('WebGL 2');
});
