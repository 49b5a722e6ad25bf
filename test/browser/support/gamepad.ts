import type { Locator, Page } from '@playwright/test';
import { PAD_BUTTONS, type PadButton } from '../../../src/web/platform/input/bindings';
import { Driver } from './driver';
import type { SteppedTime } from './stepped-time';

declare const fakePad: {
  isPlugged: boolean;
  reads: number;
  axes: number[];
  buttons: { pressed: boolean }[];
};

function installPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { mapping: 'standard', isPlugged: true, reads: 0, axes: [0, 0, 0, 0], buttons };
  Object.assign(window, { fakePad: pad });
  navigator.getGamepads = () =>
    (pad.reads++, [null, pad.isPlugged ? pad : null, null, null]) as never;
}

/** A simulated gamepad. */
export class Gamepad extends Driver {
  /** Call before the page is opened. */
  static async attach(page: Page, time?: SteppedTime) {
    await page.addInitScript(installPad);
    return new Gamepad(page, time);
  }

  async plug(isPlugged: boolean) {
    await this.page.evaluate((isPlugged) => void (fakePad.isPlugged = isPlugged), isPlugged);
    await this.polled();
  }

  async tilt(stick: 'left' | 'right', x: number, y: number) {
    const change = [stick === 'left' ? 0 : 2, x, y];
    await this.page.evaluate(([axis, x, y]) => void fakePad.axes.splice(axis, 2, x, y), change);
    await this.polled();
  }

  async hold(button: PadButton, pressed = true) {
    const change = { index: PAD_BUTTONS.indexOf(button), pressed };
    await this.page.evaluate(
      ({ index, pressed }) => void (fakePad.buttons[index].pressed = pressed),
      change,
    );
    await this.polled();
  }

  /** Each is down for one poll, so that a slow machine does not make it repeat. */
  async press(...buttons: PadButton[]) {
    for (const button of buttons) {
      await this.page.evaluate(async (index) => {
        let isRead = false;
        await new Promise<void>((resolve) => {
          fakePad.buttons[index] = {
            get pressed() {
              if (isRead) resolve();
              const wasRead = isRead;
              isRead = true;
              return !wasRead;
            },
          };
        });
        fakePad.buttons[index] = { pressed: false };
      }, PAD_BUTTONS.indexOf(button));
    }
  }

  /** Steers the focus to a control of the open menu. */
  async focus(control: Locator) {
    await control.waitFor();
    for (let tries = 0; tries < 60; tries++) {
      const way = await control.evaluate((target): PadButton | null => {
        if (target === document.activeElement) return null;
        const [from, to] = [document.activeElement!, target].map((one) =>
          one.getBoundingClientRect(),
        );
        if (to.bottom <= from.top) return 'Up';
        if (to.top >= from.bottom || document.activeElement === document.body) return 'Down';
        return to.left < from.left ? 'Left' : 'Right';
      });
      if (!way) return;
      await this.press(way);
    }
    throw new Error(`The gamepad cannot reach ${control}.`);
  }

  async choose(control: Locator) {
    await this.focus(control);
    await this.press('A');
  }

  walk(push: number) {
    return this.tilt('left', 0, -push);
  }

  use() {
    return this.press('A');
  }

  protected async nudge(degrees: number) {
    const push = Math.sign(degrees) * Math.min(1, 0.3 + Math.abs(degrees) / 70);
    if (this.time) {
      await this.tilt('right', push, 0);
      await this.time.pass(Math.max(4, Math.floor(Math.abs(degrees) / 3)));
      return this.tilt('right', 0, 0);
    }
    await this.page.evaluate(async (push) => {
      fakePad.axes[2] = push;
      await new Promise((resolve) => setTimeout(resolve, 90));
      fakePad.axes[2] = 0;
    }, push);
    await this.polled();
  }

  private polled() {
    return this.page.evaluate(async () => {
      const { reads } = fakePad;
      while (fakePad.reads === reads) await new Promise((resolve) => setTimeout(resolve, 4));
    });
  }
}
