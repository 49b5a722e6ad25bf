import type { Page } from '@playwright/test';
import { NO_INPUT } from '../../src/engine/model/input';
import { corridor, gameFiles } from '../support/games';
import { attachPuppet, button, progressAfter, ROOM_IDS, seedProgress } from './support/campaign';
import { prepareCensus, type Census } from './support/census';
import { expect, test } from './support/fixtures';
import { frames, replayInNode } from './support/game';

test.use({ viewport: { width: 320, height: 240 } });
test.setTimeout(600_000);

const SITE = './?quality=medium&scale=0.1';
const LAB_PAGES = ['turner', 'ship', 'cube', 'room', 'rays'];
/**
 * Between them they have shapes, styles, a sky, and every kind of puzzle. The last stays in memory,
 * with as much trim and light as there was time to work out, so it is a small one.
 */
const TOURED = ['The Moon Garden', 'The Entrance Hall', 'The Box Room', 'The Dressing Room'];
const TEN_MINUTES = 36_000;

declare const puppet: { inputs: object[] };

/**
 * Sounds come and go: a score and an ambience may be held for a while after they fall silent. The
 * engine keeps compiling code for a while. All else must not grow.
 */
const SLACK: Partial<Census> = {
  audioNodes: 40,
  soundKilobytes: 64_000,
  listeners: 20,
  elements: 20,
  kilobytes: 2500,
};

function expectFlat(before: Census, after: Census, slack = SLACK) {
  const grown = (Object.keys(before) as (keyof Census)[])
    .filter((name) => after[name] > before[name] + (slack[name] ?? 0))
    .map((name) => `${name}: ${before[name]} to ${after[name]}`);
  expect(grown).toEqual([]);
  expect(before.textures, 'The census sees the graphics').toBeGreaterThan(0);
}

/** Presses buttons from inside the page, as soon as each is there, which is far quicker. */
function press(page: Page, ...labels: string[]) {
  return page.evaluate(async (labels) => {
    for (const label of labels) {
      const find = () =>
        [...document.querySelectorAll('button')].findLast((button) =>
          (button.ariaLabel ?? button.textContent).includes(label),
        );
      while (!find()) await new Promise((done) => setTimeout(done, 5));
      find()!.click();
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    }
  }, labels);
}

test('an hour of play adds a few megabytes, and nothing else', async ({ page }) => {
  const census = await prepareCensus(page);
  await attachPuppet(page);
  await page.goto(SITE);
  await button(page, 'Play').press('Enter');
  await button(page, 'Menu').waitFor();
  // A restless hand: no two ticks in a row are alike.
  const inputs = Array.from({ length: 600 }, (_, tick) => ({
    ...NO_INPUT,
    forward: 100,
    turn: 100 + (tick % 200),
    jump: Number(tick % 150 === 0),
    use: Number(tick % 40 === 0),
  }));
  const wander = async (ticks: number) => {
    await page.evaluate(
      ([inputs, length]) => {
        puppet.inputs = Array.from({ length }, (_, tick) => inputs[tick % inputs.length]);
      },
      [inputs, ticks] as const,
    );
    await expect.poll(() => page.evaluate(() => puppet.inputs.length), { timeout: 0 }).toBe(0);
  };

  await wander(TEN_MINUTES);
  const before = await census();
  await wander(6 * TEN_MINUTES);
  // In bytes a tick: the recording, its copy for the save, and the trim and light of what comes into view.
  const kept = (6 * TEN_MINUTES * 24) / 1024;
  expectFlat(before, await census(), { ...SLACK, kilobytes: SLACK.kilobytes! + kept });
  expect(before.audioNodes).toBeGreaterThan(1);
  const { ok, ticks } = await replayInNode(page);
  expect([ok, ticks >= 7 * TEN_MINUTES]).toEqual([true, true]);
});

test('160 changes between rooms, the viewer and the title leave nothing', async ({ page }) => {
  const census = await prepareCensus(page);
  await seedProgress(page, progressAfter(ROOM_IDS.length - 1));
  await page.goto(SITE);
  await button(page, 'Rooms').press('Shift');
  const tour = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) {
      for (const room of TOURED) {
        await press(page, 'Rooms', room);
        await page.locator('.room-name', { hasText: room }).waitFor({ state: 'attached' });
        await press(page, 'Menu', 'Watch', 'Close', 'Menu', 'Leave');
      }
    }
  };
  await tour(2);
  const before = await census();
  await tour(10);
  const after = await census();
  // The title's room may be counted before all of it has come. A leak in each visit would be forty times over.
  expectFlat(before, after, { ...SLACK, kilobytes: 10_000, textures: 2, buffers: 4, programs: 2 });
  // One room takes about 350 MB. The pictures of an earlier one would add over 200.
  expect(after.kilobytes).toBeLessThan(420_000);
});

test('20 doorways leave nothing, whether the next room is entered or given up', async ({
  page,
  play,
}) => {
  const room = (name: string, to: string, style: string) =>
    corridor('.E', { E: { thing: { kind: 'exit', to } } }, { name, style });
  const rooms = {
    'hall.json': room('The hall', 'crypt.json', 'manor'),
    'crypt.json': room('The crypt', 'hall.json', 'crypt'),
  };
  const { address } = await play('', gameFiles(rooms), ['game.json']);
  const census = await prepareCensus(page);
  await page.goto(new URL(SITE, address).href);
  await button(page, 'Play').press('Enter');
  const finish = async (readingMs: number) => {
    await page.keyboard.down('KeyW');
    await page.locator('.finished').waitFor();
    await page.keyboard.up('KeyW');
    await page.waitForTimeout(readingMs);
  };
  const tour = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) {
      for (const next of ['The crypt', 'The hall']) {
        // The press comes at another stage of the making ready in each round.
        await finish(200 * round);
        await press(page, 'Play again');
        await finish(200 * round);
        await press(page, 'Next room');
        await page.locator('.room-name', { hasText: next }).waitFor({ state: 'attached' });
      }
    }
    await expect(page.locator('canvas.view')).toHaveAttribute('aria-busy', 'false');
    await frames(page, 3);
  };
  await tour(3);
  const before = await census();
  await tour(7);
  expectFlat(before, await census(), { ...SLACK, kilobytes: 10_000, buffers: 4, programs: 2 });
});

test('42 changes between the title, the editor and the lab leave nothing', async ({ page }) => {
  const census = await prepareCensus(page);
  await page.goto(SITE);
  const visit = async (hash: string, landmark: string) => {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.waitForFunction((landmark) => {
      const canvas = document.querySelector<HTMLCanvasElement>(landmark);
      // A canvas is 300 pixels wide until its renderer is ready.
      return canvas !== null && canvas.width !== 300;
    }, landmark);
  };
  const tour = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) {
      await visit('#/edit', '.bench-view canvas');
      for (const name of LAB_PAGES) {
        await visit(`#/lab/${name}`, `.lab:has([aria-current][href$=${name}]) canvas`);
      }
      // A title that turns keeps gaining trim and light, so the one that is counted stands still.
      await page.emulateMedia({ reducedMotion: round === rounds - 1 ? 'reduce' : 'no-preference' });
      await visit('#/', 'canvas.view');
    }
    // The hall's fine pictures are a hundred megabytes, so each count waits for them.
    await expect(page.locator('canvas.view')).toHaveAttribute('aria-busy', 'false', {
      timeout: 120_000,
    });
    await expect.poll(async () => (await census()).textures).toBeGreaterThan(3);
  };
  // Most of the code that the browser compiles comes in these first rounds.
  await tour(6);
  const before = await census();
  await tour(6);
  expectFlat(before, await census());
});
