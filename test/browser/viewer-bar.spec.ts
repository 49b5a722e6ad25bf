import { expect, test } from './support/fixtures';
import { CORRIDOR, enter, SMALL_WINDOW } from './support/game';

test.use({ viewport: SMALL_WINDOW });

const script = 'map room.json\nforward 2\nexpect at 5 1\nexpect at 6 1\nforward 2';

test.beforeEach(async ({ page, play }) => {
  await enter(page, await play(CORRIDOR, { 'walk.replay': script }, ['walk.replay']));
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('40');
});

test('every failure of a tick is shown', async ({ page }) => {
  await expect(page.getByRole('alert')).toContainText(/Line 3.*at 5 1.*Line 4.*at 6 1/);
});

test('choosing a speed leaves the arrow keys to the viewer', async ({ page }) => {
  const speed = page.getByLabel('Speed');
  await speed.click();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(speed).toHaveValue('2');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('41');
  await expect(speed).toHaveValue('2');
});
