import type { Page } from '@playwright/test';
import { button, downloaded, nameField, openEditor, pickFile } from './support/drafts';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1200, height: 700 } });

const LOCKED = `{
  "legend": {
    "k": { "thing": { "kind": "key", "color": "red" } },
    "D": { "thing": { "kind": "door", "needs": "red" } },
    "E": { "thing": { "kind": "exit" } }
  },
  "grid": [".k.D..E"]
}`;

async function openText(page: Page, text: string) {
  await openEditor(page);
  await pickFile(page, 'a.json', text);
  await page.getByLabel('Map text').click();
  await page.keyboard.press('Control+Home');
}

test('typing keeps line ends and the mark, and shares one history', async ({ page }) => {
  const text = '\ufeff{\r\n  "grid": ["..."]\r\n}\r\n';
  await openText(page, text);
  await page.keyboard.press('End');
  await page.keyboard.type(' // <b>mine</b>\n');
  expect(await downloaded(page)).toMatch(/^\ufeff\{ \/\/ <b>mine<\/b>\r\n *\r\n {2}"grid"/);
  await nameField(page).fill('Hall');
  await page.getByLabel('Map text').getByText('"Hall"').click();
  for (let i = 0; i < 8; i++) await page.keyboard.press('Control+z');
  await expect(page.getByLabel('Map text')).not.toContainText('mine');
  expect(await downloaded(page)).toBe(text);
});

test('completes a field and its value, under a strict policy', async ({ page }) => {
  await page.route(/\?quality/, async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; img-src 'self' data: blob:";
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': policy },
    });
  });
  await openText(page, '{\n"grid": ["..."]}');
  await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'flex');
  await page.keyboard.press('End');
  await page.keyboard.type('"wal');
  await page.getByRole('option', { name: '"wall"', exact: true }).click();
  await page.getByRole('option', { name: '"brick"', exact: true }).click();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('"grid"');
  await page.keyboard.type(',');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  expect(await downloaded(page)).toBe('{"wall": "brick",\n"grid": ["..."]}');
});

test('the verdict follows each edit, and names cells and a route', async ({ page }) => {
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const retype = async (text: string) => {
    await page.getByLabel('Map text').press('Control+a');
    await page.keyboard.insertText(text);
  };
  await openText(page, '[[0, 0]]');
  await expect(verdict).toContainText('No exit yet');
  await retype(LOCKED);
  await expect(verdict).toContainText('Solved');
  await retype(LOCKED.replace('.k.D..E', '...D.kE'));
  expect(await verdict.textContent()).not.toContain('Solved');
  await expect(verdict).toContainText('The red key at 5,0 is behind the red door at 3,0');
  await expect(verdict.getByRole('button')).toHaveText(['5,0', '3,0']);
  await retype(LOCKED.replace('"exit"', '"<b>"'));
  await expect(verdict).toContainText('Has errors');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('"<b>"');
  await button(page, 'line 5').click();
  await expect(page.locator('.cm-activeLine')).toContainText('"<b>"');
  await retype(LOCKED);
  await button(page, 'Watch the route').click();
  await expect(page.getByRole('slider').first()).toBeVisible();
});

test('on a phone, the cell of a problem or a verdict opens the plan', async ({ page }) => {
  await openEditor(page);
  await pickFile(page, 'a.json', LOCKED.replace('.k.D..E', '...D.kE'));
  await page.setViewportSize({ width: 360, height: 640 });
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Panes' }).getByRole('button', { name });
  for (const [from, cell] of [
    ['Text', page.getByRole('region', { name: 'Problems' }).getByText('cell 5,0')],
    ['View', button(page, '3,0')],
  ] as const) {
    await tab(from).click();
    await cell.click();
    await expect(tab('Plan')).toHaveAttribute('aria-pressed', 'true');
  }
});
