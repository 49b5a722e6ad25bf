import { watchTextureMemory } from '../browser/support/texture-memory';
import { exhibition } from '../support/photographs';
import { measureSite, pageBeside, shipped } from './harness/browser';
import type { Row } from './harness/report';
import { whileServed } from './harness/served';
import { median } from './harness/timing';

const OPENINGS = 3;

/** Notes when the first frame has reached its pixels, and when each photograph has been scaled. */
const WATCH = `
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...parts) {
    drawElements.apply(this, parts);
    if (window.firstDrawnAt) return;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstDrawnAt = performance.now();
  };
  window.scaledAt = [];
  const create = createImageBitmap;
  window.createImageBitmap = async (...parts) => {
    const bitmap = await create(...parts);
    if (parts[1]?.resizeWidth) scaledAt.push(performance.now());
    return bitmap;
  };`;

export default async function suite() {
  const { map, files, photographs } = await exhibition();
  return measureSite(shipped().site, async (first) => {
    await first.goto('about:blank');
    const [playable, decoded, megabytes]: number[][] = [[], [], []];
    const open = async (address: string) => {
      for (let i = 0; i < OPENINGS; i++) {
        const page = await pageBeside(first);
        // tsx wraps the functions that are sent to the page in this helper.
        await page.addInitScript('window.__name = (it) => it');
        const mostBytes = await watchTextureMemory(page);
        await page.addInitScript(WATCH);
        await page.goto(address);
        const last = `scaledAt[${photographs.length - 1}]`;
        while (!(await page.evaluate(last))) await page.waitForTimeout(200);
        await page.waitForTimeout(5000);
        playable.push((await page.evaluate<number>('firstDrawnAt')) / 1000);
        decoded.push((await page.evaluate<number>(last)) / 1000);
        megabytes.push((await mostBytes()) / 1e6);
        await page.close();
      }
    };
    await whileServed(JSON.stringify(map), open, files);
    const name = 'Twelve 12-megapixel JPEGs';
    const rows: Row[] = [
      {
        name: `${name}: playable after`,
        value: median(playable),
        unit: ' s',
        target: { atMost: 3 },
      },
      { name: `${name}: all decoded after`, value: median(decoded), unit: ' s' },
      {
        name: `${name}: texture memory`,
        value: median(megabytes),
        unit: ' MB',
        target: { atMost: 200 },
      },
    ];
    const notes = [
      `\`roomcast play\` at 1920x1080, from navigation, with an empty cache. Medians of ${OPENINGS}.`,
    ];
    return { rows, notes };
  });
}
