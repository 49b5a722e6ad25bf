// Usage: npm run build && npx tsx assets/scripts/guide-pictures.ts
// Follows the guides in docs/ with the built command, and photographs the page into docs/pictures/.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { launchChromium } from '../../test/browser/support/chromium';
import { startPlay } from '../../test/browser/support/play-process';

const COMMAND = 'dist/cli/roomcast.js';
/** In milliseconds: time for the light to be baked, even with no GPU. */
const SETTLING = 12_000;

function mapsIn(guide: string): string[] {
  const blocks = readFileSync(`docs/${guide}.md`, 'utf8').matchAll(/```json\n([^]*?)```/g);
  return [...blocks].map(([, text]) => text);
}

const folder = mkdtempSync(join(tmpdir(), 'roomcast-guides-'));
const browser = await launchChromium();

async function photograph(
  name: string,
  file: string,
  prepare?: (page: Page) => Promise<void>,
): Promise<void> {
  const { address, stop } = await startPlay(COMMAND, join(folder, file));
  const page = await browser.newPage({
    viewport: { width: 800, height: 450 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(120_000);
  await page.goto(`${address}?quality=high&scale=1`);
  await page.locator('canvas.view[aria-busy=false]').waitFor();
  await page.waitForTimeout(SETTLING);
  await prepare?.(page);
  await page.screenshot({ path: `docs/pictures/guide-${name}.jpg`, quality: 80 });
  await page.close();
  await stop();
}

const [matrix, styled] = mapsIn('guide-playing');
const gate = mapsIn('guide-game')[0].replace('{', '{ "inventory": { "coin": { "count": 0 } },');
for (const [name, text] of Object.entries({ matrix, styled, gate }))
  writeFileSync(join(folder, `${name}.json`), text);
execFileSync(process.execPath, [COMMAND, 'init', join(folder, 'game')]);

await photograph('matrix', 'matrix.json');
await photograph('styled', 'styled.json');
await photograph('share', 'styled.json', async (page) => {
  for (const name of ['Menu', 'Share']) await page.getByRole('button', { name }).click();
  await page.getByLabel('With proof').check();
  await page.getByText('Copied').or(page.getByText('The link is ready')).waitFor();
});
await photograph('title', 'game');
await photograph('room', 'gate.json');
await browser.close();
rmSync(folder, { recursive: true });
