import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

/** In bytes, before the first playable frame. */
export const DOWNLOAD_BUDGET = { script: 250_000, all: 600_000 };

const TEXT = /javascript|json|css|html|svg/;

/** The page is given no second frame, so it asks for nothing that can wait until after the first. */
const STOP_AT_FIRST_FRAME = `
  WebGL2RenderingContext.prototype.drawElements = () => {
    window.hasDrawn = true;
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (call) => request((now) => window.hasDrawn || call(now));`;

/** All that a first visit requests until it draws, with text gzipped as a host would send it. */
export async function measureDownload(page: Page, address: string) {
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await page.addInitScript(STOP_AT_FIRST_FRAME);
  await page.goto(address);
  for (let drawn; !drawn; drawn = await page.evaluate('window.hasDrawn')) {
    await page.waitForTimeout(200);
  }

  const files = [];
  for (const response of responses) {
    const type = response.headers()['content-type'] ?? '';
    // The stream by which `roomcast play` sends the map never ends.
    if (type.includes('event-stream')) continue;
    const body = await response.body();
    const bytes = (TEXT.test(type) ? gzipSync(body) : body).length;
    files.push({ address: response.url(), isScript: type.includes('javascript'), bytes });
  }
  const sum = (some: { bytes: number }[]) => some.reduce((total, { bytes }) => total + bytes, 0);
  return { files, script: sum(files.filter(({ isScript }) => isScript)), all: sum(files) };
}
