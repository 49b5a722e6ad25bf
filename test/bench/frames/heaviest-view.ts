import type { Page } from '@playwright/test';
import { FULL_HD } from '../harness/browser';
import { campaignRooms } from '../harness/campaign';
import type { Scene } from './scenes';

/** From each room, for each way of choosing. */
const SPREAD = 80;
const MOST_PAINTED = 12;
const MOST_CUT_UP = 4;
/** Views that are fewer ticks apart are much the same. */
const APART = 10;
const FINALISTS = 2;

export const HEAVIEST_METHOD =
  `Every tick of every campaign replay is cast. From each room, the ${MOST_PAINTED} views that paint ` +
  `the most pixels, the ${MOST_CUT_UP} with the most triangles and ${SPREAD} spread along it are ` +
  `timed. Each room's ${FINALISTS} slowest are raced, and the worst of all is raced again for the figure.`;

/** The ticks with the highest values, but no two close together. */
function peaks(values: number[], count: number) {
  const found: number[] = [];
  for (const tick of [...values.keys()].sort((a, b) => values[b] - values[a])) {
    if (found.every((other) => Math.abs(other - tick) >= APART)) found.push(tick);
    if (found.length === count) break;
  }
  return found;
}

async function slowestViews(
  page: Page,
  { name, map, replay }: ReturnType<typeof campaignRooms>[number],
) {
  const viewAt = (tick: number): Scene => ({
    name: `${name} at tick ${tick}`,
    map,
    path: { replay, tick },
    quality: 'medium',
    targets: { quad: 2.2 },
  });
  await page.reload();
  const works = await page.evaluate((all) => window.surveyReplay(...all), [
    viewAt(0),
    replay,
    FULL_HD,
  ] as const);
  const scenes = [
    ...peaks(
      works.map(({ screenfuls }) => screenfuls),
      MOST_PAINTED,
    ),
    ...peaks(
      works.map(({ triangles }) => triangles),
      MOST_CUT_UP,
    ),
    ...Array.from({ length: SPREAD }, (_, i) => Math.floor(((i + 0.5) * works.length) / SPREAD)),
  ].map(viewAt);
  const times = await page.evaluate((all) => window.timeViews(...all), [scenes, FULL_HD] as const);
  const slowestFirst = [...scenes.keys()].sort((a, b) => times[b] - times[a]);
  return slowestFirst.slice(0, FINALISTS).map((i) => scenes[i]);
}

export async function heaviestView(page: Page) {
  const views = [];
  for (const room of campaignRooms()) views.push(...(await slowestViews(page, room)));

  // A quick timing can be thrown by other work, so the slowest few are raced.
  const finalists = [];
  for (const scene of views) {
    await page.reload();
    const race = { scene, size: FULL_HD, schedule: { warmUp: 1, rounds: 5 } };
    const { frameTimes } = await page.evaluate((race) => window.runRace(race), race);
    finalists.push({ scene, ratio: frameTimes.roomcast / frameTimes.quad });
  }
  return finalists.sort((a, b) => b.ratio - a.ratio)[0].scene;
}
