import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { launchChromium } from '../../browser/support/chromium';
import { buildPrivately, serveFolder } from '../../browser/support/site';
import type { Findings } from './report';

type Measure = (page: Page) => Promise<Findings>;

export const FULL_HD = { width: 1920, height: 1080 };

let built: ReturnType<typeof buildPrivately> | undefined;

/** What ships, built once for all the suites of a run. */
export function shipped() {
  if (!built) process.on('exit', (built = buildPrivately()).remove);
  return built;
}

/** Another page in the same browser, with storage and a cache of its own. */
export async function pageBeside(other: Page) {
  const page = await other.context().browser()!.newPage({ viewport: FULL_HD });
  page.on('pageerror', (error) => console.error(error));
  return page;
}

/** Makes a production build of a folder's index.html, and measures it in Chromium. */
export async function measurePage(folder: URL, measure: Measure) {
  const outDir = mkdtempSync(join(tmpdir(), 'roomcast-bench-'));
  try {
    await build({
      configFile: false,
      root: fileURLToPath(folder),
      base: './',
      logLevel: 'error',
      // Profiles go by the names of functions.
      build: { outDir, assetsInlineLimit: 0, minify: false },
    });
    return await measureSite(outDir, measure);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}

/** Opens a built site in Chromium, and adds the browser's name to what is found there. */
export async function measureSite(site: string, measure: Measure): Promise<Findings> {
  const browser = await launchChromium({ prefersGpu: true });
  const server = await serveFolder(site);
  try {
    const page = await browser.newPage({ viewport: FULL_HD });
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
