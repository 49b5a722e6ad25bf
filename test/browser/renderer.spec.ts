import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import {
  CORRIDOR,
  enter,
  enterFinished,
  steadyPicture,
  picture,
  shareChanged,
  SMALL_WINDOW,
} from './support/game';

test.use({ viewport: SMALL_WINDOW });

/** Loses the context just after the first call of a WebGL method, and restores it soon. */
function loseContextAt(page: Page, method: string) {
  return page.addInitScript((method) => {
    const methods = WebGL2RenderingContext.prototype as unknown as Record<string, unknown>;
    const original = methods[method] as (...args: unknown[]) => unknown;
    methods[method] = function (this: WebGL2RenderingContext, ...args: unknown[]) {
      methods[method] = original;
      const result = original.apply(this, args);
      const loser = this.getExtension('WEBGL_lose_context')!;
      const restore = () => setTimeout(() => loser.restoreContext(), 200);
      this.canvas.addEventListener('webglcontextlost', restore);
      this.canvas.addEventListener('webglcontextrestored', () => (document.body.dataset.back = ''));
      loser.loseContext();
      return result;
    };
  }, method);
}

for (const [moment, method] of Object.entries({
  'PixiJS starts': 'createTexture',
  'the first shader is compiled': 'linkProgram',
  'its attributes are read': 'getActiveAttrib',
})) {
  test(`the picture comes after a context is lost as ${moment}`, async ({ page, play }) => {
    const room = await play(CORRIDOR);
    await enterFinished(page, room, 'quality=medium&scale=1');
    const expected = await steadyPicture(page);
    await page.goto('about:blank');
    await loseContextAt(page, method);
    await enter(page, room, 'quality=medium&scale=1');
    await page.locator('body[data-back]').waitFor({ state: 'attached' });
    await expect.poll(async () => shareChanged(expected, await picture(page))).toBe(0);
  });
}

test('a still figure asks for no frames', async ({ page }) => {
  await page.goto('./#/lab/room');
  await expect(page.locator('.lab-labels *').first()).toBeAttached();
  const countRequests = () =>
    page.evaluate(async () => {
      const request = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (call) => (count++, request(call));
      for (let i = 0; i < 5; i++) await new Promise(request);
      window.requestAnimationFrame = request;
      return count;
    });
  await expect.poll(countRequests).toBe(0);
});
