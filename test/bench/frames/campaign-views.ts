import type { Page } from '@playwright/test';
import { FULL_HD, measurePage } from '../harness/browser';
import { ratioRow } from '../harness/report';
import { median } from '../harness/timing';
import { campaignRooms } from '../harness/campaign';
import type { Scene } from './scenes';

/** From each room, for each way of choosing. */
const SPREAD = 80;
const MOST_PAINTED = 12;
const MOST_CUT_UP = 4;
/** Views that are fewer ticks apart are much the same. */
const APART = 10;
const FINALISTS = 2;

const METHOD =
  `Every tick of every campaign replay is cast. From each room, the ${MOST_PAINTED} views that paint ` +
  `the most pixels, the ${MOST_CUT_UP} with the most triangles and ${SPREAD} spread along it are ` +
  `timed. Each room's ${FINALISTS} slowest are raced, and the worst of all is raced again for the figure. ` +
  `So is the view that is the median of those spread along all the rooms.`;

/** The ticks with the highest values, but no two close together. */
function peaks(values: number[], count: number) {
  const found: number[] = [];
  for (const tick of [...values.keys()].sort((a, b) => values[b] - values[a])) {
    if (found.every((other) => Math.abs(other - tick) >= APART)) found.push(tick);
    if (found.length === count) break;
  }
  return found;
}

async function timedViews(
  page: Page,
  { name, map, replay }: ReturnType<typeof campaignRooms>[number],
) {
  const viewAt = (tick: number): Scene => ({
    name: `${name} at tick ${tick}`,
    map,
    path: { replay, tick },
    quality: 'medium',
    targets: { quad: 3 },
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
  return scenes.map((scene, i) => ({
    scene,
    time: times[i],
    isSpread: i >= scenes.length - SPREAD,
  }));
}

async function race(page: Page, scene: Scene, schedule = { warmUp: 2, rounds: 9 }) {
  await page.reload();
  const { frameTimes } = await page.evaluate((race) => window.runRace(race), {
    scene,
    size: FULL_HD,
    schedule,
  });
  return frameTimes;
}

export default function campaignViews() {
  return measurePage(new URL('page', import.meta.url), async (page) => {
    const [spread, finalists] = [[], []] as Awaited<ReturnType<typeof timedViews>>[];
    for (const room of campaignRooms()) {
      const views = (await timedViews(page, room)).sort((a, b) => b.time - a.time);
      spread.push(...views.filter(({ isSpread }) => isSpread));
      // A quick timing can be thrown by other work, so the slowest few are raced.
      for (const view of views.slice(0, FINALISTS)) {
        const { roomcast, quad } = await race(page, view.scene, { warmUp: 1, rounds: 5 });
        finalists.push({ ...view, time: roomcast / quad });
      }
    }
    const middle = median(spread.map(({ time }) => time));
    const [typical] = spread.sort((a, b) => Math.abs(a.time - middle) - Math.abs(b.time - middle));
    const [heaviest] = finalists.sort((a, b) => b.time - a.time);
    const rows = [];
    for (const [name, { scene }, atMost] of [
      ['The median view', typical, 2],
      ['The heaviest view', heaviest, 3],
    ] as const) {
      const { roomcast, quad } = await race(page, scene);
      rows.push(
        ratioRow(`${name}, ${scene.name}, medium, 1920x1080: Roomcast / quad`, roomcast, quad, {
          atMost,
        }),
      );
    }
    return { rows, notes: [METHOD] };
  });
}
