import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PROJECT } from '../../browser/support/site';
import { figure, ratioRow, type Row } from '../harness/report';
import type { Race, RaceResult } from './page/main';
import type { Rival, Scene } from './scenes';

const PICTURES = 'test-results/bench';
/** Out of 255: the most that a frame's tiles may differ on average. On high, three.js has no parallax or weathering. */
const MOST_DIFFERENCE = { low: 1.5, medium: 2, high: 7 };

/** What holds for every race. */
export const RACE_NOTES = [
  `Reading one pixel forces each frame to finish.`,
  `Script time is casting, filling the meshes and issuing the draw calls.`,
  `Pictures are compared by the mean colours of small tiles, on every frame of the path.`,
  `The run fails if their mean difference in a frame is over ${MOST_DIFFERENCE.low} of 255 on low, ` +
    `${MOST_DIFFERENCE.medium} on medium or ${MOST_DIFFERENCE.high} on high.`,
  `Each one's first frame is saved in ${PICTURES}.`,
];

/** Runs a race on a fresh page, and saves its pictures. It fails if three.js draws another picture. */
export async function rowsOfRace(page: Page, race: Race) {
  await page.reload();
  const result = await page.evaluate((race) => window.runRace(race), race);
  savePictures(`${race.scene.name}-${race.scene.quality}-${race.size.height}`, result);
  checkLikeness(race.scene, result);
  return toRows(race, result);
}

function checkLikeness({ name, quality }: Scene, { differences = [] }: RaceResult) {
  for (const [frame, { mean }] of differences.entries()) {
    if (mean <= MOST_DIFFERENCE[quality]) continue;
    throw new Error(
      `three.js and Roomcast draw different pictures of the ${name} scene on ${quality}, so their ` +
        `times cannot be compared. Frame ${frame + 1} differs by ${figure(mean)} of 255, and the ` +
        `limit is ${MOST_DIFFERENCE[quality]}. Their first frames are in ${PICTURES}.`,
    );
  }
}

function toRows({ scene, size }: Race, { frameTimes, scriptTime, differences }: RaceResult) {
  const title = `${scene.name}, ${scene.quality}, ${size.width}x${size.height}`;
  const targetOf = (atMost = Infinity) => (atMost < Infinity ? { atMost } : undefined);
  const rows: Row[] = Object.entries(scene.targets).map(([rival, atMost]) =>
    ratioRow(
      `${title}: Roomcast / ${rival}`,
      frameTimes.roomcast,
      frameTimes[rival as Rival],
      targetOf(atMost),
    ),
  );
  rows.push({
    name: `${title}: Roomcast's script time`,
    value: scriptTime,
    unit: ' ms',
    target: targetOf(scene.scriptTarget),
  });
  if (!differences) return rows;
  return rows.concat(
    {
      name: `${title}: area unlike three.js's, worst frame`,
      value: 100 * Math.max(...differences.map(({ unlikeShare }) => unlikeShare)),
      unit: '%',
      target: targetOf(scene.unlikeTarget),
    },
    {
      name: `${title}: mean difference from three.js, worst frame`,
      value: Math.max(...differences.map(({ mean }) => mean)),
      unit: ' of 255',
    },
  );
}

function savePictures(prefix: string, { pictures }: RaceResult) {
  mkdirSync(join(PROJECT, PICTURES), { recursive: true });
  for (const [name, address] of Object.entries(pictures)) {
    const png = Buffer.from(address.split(',')[1], 'base64');
    writeFileSync(join(PROJECT, PICTURES, `${prefix}-${name}.png`), png);
  }
}
