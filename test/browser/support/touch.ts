import type { CDPSession, Page } from '@playwright/test';
import { Driver } from './driver';
import type { SteppedTime } from './stepped-time';

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 667, height: 320 } };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const [LEFT_THUMB, RIGHT_THUMB] = [1, 2];
const DEGREES_PER_PIXEL = 0.36;
/** In pixels: the push that walks at full speed. About one and a half times it runs. */
const WALKING_PUSH = 40;

/** Two thumbs, which make real touch events. Use it with `test.use(PHONE)`. */
export class Touch extends Driver {
  private readonly fingers = new Map<number, { id: number; x: number; y: number }>();
  private session!: CDPSession;

  static async attach(page: Page, time?: SteppedTime) {
    const touch = new Touch(page, time);
    touch.session = await page.context().newCDPSession(page);
    return touch;
  }

  async walk(push: number) {
    if (push === 0) return this.lift(LEFT_THUMB);
    const [x, y] = this.at(0.25, 0.65);
    if (!this.fingers.has(LEFT_THUMB)) await this.put(LEFT_THUMB, x, y);
    await this.put(LEFT_THUMB, x, y - push * WALKING_PUSH);
  }

  async hold(label: string) {
    const controls = this.page.getByRole('group', { name: 'Touch controls' });
    const { x, y, width, height } = (await controls
      .getByRole('button', { name: label })
      .boundingBox())!;
    await this.put(RIGHT_THUMB, x + width / 2, y + height / 2);
  }

  letGo() {
    return this.lift(RIGHT_THUMB);
  }

  async tap(label: string) {
    await this.hold(label);
    await this.letGo();
  }

  use() {
    return this.tap('Use');
  }

  protected async nudge(degrees: number) {
    const [x, y] = this.at(0.7, 0.35);
    const pixels = Math.max(-100, Math.min(100, degrees / DEGREES_PER_PIXEL));
    await this.put(RIGHT_THUMB, x, y);
    // The browser reports no move until a finger has gone some way.
    await this.put(RIGHT_THUMB, x - 30, y);
    await this.put(RIGHT_THUMB, x + pixels, y);
    await this.letGo();
  }

  private at(across: number, down: number) {
    const { width, height } = this.page.viewportSize()!;
    return [width * across, height * down];
  }

  private async put(id: number, x: number, y: number) {
    const type = this.fingers.has(id) ? 'touchMove' : 'touchStart';
    this.fingers.set(id, { id, x, y });
    await this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [...this.fingers.values()],
    });
  }

  private async lift(id: number) {
    const finger = this.fingers.get(id);
    if (!finger) return;
    this.fingers.delete(id);
    await this.session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [finger],
    });
  }
}
