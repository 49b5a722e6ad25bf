import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../../browser/support/site';
import { measurePage } from '../harness/browser';
import { ratioRow, type Row } from '../harness/report';
import type { Race, RaceResult } from './page/main';
import { SCENES, type Rival } from './scenes';

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const SCHEDULE = { warmUp: 2, rounds: 9 };
const PICTURES = 'test-results/bench';

export default function frames() {
  return measurePage(new URL('page', import.meta.url), async (page) => {
    const rows: Row[] = [];
    for (const scene of SCENES) {
      for (const size of SIZES) {
        await page.reload();
        const race: Race = { scene, size, schedule: SCHEDULE };
        const result = await page.evaluate((race) => window.runRace(race), race);
        rows.push(...toRows(race, result));
        savePictures(`${scene.name}-${size.height}`, result);
      }
    }
    const notes = [
      `Times are per frame: the median of ${SCHEDULE.rounds} walks along the camera path, taken ` +
        `in turns after ${SCHEDULE.warmUp} to warm up. Reading one pixel forces each frame to finish.`,
      `Script time is casting, filling the meshes and issuing the draw calls.`,
      `Pictures are compared by the mean colours of small tiles, on every frame of the path.`,
      `Each one's first frame is saved in ${PICTURES}.`,
    ];
    return { rows, notes };
  });
}

function toRows({ scene, size }: Race, { frameTimes, scriptTime, unlikeShare }: RaceResult) {
  const title = `${scene.name}, ${scene.quality}, ${size.width}x${size.height}`;
  const rows = Object.entries(scene.targets).map(([rival, atMost]) =>
    ratioRow(`${title}: Roomcast / ${rival}`, frameTimes.roomcast, frameTimes[rival as Rival], {
      atMost,
    }),
  );
  rows.push({ name: `${title}: Roomcast's script time`, value: scriptTime, unit: ' ms' });
  if (unlikeShare !== null) {
    const name = `${title}: area unlike three.js's, worst frame`;
    rows.push({ name, value: unlikeShare * 100, unit: '%', target: { atMost: 2 } });
  }
  return rows;
}

function savePictures(prefix: string, { pictures }: RaceResult) {
  mkdirSync(join(PROJECT, PICTURES), { recursive: true });
  for (const [name, address] of Object.entries(pictures)) {
    const png = Buffer.from(address.split(',')[1], 'base64');
    writeFileSync(join(PROJECT, PICTURES, `${prefix}-${name}.png`), png);
  }
}
