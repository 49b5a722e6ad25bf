import type { Page } from '@playwright/test';
import { countDraws } from './support/draws';
import { expect, test } from './support/fixtures';
import {
  drawnPng,
  embeddedPng,
  enterFinished,
  frames,
  hue,
  picture,
  plainPng,
  shareChanged,
  steadyPicture,
  type Color,
  type Picture,
} from './support/game';

test.use({ viewport: { width: 320, height: 180 } });

type Play = (
  map: object,
  files?: Record<string, string>,
  given?: string[],
) => Promise<{ address: string }>;

const plain = (color: Color, finish = {}) => ({ image: embeddedPng(color), ...finish });
const count = ({ pixels }: Picture, matches: (pixel: Color) => boolean) =>
  pixels.filter(matches).length;
const isGreen = (pixel: Color) => hue(pixel) === 'green';

/** Reduced motion keeps the picture still. */
async function look(page: Page, play: Play, map: object, quality = 'high') {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await enterFinished(page, await play(map), `quality=${quality}&scale=1`);
  return steadyPicture(page);
}

/** Opens a replay, and gives a function that shows one of its ticks. */
async function watch(page: Page, play: Play, map: object, replay: string, quality = 'high') {
  const room = await play(map, { 'walk.replay': replay }, ['room.json', 'walk.replay']);
  await enterFinished(page, room, `quality=${quality}&scale=1`);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await expect(timeline).toHaveValue((await timeline.getAttribute('max'))!);
  return async (tick: number) => {
    await timeline.fill(String(tick));
    return steadyPicture(page);
  };
}

test.describe('a floor', () => {
  /** Beyond a portal is a green ceiling. It is lower than the eye, so only a reflection can show it. */
  const underBridge = (finish: object) => ({
    start: { at: [0, 0], heading: 90 },
    ambient: 1,
    textures: {
      black: plain([0, 0, 0]),
      green: plain([0, 255, 0]),
      mine: plain([0, 0, 0], finish),
    },
    wall: 'black',
    ceilingMaterial: 'black',
    floorMaterial: 'mine',
    legend: { b: { ceiling: 0.4, ceilingMaterial: 'green' } },
    grid: ['..##', '####', '##.#', '##b#', '##b#', '##b#'],
    portals: [{ from: { at: [1, 0], side: 'east' }, to: { at: [2, 2], side: 'north' } }],
  });

  for (const [name, finish, quality] of [
    ['of water', { footstep: 'water' }, 'medium'],
    ['of water', { footstep: 'water' }, 'high'],
    ['that is polished', { gloss: 0.9 }, 'high'],
  ] as const) {
    test(`${name} reflects what the eye cannot see, on ${quality}`, async ({ page, play }) => {
      expect(count(await look(page, play, underBridge(finish), quality), isGreen)).toBeGreaterThan(
        300,
      );
    });
  }

  test('reflects in a pool that lies on it', async ({ page, play }) => {
    const map = underBridge({});
    const points = [
      [1.5, 1.5],
      [2.5, 1.5],
      [2.5, 4.5],
      [1.5, 4.5],
    ];
    const pool = { form: 'prism', points, top: 0.01, material: 'wet' };
    const textures = { ...map.textures, wet: plain([0, 0, 0], { footstep: 'water' }) };
    const shown = await look(page, play, { ...map, textures, shapes: [pool] }, 'medium');
    expect(count(shown, isGreen)).toBeGreaterThan(300);
  });

  test('reflects in water that is raised above it', async ({ page, play }) => {
    const map = underBridge({});
    const trough = {
      form: 'wall',
      from: [2, 1.5],
      to: [2, 4.5],
      thickness: 1,
      top: 0.15,
      material: 'wet',
    };
    const textures = { ...map.textures, wet: plain([0, 0, 0], { footstep: 'water' }) };
    const shown = await look(page, play, { ...map, textures, shapes: [trough] }, 'medium');
    expect(count(shown, isGreen)).toBeGreaterThan(150);
  });

  test('that is matt reflects nothing', async ({ page, play }) => {
    expect(count(await look(page, play, underBridge({ gloss: 0.3 })), isGreen)).toBe(0);
  });
});

