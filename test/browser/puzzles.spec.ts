import { expect, test } from './support/fixtures';
import { enter, holdUntil } from './support/game';

test.use({ viewport: { width: 640, height: 400 } });

const corridor = (...things: (object | null)[]) => ({
  grid: ['.'.repeat(things.length + 1)],
  start: { at: [0, 0], heading: 90 },
  things: things.flatMap((thing, i) => (thing ? [{ ...thing, at: [i + 1, 0] }] : [])),
});

test('a person speaks in pages of plain text, and turning one pays nothing more', async ({
  page,
  play,
}) => {
  const coin = { kind: 'item', name: 'coin', picture: 'coin' };
  const says = [
    { needs: 'coin', consume: true, text: ['<b>Thank</b> you.', 'Take this.'], gives: 'oar' },
  ];
  await enter(
    page,
    await play(corridor(coin, coin, { kind: 'person', label: 'the ferryman', says })),
  );
  const [speech, found] = [
    page.getByRole('article', { name: 'Speech' }),
    page.getByRole('list', { name: 'Found' }),
  ];
  await holdUntil(page, 'KeyW', ({ x }) => x >= 2);
  await expect(found).toHaveText('2');
  await page.keyboard.press('KeyE');
  await expect(speech).toContainText('<b>Thank</b> you.');
  await page.keyboard.press('KeyE');
  await expect(speech).toContainText('Take this.');
  await page.keyboard.press('KeyE');
  await expect(speech).toBeHidden();
  await expect(found.getByAltText('The oar')).toBeVisible();
  await expect(found.getByAltText('The coin')).toBeVisible();
});

test('a tap of rewind takes back one push', async ({ page, play }) => {
  await enter(page, await play(corridor({ kind: 'crate' }, null, null)));
  const prompt = page.locator('.prompt');
  await expect(prompt).toContainText('Push the crate');
  await page.keyboard.press('KeyE');
  await expect(prompt).toBeHidden();
  // Longer than a tap could run back by itself.
  await page.waitForTimeout(1500);
  await page.keyboard.press('KeyR');
  await expect(prompt).toContainText('Push the crate');
});
