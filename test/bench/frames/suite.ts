import { FULL_HD, measurePage } from '../harness/browser';
import type { Row } from '../harness/report';
import { RACE_NOTES, rowsOfRace } from './race';
import { LIT, PLAIN, STYLED } from './scenes';

const SCHEDULE = { warmUp: 2, rounds: 9 };

export default function frames() {
  return measurePage(new URL('page', import.meta.url), async (page) => {
    const rows: Row[] = [];
    const races = [PLAIN, STYLED, LIT].map((scene) => ({
      scene,
      size: FULL_HD,
      schedule: SCHEDULE,
    }));
    // The first race after other work still shares the cores with the browser's tidying up.
    await page.evaluate((race) => window.runRace(race), races[0]);
    for (const race of races) rows.push(...(await rowsOfRace(page, race)));
    const notes = [
      `Times are per frame: the median of ${SCHEDULE.rounds} walks along the camera path, taken ` +
        `in turns after ${SCHEDULE.warmUp} to warm up.`,
      `The first race is run twice, and the second run counts.`,
      ...RACE_NOTES,
    ];
    return { rows, notes };
  });
}