test('edges are smooth on high, whether they slant or stand upright', async ({ page, play }) => {
  const map = {
    start: { at: [0, 2], heading: 83 },
    ambient: 1,
    textures: { red: plain([255, 0, 0]), green: plain([0, 255, 0]), blue: plain([0, 0, 255]) },
    wall: 'red',
    floorMaterial: 'blue',
    ceilingMaterial: 'blue',
    legend: { g: { wall: 'green' } },
    grid: ['......g', '..g....', '......g', '...g...', '......g'],
  };
  const blends = (shown: Picture) => ({
    slanted: count(shown, ([red, green, blue]) => red + green > 25 && blue > 25),
    upright: count(shown, ([red, green]) => red > 25 && green > 25),
  });
  expect(blends(await look(page, play, map, 'medium'))).toEqual({ slanted: 0, upright: 0 });
  const { slanted, upright } = blends(await look(page, play, map));
  expect(slanted).toBeGreaterThan(200);
  expect(upright).toBeGreaterThan(20);
});

test.describe('a wall', () => {
  /** The eye faces the north wall of a dark room, from the middle of its row of cells. */
  const wallWith = (finish: object, lampX?: number) => ({
    start: { at: [2, 0], heading: 0 },
    ambient: 0,
    torch: false,
    textures: { mine: plain([140, 140, 140], finish) },
    wall: 'mine',
    grid: ['.....', '.....'],
    things: lampX === undefined ? [] : [{ kind: 'lamp', style: 'none', at: [lampX, 0] }],
  });

  test('has relief that catches a lamp from its side', async ({ page, play }) => {
    // One upright ridge, in the middle of the cell.
    const relief = drawnPng((x) => {
      const height = Math.max(0, 255 - 32 * Math.abs(x - 63.5));
      return [height, height, height, 255];
    });
    const leftOverRight = async (lampX: number, finish: object) => {
      const { at } = await look(page, play, wallWith(finish, lampX));
      return at(160 - 11, 90)[0] / at(160 + 11, 90)[0];
    };
    const flat = await leftOverRight(1, {});
    expect((await leftOverRight(1, { relief })) / flat).toBeGreaterThan(1.3);
    expect((await leftOverRight(3, { relief })) * flat).toBeLessThan(1 / 1.15);
  });

  test('that is glossy shows a highlight', async ({ page, play }) => {
    const brightest = async (finish: object) => {
      const map = { ...wallWith(finish, 2), start: { at: [2, 1], heading: 0 } };
      const { at } = await look(page, play, map);
      return Math.max(...Array.from({ length: 70 }, (_, i) => at(160, 50 + i)[2]));
    };
    expect(await brightest({ gloss: 0.7 })).toBeGreaterThan((await brightest({})) + 25);
  });

  for (const quality of ['medium', 'high']) {
    test(`that glows shows in the dark, on ${quality}`, async ({ page, play }) => {
      expect((await look(page, play, wallWith({}), quality)).middle[0]).toBeLessThan(40);
      expect((await look(page, play, wallWith({ glow: 1 }), quality)).middle[0]).toBeGreaterThan(
        120,
      );
    });
  }
});

