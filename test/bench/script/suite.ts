import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import { PLAIN } from '../frames/scenes';
import { measurePage, pageBeside } from '../harness/browser';
import { campaignRooms } from '../harness/campaign';
import { ratioRow, type Row } from '../harness/report';
import { median } from '../harness/timing';
import { field, hallsWithThings, maze } from '../large-maps';

const SCHEDULE = { warmUp: 3, rounds: 15 };
/** Walks on, and looks all the way round once. */
const STROLL = Array.from({ length: 240 }, (_, tick): Input => {
  return { ...NO_INPUT, forward: 100, turn: tick < 120 ? 0 : 290 };
});

const open = (page: Page, map: string) => page.evaluate((map) => window.openRoom(map), map);
/** As one string, which is far quicker to send than so many objects. */
const play = (page: Page, inputs: Input[]) =>
  page.evaluate((text) => window.playFrames(JSON.parse(text)), JSON.stringify(inputs));

export default function script() {
  return measurePage(new URL('page', import.meta.url), async (page) => {
    const site = page.url();
    await page.goto(`${site}?quality=medium&scale=1`);
    // A key press lets sound play.
    await page.keyboard.press('Shift');
    const rows = await campaign(page);
    for (const tier of ['low', 'medium']) rows.push(...(await largeMaps(page, site, tier)));
    const notes = [
      'The real game at 1920x1080, a tick to each frame: simulation, recording, ' +
        'sound, casting, light, PixiJS, plans and HUD. Only the draw calls themselves are left out.',
      'A room is timed once at medium quality along its replay, after the first has warmed the code up.',
      `Large maps are walked in turns. Medians of ${SCHEDULE.rounds} walks of ${STROLL.length} frames.`,
    ];
    return { rows, notes };
  });
}

async function campaign(page: Page): Promise<Row[]> {
  const rooms = campaignRooms();
  const playThrough = async ({ name, inputs }: (typeof rooms)[number]) => {
    const { times, finished } = await play(page, inputs);
    assert.ok(finished, `${name} was not played to its end.`);
    return times.map((time) => ({ name, time }));
  };
  const runs = [];
  for (const room of [rooms[0], ...rooms]) {
    await open(page, room.map);
    runs.push(await playThrough(room));
  }
  runs.shift();

  const frames = runs.flat().sort((a, b) => a.time - b.time);
  const at = (share: number) => frames[Math.floor(share * (frames.length - 1))];
  return [
    {
      name: `Script time of the median of ${frames.length} frames`,
      value: at(0.5).time,
      unit: ' ms',
    },
    {
      name: '99 frames in 100 take at most',
      value: at(0.99).time,
      unit: ' ms',
      target: { atMost: 2 },
    },
    {
      name: `The slowest frame, in ${at(1).name}`,
      value: at(1).time,
      unit: ' ms',
      target: { atMost: 8 },
    },
  ];
}

async function largeMaps(first: Page, site: string, tier: string): Promise<Row[]> {
  const maps = [PLAIN.map, maze(), field(), hallsWithThings(0), hallsWithThings(20_000)];
  const walkers = [];
  for (const map of maps) {
    const page = await pageBeside(first);
    await page.goto(`${site}?quality=${tier}&scale=1`);
    await open(page, map);
    walkers.push({ page, times: [] as number[] });
  }
  for (let round = 0; round < SCHEDULE.warmUp + SCHEDULE.rounds; round++) {
    for (const { page, times } of walkers) times.push((await play(page, STROLL)).time);
  }
  for (const { page } of walkers) await page.close();
  const [plain, inMaze, inField, bare, crowded] = walkers.map(({ times }) =>
    median(times.slice(SCHEDULE.warmUp)),
  );
  return [
    ratioRow(`A 1024x1024 maze / the 24x24 scene, ${tier}`, inMaze, plain, { atMost: 1.2 }),
    ratioRow(`An open 1024x1024 field / the 24x24 scene, ${tier}`, inField, plain, { atMost: 3 }),
    ratioRow(`20,000 things, few in sight / none, ${tier}`, crowded, bare, { atMost: 1.5 }),
  ];
}
