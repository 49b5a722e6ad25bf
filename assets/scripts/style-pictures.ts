// Usage: npx tsx assets/scripts/style-pictures.ts
// Draws one matrix in each built-in style into assets/styles/, and plain and styled for the README.
import { mkdirSync, writeFileSync } from 'node:fs';
import { STYLE_NAMES } from '../../src/engine/map/styles';
import { launchChromium } from '../../test/browser/support/chromium';
import { drawSheets } from './frames';
import type { SheetRequest } from './frames-page';

const PROJECT = new URL('../../', import.meta.url);

const grid = [
  '11111111111',
  '1.....2...1',
  '1.........1',
  '1.....2...1',
  '1.........1',
  '1.....2...1',
  '1.........1',
  '1.....2...1',
  '11111111111',
];
const start = { at: [3.1, 4.5], heading: 50 };

const view = (style: string | undefined, width: number): SheetRequest => ({
  replay: 'wait 1',
  mapText: JSON.stringify({ style, start, grid }),
  frames: 1,
  columns: 1,
  width,
  height: (width * 9) / 16,
  scale: 2,
  quality: 'high',
  jpegQuality: width > 320 ? 0.95 : 0.8,
});

const pictures = await drawSheets([
  ...STYLE_NAMES.map((name) => view(name, 320)),
  ...[undefined, 'manor', 'temple', 'garden'].map((name) => view(name, 800)),
]);
mkdirSync(new URL('assets/styles/', PROJECT), { recursive: true });
STYLE_NAMES.forEach((name, i) =>
  writeFileSync(new URL(`assets/styles/${name}.jpg`, PROJECT), pictures[i]),
);

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  const images = pictures
    .slice(STYLE_NAMES.length)
    .map((jpeg) => `<img src="data:image/jpeg;base64,${jpeg.toString('base64')}">`);
  await page.setContent(
    `<body style="margin: 0; display: flex; flex-wrap: wrap">${images.join('')}`,
  );
  const sheet = await page.screenshot({ type: 'jpeg', quality: 82 });
  writeFileSync(new URL('docs/pictures/plain-and-styled.jpg', PROJECT), sheet);
} finally {
  await browser.close();
}
