import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const nameField = (page: Page) => page.getByLabel('Room name');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const cards = (page: Page) => page.locator('.room-card');
export const expectSaved = (page: Page) =>
  expect(page.locator('.saved-state')).toHaveText(/^Saved/);

export async function openEditor(page: Page, path = '') {
  await page.goto(`./?quality=low&scale=0.25#/edit${path}`);
  await nameField(page).waitFor();
}

export async function pickFile(page: Page, name: string, text: string) {
  const picking = page.waitForEvent('filechooser');
  await button(page, 'Open or import').click();
  await (await picking).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(nameField(page)).toHaveAttribute('placeholder', name);
}

export async function downloaded(page: Page, label = 'Download') {
  const downloading = page.waitForEvent('download');
  await button(page, label).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}
