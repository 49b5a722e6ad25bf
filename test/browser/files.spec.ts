import { expect, test } from './support/fixtures';
import {
  CORRIDOR,
  drop,
  embeddedPng,
  enter,
  expectHueAhead,
  holdUntil,
  place,
  replayInNode,
  SMALL_WINDOW,
  waitForPlace,
  type Color,
} from './support/game';

test.use({ viewport: SMALL_WINDOW });

const painted = (color: Color, grid = CORRIDOR.grid) => ({
  grid,
  wall: 'mine',
  textures: { mine: embeddedPng(color) },
});

test('play follows saves, and keeps the last good room and the place in it', async ({
  page,
  play,
}) => {
  const room = await play(painted([255, 0, 0]));
  await enter(page, room);
  await holdUntil(page, 'KeyW', ({ x }) => x === 6);
  room.save(painted([0, 255, 0]));
  await expectHueAhead(page, 'green');
  expect(await place(page)).toEqual({ x: 6, y: 1, heading: 90 });

  room.save('{\n  "grid": ["..", "."]\n}');
  await expect(page.getByRole('alert')).toContainText('room.json:2:');
  await expectHueAhead(page, 'green');
  const { ok, at } = await replayInNode(page);
  expect({ ok, cell: at.map(Math.round) }).toEqual({ ok: true, cell: [6, 1] });

  room.save(painted([0, 0, 255], ['########', '#...####', '########']));
  await expectHueAhead(page, 'blue');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await place(page)).toMatchObject({ x: 1, y: 1 });
});

test('a map that is broken from the first plays once it is mended', async ({ page, play }) => {
  const room = await play('[[0, 0], [0]]');
  await page.goto(room.address);
  await expect(page.getByRole('alert')).toContainText('cannot be played');
  room.save(painted([0, 255, 0]));
  await expectHueAhead(page, 'green');
});

test('a dropped map plays', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  const map = JSON.stringify(painted([0, 0, 255], ['##.', '##.', '##.']), null, 2);
  await drop(page, 'mine.json', `\uFEFF${map.replaceAll('\n', '\r\n')}`);
  await waitForPlace(page, ({ x, y, heading }) => x === 2 && y === 0 && heading === 180);
  await expectHueAhead(page, 'blue');
  await holdUntil(page, 'ArrowUp', ({ y }) => y === 2);
  expect((await replayInNode(page)).ok).toBe(true);
});

test('HTML in a file name or an error stays text', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await drop(page, '<i>name</i>.json', JSON.stringify({ grid: ['.'], '<i>field</i>': 1 }));
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('<i>name</i>.json');
  await expect(alert).toContainText('<i>field</i>');
  await expect(alert.locator('i')).toHaveCount(0);
});
