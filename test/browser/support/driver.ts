import type { Page } from '@playwright/test';
import { frames, place, waitForPlace } from './game';
import type { SteppedTime } from './stepped-time';

/** One device's way of playing. `Touch` and `Gamepad` fill it in. */
export abstract class Driver {
  /** Without `time`, the game runs by the real clock. */
  constructor(
    protected readonly page: Page,
    protected readonly time?: SteppedTime,
  ) {}

  /** From -1 (back) to 1. It holds until the next call. */
  abstract walk(push: number): Promise<void>;
  /** Turns right by about so many degrees, or fewer. */
  protected abstract nudge(degrees: number): Promise<void>;
  abstract use(): Promise<void>;

  async turnTo(heading: number) {
    for (let tries = 0; tries < 80; tries++) {
      const off = ((heading - (await place(this.page)).heading + 540) % 360) - 180;
      if (Math.abs(off) <= 1) return;
      await this.nudge(off);
      await (this.time?.pass(3) ?? frames(this.page, 3));
    }
    throw new Error(`The view would not turn to ${heading}°.`);
  }

  /** Walks in a straight line, slowing for the last cell. Through a portal, give the compass heading. */
  async walkTo(x: number, y: number, heading?: number) {
    const from = await place(this.page);
    await this.turnTo(heading ?? Math.round((Math.atan2(x - from.x, from.y - y) * 180) / Math.PI));
    const isWithin = (cells: number) => (at: { x: number; y: number }) =>
      Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= cells;
    if (heading === undefined && !isWithin(1)(from)) {
      await this.walk(0.8);
      await waitForPlace(this.page, isWithin(1));
    }
    await this.walk(0.5);
    await waitForPlace(this.page, isWithin(0));
    // On from the cell's edge, far enough for the body to clear a corner.
    await this.page.waitForTimeout(250);
    await this.walk(0);
  }
}
