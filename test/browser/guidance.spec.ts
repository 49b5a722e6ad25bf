import { QUICK } from './support/campaign';
import { expect, test } from './support/fixtures';
import { CORRIDOR, drop, enter, holdUntil, SMALL_WINDOW } from './support/game';

test.use({ viewport: SMALL_WINDOW });

test('an arrow points to a hint that starts behind the player', async ({ page, play }) => {
  const things = [{ kind: 'exit', at: [6, 1] }];
  await enter(page, await play({ ...CORRIDOR, things, start: { at: [2, 1], heading: 340 } }));
  await page.keyboard.press('KeyH');
  const arrow = page.getByRole('img', { name: /^The lights are/ });
  await expect(arrow).toHaveAccessibleName('The lights are to the right');
  await page.keyboard.down('ArrowRight');
  await expect(arrow).toBeHidden();
});

test('the cell readout shows under roomcast play', async ({ page, play }) => {
  await enter(page, await play(CORRIDOR));
  await holdUntil(page, 'KeyW', ({ x }) => x >= 2);
  await expect(page.getByLabel('Cell and heading')).toBeVisible();
});

test('the campaign has no cell readout, but a dropped map has', async ({ page }) => {
  const readout = page.getByLabel('Cell and heading');
  await page.goto(QUICK);
  await page.locator('button.foremost').click();
  await expect(readout).toHaveText(/\d/);
  await expect(readout).toBeHidden();
  await drop(page, 'mine.json', JSON.stringify(CORRIDOR));
  await expect(readout).toBeVisible();
});

test('a narrow window names the hint key', async ({ page, play }) => {
  await page.setViewportSize({ width: 480, height: 400 });
  await enter(page, await play(CORRIDOR));
  await expect(page.getByRole('button', { name: 'Hint' }).locator('kbd')).toBeVisible();
});
