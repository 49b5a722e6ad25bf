import { expect, test } from './support/fixtures';
import { enter, frames, holdUntil, waitForPlace } from './support/game';

test.use({ viewport: { width: 640, height: 400 } });

/** A corridor that is faced from its west end, with things in its cells from x = 1 on. */
const corridor = (...things: (object | null)[]) => ({
  grid: ['#', '.', '#'].map((glyph) => glyph.repeat(things.length + 1)),
  start: { at: [0, 1], heading: 90 },
  things: things.flatMap((thing, i) => (thing ? [{ ...thing, at: [i + 1, 1] }] : [])),
});

test('a locked door prompts, and says what it needs', async ({ page, play }) => {
  await enter(
    page,
    await play(corridor({ kind: 'door', needs: 'red' }, { kind: 'key', color: 'red' })),
  );
  await expect(page.locator('.prompt kbd')).toHaveText('E');
  await page.keyboard.press('KeyE');
  await expect(page.locator('.toast')).toContainText('red');
});

test('a note is plain text, and closes on use or on walking away', async ({ page, play }) => {
  const text = '<b>Mind</b> the step';
  await enter(page, await play(corridor({ kind: 'note', text }, null, null)));
  const note = page.getByRole('article', { name: 'Note' });
  await page.keyboard.press('KeyE');
  await expect(note).toContainText(text);
  await page.keyboard.press('KeyE');
  await expect(note).toBeHidden();
  await page.keyboard.press('KeyE');
  await expect(note).toBeVisible();
  await holdUntil(page, 'KeyW', ({ x }) => x >= 2);
  await expect(note).toBeHidden();
});

test('finds are counted, and a finished room can be played again', async ({ page, play }) => {
  const gem = { kind: 'gem' };
  await enter(
    page,
    await play(corridor({ kind: 'key', color: 'blue' }, gem, { kind: 'exit' }, gem)),
  );
  const found = page.getByRole('list', { name: 'Found' });
  await holdUntil(page, 'KeyW', ({ x }) => x >= 3);
  await expect(found.getByAltText('The blue key')).toBeVisible();
  await expect(found).toHaveText('1 of 2');
  await expect(page.locator('.finished')).toContainText(/Finished\d:\d\d\.\d/);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download recording' }).click();
  expect((await downloading).suggestedFilename()).toBe('room.replay');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(found).toHaveText('0 of 2');
  await waitForPlace(page, ({ x }) => x === 0);
});

test('Backspace starts again only when pressed twice', async ({ page, play }) => {
  await enter(page, await play(corridor(null, null)));
  await holdUntil(page, 'KeyW', ({ x }) => x === 2);
  await page.keyboard.press('Backspace');
  await expect(page.locator('.toast')).toContainText('Backspace again');
  await waitForPlace(page, ({ x }) => x === 2);
  await page.keyboard.press('Backspace');
  await waitForPlace(page, ({ x }) => x === 0);
});

test('the automap pages through the storeys that were seen', async ({ page, play }) => {
  const storeys = [{ grid: ['..'] }, { grid: ['..'] }, { grid: ['..'] }];
  const portals = [{ from: { at: [1, 0], side: 'east' }, to: { at: [0, 0, 2], side: 'west' } }];
  await enter(page, await play({ storeys, portals, start: { at: [0, 0], heading: 90 } }));
  await page.keyboard.press('KeyO');
  const map = page.getByRole('region', { name: 'Map' });
  await map.getByRole('button', { name: 'Up' }).click();
  await expect(map).toContainText('Storey 2');
  await page.keyboard.press('Comma');
  await expect(map).toContainText('Storey 0');
  await page.keyboard.press('KeyO');
  await frames(page, 3);
  await expect(map).toBeHidden();
});
