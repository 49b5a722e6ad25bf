import type { Page } from '@playwright/test';
import { launchChromium } from '../browser/support/chromium';
import { Editor } from '../browser/support/editor';
import { serveFolder } from '../browser/support/site';
import { shipped } from './harness/browser';
import type { Findings, Row } from './harness/report';

const DABS = 9;

interface Delay {
  milliseconds: number;
  frames: number;
}

declare global {
  interface Window {
    nextDelay(): Promise<Delay>;
  }
}

export default async function brush(): Promise<Findings> {
  const server = await serveFolder(shipped().site);
  const browser = await launchChromium();
  try {
    const rows: Row[] = [];
    for (const side of [64, 1024]) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.on('pageerror', (error) => console.error(error));
      const delays = await dab(page, server.address, side);
      await page.close();
      const median = (part: keyof Delay) =>
        delays.map((delay) => delay[part]).sort((a, b) => a - b)[DABS >> 1];
      const name = `${side}x${side}: from the press to the first-person picture`;
      rows.push(
        {
          name,
          value: median('frames'),
          unit: ' frames',
          ...(side === 64 && { target: { atMost: 2 } }),
        },
        {
          name,
          value: median('milliseconds'),
          unit: ' ms',
          ...(side === 1024 && { target: { atMost: 100 } }),
        },
      );
    }
    const notes = [
      `Medians of ${DABS} presses of the brush, each of which builds a wall in view, in the built ` +
        'editor at 1440x900 and quality "low", with the plan and the text showing.',
      "The clock runs from the pointer event's time stamp until a pixel of the new picture is read back.",
      `Browser: Chromium ${browser.version()}.`,
    ];
    return { rows, notes };
  } finally {
    await browser.close();
    server.close();
  }
}

async function dab(page: Page, site: string, side: number) {
  const middle = side / 2;
  const grid = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (x % 8 === 4 && y % 8 === 4 ? '#' : '.')).join(''),
  );
  const editor = await Editor.open(page, undefined, site);
  await editor.openFile(
    JSON.stringify({ start: { at: [middle, middle], heading: 90 }, grid }, null, 2),
  );
  await editor.hover([middle, middle]);
  while ((await editor.framing()).scale < 14) await page.mouse.wheel(0, -200);
  await editor.press('b');
  // As text, since the compiler's own helpers would not be there in the page.
  await page.evaluate(`{ const __name = (it) => it; (${watchDraws})(); }`);

  const delays: Delay[] = [];
  for (let i = 0; i < DABS; i++) {
    await editor.hover([middle + 9 - (i % 5), middle - 1 + Math.floor(i / 5)]);
    await page.waitForTimeout(side > 64 ? 2500 : 500);
    const delay = await page.evaluateHandle(() => ({ promise: window.nextDelay() }));
    await page.mouse.down();
    delays.push(await delay.evaluate(({ promise }) => promise));
    await page.mouse.up();
  }
  return delays;
}

/** A still view draws nothing, so the first draw call after a press is the one that shows it. */
function watchDraws() {
  const gl = document.querySelector<HTMLCanvasElement>('.bench-view canvas')!.getContext('webgl2')!;
  const { drawElements } = WebGL2RenderingContext.prototype;
  window.nextDelay = () =>
    new Promise((resolve) => {
      const onPress = ({ timeStamp }: Event) => {
        let frames = 0;
        let request = requestAnimationFrame(function count() {
          frames++;
          request = requestAnimationFrame(count);
        });
        gl.drawElements = (...parts) => {
          gl.drawElements = drawElements;
          gl.drawElements(...parts);
          cancelAnimationFrame(request);
          queueMicrotask(() => {
            gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
            resolve({ milliseconds: performance.now() - timeStamp, frames });
          });
        };
      };
      addEventListener('pointerdown', onPress, { once: true, capture: true });
    });
}
