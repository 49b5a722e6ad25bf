import { signal } from '@preact/signals';
import { clamp } from '../../../../engine/math/units';
import type { Point } from '../tools/tool';

/** In CSS pixels. */
export interface PlanFraming {
  /** Where the grid's north-west corner is. */
  readonly left: number;
  readonly top: number;
  /** The side of a cell. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

const SMALLEST_CELL = 0.1;
const LARGEST_CELL = 160;
const LARGEST_FITTED_CELL = 56;
const MARGIN = 36;
const READABLE_CELL = 16;

/** The part of the plan that is on the screen. */
export class Viewport {
  readonly framing = signal<PlanFraming>({ left: 0, top: 0, scale: 32, width: 0, height: 0 });
  /** The grid that is kept in view as the pane changes size, until the author zooms or pans. */
  private fitted: Size | null = null;

  get scale(): number {
    return this.framing.peek().scale;
  }

  /** From pixels to cells, in which whole numbers are centres. */
  toPlan({ x, y }: Point): Point {
    const { left, top, scale } = this.framing.peek();
    return { x: (x - left) / scale - 0.5, y: (y - top) / scale - 0.5 };
  }

  setSize({ width, height }: Size): void {
    this.framing.value = { ...this.framing.peek(), width, height };
    if (this.fitted) this.fit(this.fitted);
  }

  fit(grid: Size): void {
    const { width, height } = this.framing.peek();
    const room = Math.min((width - 2 * MARGIN) / grid.width, (height - 2 * MARGIN) / grid.height);
    const scale = clamp(room > 4 ? Math.floor(room) : room, SMALLEST_CELL, LARGEST_FITTED_CELL);
    const left = Math.round((width - grid.width * scale) / 2);
    const top = Math.round((height - grid.height * scale) / 2);
    this.framing.value = { left, top, scale, width, height };
    this.fitted = { width: grid.width, height: grid.height };
  }

  /** Takes a grid's new size. One that is quite unlike the last is another map, and is fitted. */
  regrid(old: Size, grid: Size): void {
    if (old.width === grid.width && old.height === grid.height) return;
    const growth = (grid.width * grid.height) / (old.width * old.height);
    if (this.fitted || growth > 3 || growth < 1 / 3) this.fit(grid);
  }

  /** The cells have moved by so many, and should stay where they were on the screen. */
  followCells(x: number, y: number): void {
    if (!this.fitted) this.pan(-x * this.scale, -y * this.scale);
  }

  pan(x: number, y: number): void {
    const old = this.framing.peek();
    this.fitted = null;
    this.framing.value = { ...old, left: old.left + x, top: old.top + y };
  }

  /** The point `about` stays where it is. */
  zoom(factor: number, about?: Point): void {
    const old = this.framing.peek();
    const { x, y } = about ?? { x: old.width / 2, y: old.height / 2 };
    const scale = clamp(old.scale * factor, SMALLEST_CELL, LARGEST_CELL);
    const grown = scale / old.scale;
    this.fitted = null;
    this.framing.value = {
      ...old,
      scale,
      left: x - (x - old.left) * grown,
      top: y - (y - old.top) * grown,
    };
  }

  /** Pans no further than it must. */
  keepInView(cell: Point): void {
    const { left, top, scale, width, height } = this.framing.peek();
    const [x, y] = [left + (cell.x + 0.5) * scale, top + (cell.y + 0.5) * scale];
    const shift = (at: number, size: number): number => clamp(at, MARGIN, size - MARGIN) - at;
    if (shift(x, width) || shift(y, height)) this.pan(shift(x, width), shift(y, height));
  }

  /** Brings a cell to the middle, large enough to see, unless it can be seen already. */
  reveal(cell: Point): void {
    const old = this.framing.peek();
    const [x, y] = [old.left + (cell.x + 0.5) * old.scale, old.top + (cell.y + 0.5) * old.scale];
    if (old.scale >= READABLE_CELL && x > 0 && y > 0 && x < old.width && y < old.height) return;
    const scale = Math.max(old.scale, READABLE_CELL);
    const [left, top] = [
      old.width / 2 - (cell.x + 0.5) * scale,
      old.height / 2 - (cell.y + 0.5) * scale,
    ];
    this.fitted = null;
    this.framing.value = { ...old, scale, left, top };
  }
}
