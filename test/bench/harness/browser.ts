import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { launchChromium } from '../../browser/support/chromium';
import { serveFolder } from '../../browser/support/site';
import type { Findings } from './report';

type Measure = (page: Page) => Promise<Findings>;

/** Makes a production build of a folder's index.html, and measures it in Chromium. */
export async function measurePage(folder: URL, measure: Measure) {
  const outDir = mkdtempSync(join(tmpdir(), 'roomcast-bench-'));
  try {
    await build({
      configFile: false,
      root: fileURLToPath(folder),
      base: './',
      logLevel: 'error',
      build: { outDir, assetsInlineLimit: 0 },
    });
    return await measureSite(outDir, measure);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}

/** Opens a built site in Chromium, and adds the browser's name to what is found there. */
async function measureSite(site: string, measure: Measure): Promise<Findings> {
  const browser = await launchChromium();
  const server = await serveFolder(site);
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    await page.goto(server.address);
    const { rows, notes } = await measure(page);
    const renderer = await page.evaluate(() => {
      const gl = document.createElement('canvas').getContext('webgl2')!;
      return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL);
    });
    return { rows, notes: [...notes, `Browser: Chromium ${browser.version()}, ${renderer}.`] };
  } finally {
    server.close();
    await browser.close();
  }
}
