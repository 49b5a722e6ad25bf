import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { place, type Place } from './game';

declare const stepTime: (ticks: number, stopsAtNewCell: boolean) => Promise<void>;

/** A walk that reaches no new cell in so many ticks is stuck. */
const PATIENCE = 600;

function installClock() {
  const TICKS_A_FRAME = 4;
  const waiting = new Map<number, FrameRequestCallback>();
  let [now, requests] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
  const frame = () => {
    for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
  };
  setInterval(frame, 100);

  // Drawing in software would take nearly all of the time, and nobody looks.
  WebGL2RenderingContext.prototype.drawElements = () => undefined;

  const cell = () => document.querySelector('[aria-label="Cell and heading"]')?.textContent;
  const stepTime = async (ticks: number, stopsAtNewCell: boolean) => {
    const from = cell();
    for (let left = ticks; left > 0; left -= TICKS_A_FRAME) {
      now += (Math.min(left, TICKS_A_FRAME) * 1000) / 60;
      frame();
      // The page shows what has changed in a microtask.
      await Promise.resolve();
      if (stopsAtNewCell && cell() !== from) return;
    }
  };
  Object.assign(window, { stepTime });
}

/**
 * Game time that passes only when the test says so, and then as fast as it can. A walk by real
 * input so takes the same way however slow the machine is.
 */
export class SteppedTime {
  private constructor(private readonly page: Page) {}

  /** Call before the page is opened. */
  static async attach(page: Page) {
    await page.addInitScript(installClock);
    return new SteppedTime(page);
  }

  pass(ticks: number) {
    return this.page.evaluate((ticks) => stepTime(ticks, false), ticks);
  }

  async passUntil(hasArrived: (at: Place) => boolean) {
    for (let at = await place(this.page); !hasArrived(at);) {
      await this.page.evaluate((ticks) => stepTime(ticks, true), PATIENCE);
      const before = at;
      at = await place(this.page);
      expect(at, 'The walk goes on').not.toEqual(before);
    }
  }
}
