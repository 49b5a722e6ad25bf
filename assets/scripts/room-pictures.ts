// Usage: npx tsx assets/scripts/room-pictures.ts
// Draws each campaign room's opening view with the game's own renderer, into assets/rooms/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { launchChromium } from '../../test/browser/support/chromium';

const PROJECT = new URL('../../', import.meta.url);
const [MAPS, PICTURES] = ['maps/campaign/', 'assets/rooms/'].map((path) => new URL(path, PROJECT));

const server = await createServer({
  root: fileURLToPath(PROJECT),
  logLevel: 'warn',
  server: { port: 0, strictPort: false, hmr: false, watch: null },
});
await server.listen();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${server.resolvedUrls!.local[0]}blank`);
  mkdirSync(PICTURES, { recursive: true });
  for (const file of readdirSync(MAPS).filter((name) => name.endsWith('.json'))) {
    const map = JSON.stringify(readFileSync(new URL(file, MAPS), 'utf8'));
    const address = await page.evaluate<string>(
      `import('/assets/scripts/opening-view.ts').then(({ openingView }) => openingView(${map}))`,
    );
    const jpeg = Buffer.from(address.split(',')[1], 'base64');
    const name = file.replace(/json$/, 'jpg');
    writeFileSync(new URL(name, PICTURES), jpeg);
    console.log(`rooms/${name} ${(jpeg.length / 1000).toFixed(1)} kB`);
  }
} finally {
  await browser.close();
  await server.close();
}
