import type { Page } from '@playwright/test';

/** Call it before the page is opened. Gives a function that tells the draw calls so far. */
export async function countDraws(page: Page) {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { drawElements } = prototype;
    prototype.drawElements = function (...call) {
      document.body.dataset.draws = String(Number(document.body.dataset.draws ?? 0) + 1);
      drawElements.apply(this, call);
    };
  });
  return async () => Number(await page.locator('body').getAttribute('data-draws'));
}
