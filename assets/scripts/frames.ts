import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { launchChromium } from '../../test/browser/support/chromium';
import type { SheetRequest } from './frames-page';

const PAGE = 'assets/scripts/frames-page.ts';

/** Draws each request with the game's own renderer, in Chromium, and gives the JPEG of each. */
export async function drawSheets(requests: readonly SheetRequest[]): Promise<Buffer[]> {
  const cacheDir = mkdtempSync(join(tmpdir(), 'roomcast-frames-'));
  const server = await createServer({
    root: fileURLToPath(new URL('../../', import.meta.url)),
    logLevel: 'warn',
    cacheDir,
    optimizeDeps: { entries: [PAGE] },
    server: { port: 0, strictPort: false, hmr: false, watch: null },
  });
  await server.listen();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${server.resolvedUrls!.local[0]}blank`);
    const sheets: Buffer[] = [];
    for (const request of requests) {
      const address = await page.evaluate<string>(
        `import('/${PAGE}').then(({ drawSheet }) => drawSheet(${JSON.stringify(request)}))`,
      );
      sheets.push(Buffer.from(address.split(',')[1], 'base64'));
    }
    return sheets;
  } finally {
    await browser.close();
    await server.close();
    rmSync(cacheDir, { recursive: true });
  }
}
