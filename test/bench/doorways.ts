import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Input } from '../../src/engine/model/input';
import type { World } from '../../src/engine/world/world';
import type { LiveGame } from '../../src/web/player/loop/game';
import { button, ROOM_IDS } from '../browser/support/campaign';
import { measureSite, shipped } from './harness/browser';
import { campaignRooms } from './harness/campaign';
import type { Row } from './harness/report';
import { median } from './harness/timing';

const TARGET = { atMost: 100 };
/** How long the player looks at the card, at least. */
const READING_MS = 500;
const PARTS = [
  'fetching and compiling the map',
  'loading its pictures',
  'starting the game, and waiting for a frame',
  "the first frame's script",
  "the first frame's shaders and pixels",
];

/** In the page: the game being played, and the times of the press and of the end of each part. */
declare const game: LiveGame;
declare const marks: number[];

export default async function doorways() {
  const site = mkdtempSync(join(tmpdir(), 'roomcast-bench-'));
  try {
    copyWithGameExposed(site);
    return await measureSite(site, async (page) => {
      const notes = [
        'The built site plays the campaign in order at 1920x1080 on medium, from an empty cache. Each doorway is timed once, and each part has its own median.',
        'An exit shows a card that waits for the player, and there is no fade. That wait is left out: ' +
          'the time runs from the key press on "Next room" until a pixel of the next room can be read.',
        `Each room's replay is run without drawing, up to its last tick. The card then stays for ${READING_MS} ms, and until the light has settled.`,
        'The site is as it ships, but for one line that hands the benchmark the running game.',
      ];
      return { rows: toRows(await playCampaign(page)), notes };
    });
  } finally {
    rmSync(site, { recursive: true });
  }
}

/** A copy is changed, because changing responses on their way would slow every download. */
function copyWithGameExposed(site: string) {
  cpSync(shipped().site, site, { recursive: true });
  for (const name of readdirSync(join(site, 'assets')).filter((name) => name.endsWith('.js'))) {
    const file = join(site, 'assets', name);
    const code = readFileSync(file, 'utf8');
    writeFileSync(file, code.replace(/\bsample\(\)\{/g, '$&if(this.recorder)window.game=this;'));
  }
}

/** For each room after the first, the milliseconds that each part of opening it took. */
async function playCampaign(page: Page) {
  const inputs = new Map(campaignRooms().map(({ name, inputs }) => [name, inputs]));
  await page.goto(`${page.url()}?quality=medium&scale=1`);
  await button(page, 'Play').press('Enter');
  await page.waitForFunction(() => 'game' in window);
  await page.evaluate(markEachPart);
  const openings = [];
  for (const [index, room] of ROOM_IDS.slice(1).entries()) {
    await page.evaluate(walkToExit, JSON.stringify(inputs.get(ROOM_IDS[index])));
    await page.locator('.finished .foremost:focus').waitFor();
    await page.waitForTimeout(READING_MS);
    await page.waitForFunction(() => {
      const { stage } = game.view;
      return stage.settled && !stage.pictures.isBusy.peek();
    });
    await page.keyboard.press('Enter');
    await page.waitForFunction(
      (parts) => marks.length > parts && !game.recorder.state.finished,
      PARTS.length,
    );
    const times = await page.evaluate(() => marks.splice(0));
    const parts = PARTS.map((_, part) => times[part + 1] - times[part]);
    openings.push({ room, parts, total: times[PARTS.length] - times[0] });
  }
  return openings;
}

/** Runs in the page. One stage serves every room. */
function markEachPart() {
  const { stage } = game.view;
  const { pictures } = stage;
  const [draw, loadSoon] = [stage.draw.bind(stage), pictures.loadSoon.bind(pictures)];
  const gl = stage.canvas.getContext('webgl2')!;
  let awaited: World | null = null;
  Object.assign(window, { marks: [] });
  addEventListener('keydown', ({ timeStamp }) => marks.push(timeStamp), true);
  pictures.loadSoon = async (world, ...rest) => {
    marks.push(performance.now());
    const isReady = await loadSoon((awaited = world), ...rest);
    marks.push(performance.now());
    return isReady;
  };
  stage.draw = (world, ...rest) => {
    if (world !== awaited) return draw(world, ...rest);
    awaited = null;
    marks.push(performance.now());
    draw(world, ...rest);
    marks.push(performance.now());
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    marks.push(performance.now());
  };
}

/** Runs in the page. It leaves the tick that reaches the exit for the game itself to play. */
function walkToExit(text: string) {
  const inputs: Input[] = JSON.parse(text);
  const { recorder, view } = game;
  view.seek(0);
  for (const input of inputs) recorder.step(input);
  if (!recorder.state.finished) throw new Error('The replay did not reach the exit.');
  const last = recorder.state.tick - 1;
  view.seek(last);
  (game as unknown as { sample(): Input }).sample = () => inputs[last];
}

function toRows(openings: Awaited<ReturnType<typeof playCampaign>>): Row[] {
  const slowest = openings.reduce((a, b) => (b.total > a.total ? b : a));
  const rowsOf = (name: string, value: number, parts: number[]): Row[] => [
    { name, value, unit: ' ms', target: TARGET },
    ...PARTS.map((part, i) => ({ name: `Of that, ${part}`, value: parts[i], unit: ' ms' })),
  ];
  return [
    ...rowsOf(
      `To the next room's first frame, the median of ${openings.length} doorways`,
      median(openings.map(({ total }) => total)),
      PARTS.map((_, i) => median(openings.map(({ parts }) => parts[i]))),
    ),
    ...rowsOf(`The slowest doorway, into ${slowest.room}`, slowest.total, slowest.parts),
  ];
}
