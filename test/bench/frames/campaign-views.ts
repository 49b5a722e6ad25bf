import type { JSHandle, Page } from '@playwright/test';
import type { Stage } from '../../../src/web/platform/render/stage';
import { FULL_HD, measurePage } from '../harness/browser';
import { ratioRow } from '../harness/report';
import { median } from '../harness/timing';
import { campaignRooms } from '../harness/campaign';
import type { Scene } from './scenes';

/** From each room, for each way of choosing. */
const SPREAD = 20;
const MOST_PAINTED = 12;
const MOST_CUT_UP = 4;
/** Views that are fewer ticks apart are much the same. */
const APART = 10;
const FINALISTS = 6;

const METHOD =
  `Every ${APART}th tick of every campaign replay is cast, and then every tick near the peaks. From each ` +
  `room, the ${MOST_PAINTED} views that paint the most pixels, the ${MOST_CUT_UP} with the most triangles and ` +
  `${SPREAD} spread along it are timed, with even light in place of baked. The ${FINALISTS} slowest of all are raced ` +
  `with their real light, and the worst is raced again for the figure. So is the view that is the median of those spread along all the rooms.`;

type Work = { tick: number; screenfuls: number; triangles: number };

const rising = (ticks: number[]) => [...new Set(ticks)].sort((a, b) => a - b);

/** The ticks with the most of either kind of work, but no two of a kind close together. */
function peaks(works: Work[]) {
  return (
    [
      ['screenfuls', MOST_PAINTED],
      ['triangles', MOST_CUT_UP],
    ] as const
  ).flatMap(([kind, count]) => {
    const found: number[] = [];
    for (const { tick } of [...works].sort((a, b) => b[kind] - a[kind])) {
      if (found.every((other) => Math.abs(other - tick) >= APART)) found.push(tick);
      if (found.length === count) break;
    }
    return found;
  });
}

async function timedViews(
  stage: JSHandle<Stage>,
  room: ReturnType<typeof campaignRooms>[number],
  finalistTime: number,
) {
  const inputs = JSON.stringify(room.inputs);
  const ticks = [...room.inputs.keys()];
  const viewAt = (tick: number): Scene => ({
    name: `${room.name} at tick ${tick}`,
    map: room.map,
    path: { inputs, tick },
    quality: 'medium',
    targets: { quad: 3 },
  });
  const walk = await stage.evaluateHandle((stage, all) => window.openWalk(stage, ...all), [
    room.map,
    inputs,
  ] as const);
  const survey = async (some: number[]) => {
    const works = await walk.evaluate((walk, some) => walk.survey(some), some);
    return works.map((work, i) => ({ ...work, tick: some[i] }));
  };
  const rough = peaks(await survey(ticks.filter((tick) => tick % APART === 0)));
  const near = ticks.filter((tick) => rough.some((peak) => Math.abs(peak - tick) < APART));
  const spread = Array.from({ length: SPREAD }, (_, i) =>
    Math.floor(((i + 0.5) * ticks.length) / SPREAD),
  );
  const chosen = rising([...peaks(await survey(near)), ...spread]);
  const time = (some: number[]) => walk.evaluate((walk, some) => walk.time(some), some);
  const views = (await time(chosen)).map((time, i) => {
    const tick = chosen[i];
    return { tick, scene: viewAt(tick), time, isSpread: spread.includes(tick) };
  });
  // The better of two tries counts, so a peak that is already too quick for a finalist needs no second.
  const again = views.filter(({ isSpread, time }) => isSpread || time > finalistTime);
  const seconds = await time(again.map(({ tick }) => tick));
  again.forEach((view, i) => (view.time = Math.min(view.time, seconds[i])));
  await walk.dispose();
  return views;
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
    const views: Awaited<ReturnType<typeof timedViews>> = [];
    // One stage serves every room, as in the game, and so keeps its shaders and pictures.
    const stage = await page.evaluateHandle((all) => window.openStage(...all), [
      { quality: 'medium' },
      FULL_HD,
    ] as const);
    for (const room of campaignRooms()) {
      views.push(...(await timedViews(stage, room, views[FINALISTS - 1]?.time ?? 0)));
      views.sort((a, b) => b.time - a.time);
    }
    const spread = views.filter(({ isSpread }) => isSpread);
    const finalists = [];
    // A quick timing can be thrown by other work, so the slowest few are raced.
    for (const { scene } of views.slice(0, FINALISTS)) {
      const { roomcast, quad } = await race(page, scene, { warmUp: 0, rounds: 3 });
      finalists.push({ scene, time: roomcast / quad });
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
