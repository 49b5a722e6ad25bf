import { clamp } from '../../../engine/math/units';

/** CSS pixels to a cell: the most at which a page opens, and the most that zooming gives. */
const LARGEST_AT_FIRST = 44;
const LARGEST = 96;
/** CSS pixels round the page, for the sheets' shadows. */
const BORDER = 8;

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Which part of a page, in cells, shows in a window, in CSS pixels. It never strays off the page. */
export class Framing {
  cellPixels = 1;
  left = 0;
  top = 0;
  window: Size = { width: 1, height: 1 };
  private page: Size = this.window;
  /** With this many pixels to a cell, the whole page shows. */
  private least = 1;

  get isZoomed(): boolean {
    return this.cellPixels > this.least;
  }

  /** Keeps the zoom, if there is one. */
  fit(page: Size, window: Size): void {
    const wanted = this.isZoomed ? this.cellPixels : 0;
    const most = (axis: keyof Size): number => Math.max(1, window[axis] - 2 * BORDER) / page[axis];
    this.page = page;
    this.window = window;
    this.least = Math.min(LARGEST_AT_FIRST, most('width'), most('height'));
    this.cellPixels = Math.max(this.least, wanted);
    this.pan(0, 0);
  }

  toWindow({ x, y }: Point): Point {
    return { x: this.left + x * this.cellPixels, y: this.top + y * this.cellPixels };
  }

  /** What lies at a point of the window stays there. */
  zoom(factor: number, { x, y }: Point): void {
    const before = this.cellPixels;
    this.cellPixels = clamp(before * factor, this.least, LARGEST);
    const growth = this.cellPixels / before - 1;
    this.pan((this.left - x) * growth, (this.top - y) * growth);
  }

  pan(dx: number, dy: number): void {
    const onPage = (offset: number, axis: keyof Size): number => {
      const spare = this.window[axis] - this.page[axis] * this.cellPixels;
      return spare >= 2 * BORDER ? spare / 2 : clamp(offset, spare - BORDER, BORDER);
    };
    this.left = onPage(this.left + dx, 'width');
    this.top = onPage(this.top + dy, 'height');
  }

  /** Centres a point of the page once it nears the window's edge. True if anything moved. */
  follow(point: Point): boolean {
    const { left, top, window } = this;
    const { x, y } = this.toWindow(point);
    const pull = (at: number, length: number): number =>
      Math.abs(at - length / 2) > length / 3 ? length / 2 - at : 0;
    this.pan(pull(x, window.width), pull(y, window.height));
    return this.left !== left || this.top !== top;
  }
}
