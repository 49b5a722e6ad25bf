import { expect, test } from './support/fixtures';
import { noiseWav, tapSpeakers } from './support/ears';
import { enter, SMALL_WINDOW } from './support/game';

test.use({ viewport: SMALL_WINDOW });

const QUICK = 'quality=low&scale=0.25';
const sounds = { noise: 'noise.wav' };
const source = (x: number, y: number) => ({ kind: 'sound', sound: 'noise', at: [x, y] });

test('a shut door takes the treble off a sound, and opening it gives that back', async ({
  page,
  play,
}) => {
  const ears = await tapSpeakers(page);
  const things = [{ kind: 'door', at: [1, 0] }, source(2, 0)];
  const map = { grid: ['...'], start: { at: [0, 0], heading: 90 }, sounds, things };
  await enter(page, await play(map, { 'noise.wav': noiseWav(1) }), QUICK);
  await page.keyboard.press('ShiftLeft');
  const brightness = async () => (await ears.band(3000, 6000)) - (await ears.band(200, 600));
  await expect.poll(async () => (await ears.levels())[0]).toBeGreaterThan(-70);
  expect(await brightness()).toBeLessThan(-10);
  await page.keyboard.press('KeyE');
  await expect.poll(brightness).toBeGreaterThan(3);
});

const open = (side: number) => Array(side).fill('.'.repeat(side));
const HALL = { grid: open(19), ceiling: 4 };

// A clap every 0.6 seconds. The tail is how far it has fallen, in decibels, when the next comes.
for (const [place, map, least, most] of [
  ['a closet', { grid: open(1) }, 70, 200],
  ['a room', { grid: open(6) }, 40, 60],
  ['a hall', HALL, 10, 30],
  ['a courtyard as large', { ...HALL, ceilingMaterial: 'sky' }, 32, 55],
] as const) {
  test(`a clap in ${place} dies away by ${least} to ${most} dB`, async ({ page, play }) => {
    const ears = await tapSpeakers(page);
    const middle = map.grid.length >> 1;
    const room = {
      ...map,
      floorMaterial: 'stone',
      start: { at: [middle, middle] },
      sounds,
      things: [source(middle, middle)],
    };
    await enter(page, await play(room, { 'noise.wav': noiseWav(0.6, 0.05) }), QUICK);
    await page.keyboard.press('ShiftLeft');
    const clock = () => page.evaluate<number>('speakers.context.currentTime');
    await expect.poll(async () => (await ears.levels())[31]).toBeGreaterThan(-40);
    const heardAt = await clock();
    await expect.poll(clock, { intervals: [100] }).toBeGreaterThan(heardAt + 2);
    const levels = await ears.levels();
    expect(levels[31] - levels[2]).toBeGreaterThan(least);
    expect(levels[31] - levels[2]).toBeLessThan(most);
  });
}