test.describe('a built-in wall from close by', () => {
  const map = { start: { at: [0, -0.25], heading: 0 }, ambient: 1, wall: 'books', grid: ['.'] };
  const SHARP = /\/books\.2x2-.*\.webp$/;
  const swapForGreen = (page: Page) =>
    page.route(SHARP, (route) =>
      route.fulfill({ contentType: 'image/png', body: Buffer.from(plainPng([0, 255, 0])) }),
    );

  test('is drawn from its sharp picture on high', async ({ page, play }) => {
    await swapForGreen(page);
    await look(page, play, map);
    await expect.poll(async () => hue((await picture(page)).middle)).toBe('green');
  });

  test('fetches no sharp picture on medium', async ({ page, play }) => {
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await look(page, play, map, 'medium');
    expect(asked.join()).toMatch(/books-.*\.webp/);
    expect(asked.filter((address) => SHARP.test(address))).toEqual([]);
  });

  test('keeps its fine picture if the sharp one is damaged', async ({ page, play }) => {
    // While the sharp one has not come, the fine one is shown.
    await page.route(SHARP, () => undefined);
    const fine = await look(page, play, map);
    await page.route(SHARP, (route) => route.fulfill({ body: 'Not a picture' }));
    const answered = page.waitForResponse(SHARP);
    await look(page, play, map);
    await answered;
    expect(shareChanged(fine, await steadyPicture(page))).toBeLessThan(0.01);
  });
});

test.describe('water', () => {
  const POOL = { floorMaterial: 'water', ambient: 1, grid: Array(5).fill('.....') };
  const START = 'start 1 2 0 90 -35';
  const WADING_LATE = `${START}\nwait 150\nhold 20 forward=100\nwait 40`;
  const WADING_EARLY = `${START}\nhold 20 forward=100\nwait 190`;

  for (const quality of ['medium', 'high']) {
    test(`moves with the tick, and ripples after a step, on ${quality}`, async ({ page, play }) => {
      const showTick = await watch(page, play, POOL, WADING_EARLY, quality);
      const calm = await steadyPicture(page);
      expect(shareChanged(calm, await showTick(190))).toBeGreaterThan(0.05);
      expect(shareChanged(calm, await showTick(210))).toBe(0);
      await watch(page, play, POOL, WADING_LATE, quality);
      expect(shareChanged(calm, await steadyPicture(page))).toBeGreaterThan(0.02);
    });
  }

  test('is still with reduced motion', async ({ page, play }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const showTick = await watch(page, play, POOL, WADING_LATE);
    expect(shareChanged(await showTick(195), await showTick(209))).toBe(0);
  });

  test('is not drawn while the game is paused', async ({ page, play }) => {
    const draws = await countDraws(page);
    await enterFinished(page, await play(POOL), 'quality=high&scale=0.5');
    await page.getByRole('button', { name: 'Menu' }).click();
    await expect(async () => {
      const before = await draws();
      await frames(page, 20);
      expect([before > 0, await draws()]).toEqual([true, before]);
    }).toPass();
  });
});

test('pictures and waves run on through a portal, before and after it is crossed', async ({
  page,
  play,
}) => {
  const corridor = { wall: 'stone', floorMaterial: 'water', ceilingMaterial: 'boards', ambient: 1 };
  const straight = { ...corridor, grid: ['........'] };
  const bent = {
    ...corridor,
    grid: ['..####', '######', '######', ...Array(6).fill('####.#')],
    portals: [{ from: { at: [1, 0], side: 'east' }, to: { at: [4, 3], side: 'north' } }],
  };
  const views = async (map: object) => {
    const showTick = await watch(page, play, map, 'start 0 0 0 90\nhold 50 forward=100');
    return [await steadyPicture(page), await showTick(10)];
  };
  const [expected, shown] = [await views(straight), await views(bent)];
  expect(shareChanged(expected[0], expected[1])).toBeGreaterThan(0.1);
  for (const i of [0, 1]) expect(shareChanged(expected[i], shown[i])).toBeLessThan(0.002);
});

test('a column stands out against the fog behind it', async ({ page, play }) => {
  const map = {
    start: { at: [0, 4], heading: 90 },
    ambient: 1,
    fog: { color: '#000', distance: 6 },
    textures: { green: plain([0, 255, 0]) },
    grid: Array(9).fill('.'.repeat(12)),
    shapes: [{ form: 'column', at: [2, 4], radius: 0.2, material: 'green' }],
  };
  expect(hue((await look(page, play, map, 'low')).middle)).toBe('green');
});
