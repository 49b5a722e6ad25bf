import { signal } from '@preact/signals';
import type { Camera } from '../../../engine/view/camera';
import { traceCell } from '../../../engine/view/plan/plan-cell';
import { layOut, pinOn, sheetsOf } from '../../../engine/view/plan/sheets';
import type { Page, Pin, PlacedSheet } from '../../../engine/view/plan/sheets';
import type { Action } from '../../input/bindings';
import type { RoomView } from '../room-view';
import { Pencil } from './pencil';

const LARGEST_CELL_PIXELS = 44;
const REPAINT_MS = 200;
/** A huge plan is painted so seldom that it takes no more than this share of the time. */
const REPAINT_SHARE = 0.05;
/** CSS pixels round the page, for the sheets' shadows. */
const BORDER = 8;

/** The automap's drawing: every sheet that was found, one storey at a time. */
export class Survey {
  /** The storeys that were seen, from the lowest up, and the one that is shown. */
  readonly storeys = signal<readonly number[]>([]);
  readonly storey = signal(0);

  private page: Page | null = null;
  private cellPixels = 1;
  private left = 0;
  private top = 0;
  private paintedNews = -1;
  private nextPaint = 0;
  private readonly pin: Pin = { x: 0, y: 0, heading: 0 };
  private readonly shown: Pin = { x: NaN, y: NaN, heading: NaN };

  constructor(readonly view: RoomView) {
    this.storey.value = view.camera.span.storey;
  }

  perform(action: Action): void {
    if (action === 'storeyUp') this.climb(1);
    if (action === 'storeyDown') this.climb(-1);
  }

  /** Shows the next storey up, or down for -1. */
  climb(by: number): void {
    const storeys = this.storeys.value;
    this.storey.value = storeys[storeys.indexOf(this.storey.value) + by] ?? this.storey.value;
    this.spoil();
  }

  /** Has the next frame paint anew. */
  spoil(): void {
    this.paintedNews = -1;
    this.nextPaint = 0;
  }

  show(camera: Camera, canvas: HTMLCanvasElement, arrow: HTMLElement): void {
    const { pin, shown, view } = this;
    if (view.news !== this.paintedNews && performance.now() >= this.nextPaint) {
      const began = performance.now();
      this.paint(canvas);
      this.paintedNews = view.news;
      this.nextPaint = began + Math.max(REPAINT_MS, (performance.now() - began) / REPAINT_SHARE);
      shown.x = NaN;
    }

    if (!this.page || !pinOn(this.page, camera, pin)) return;
    if (pin.x === shown.x && pin.y === shown.y && pin.heading === shown.heading) return;
    Object.assign(shown, pin);
    const x = this.left + pin.x * this.cellPixels;
    const y = this.top + pin.y * this.cellPixels;
    arrow.style.transform = `translate(${x}px, ${y}px) rotate(${pin.heading}deg)`;
    arrow.classList.toggle('elsewhere', camera.span.storey !== this.storey.value);
  }

  private paint(canvas: HTMLCanvasElement): void {
    const { clientWidth, clientHeight } = canvas;
    const width = Math.max(1, clientWidth - 2 * BORDER);
    const height = Math.max(1, clientHeight - 2 * BORDER);
    const sheets = sheetsOf(this.view.world, this.view.seen);
    const page = (this.page = layOut(sheets, width / height));
    this.cellPixels = Math.min(LARGEST_CELL_PIXELS, width / page.width, height / page.height);
    this.left = (clientWidth - page.width * this.cellPixels) / 2;
    this.top = (clientHeight - page.height * this.cellPixels) / 2;

    const bases = new Map<number, number>();
    for (const { cells } of sheets) for (const { span } of cells) bases.set(span.storey, span.base);
    const storeys = [...bases].sort((a, b) => a[1] - b[1]).map(([storey]) => storey);
    if (storeys.join() !== this.storeys.value.join()) this.storeys.value = storeys;

    canvas.width = clientWidth * devicePixelRatio;
    canvas.height = clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(this.left, this.top);
    page.sheets.forEach((placed, index) => {
      this.layPaper(pen, placed, page.sheets.length > 1 ? `Sheet ${index + 1}` : '');
      this.draw(pen, placed);
    });
  }

  private layPaper(pen: CanvasRenderingContext2D, placed: PlacedSheet, title: string): void {
    const { cellPixels } = this;
    const width = placed.width * cellPixels;
    const height = placed.height * cellPixels;
    const margin = cellPixels * 0.25;
    pen.save();
    pen.translate(placed.left * cellPixels, placed.top * cellPixels);
    pen.shadowColor = '#3a2a1466';
    pen.shadowBlur = 6;
    pen.shadowOffsetY = 2;
    pen.fillStyle = '#f6eedb';
    pen.fillRect(0, 0, width, height);
    pen.shadowColor = 'transparent';
    pen.strokeStyle = '#3a363140';
    pen.strokeRect(margin, margin, width - 2 * margin, height - 2 * margin);
    pen.fillStyle = '#5b544a';
    pen.font = `italic ${Math.min(14, cellPixels * 0.55)}px Palatino, Georgia, serif`;
    pen.textAlign = 'right';
    pen.fillText(title, width - 1.7 * margin, height - 1.6 * margin);
    pen.restore();
  }

  private draw(pen: CanvasRenderingContext2D, { sheet, shiftX, shiftY }: PlacedSheet): void {
    const { seen, world, state } = this.view;
    const storey = this.storey.value;
    pen.save();
    pen.scale(this.cellPixels, this.cellPixels);
    pen.translate(shiftX, shiftY);
    const pencil = new Pencil(pen, this.cellPixels);
    for (const cell of sheet.cells) pencil.floor(cell, cell.span.storey === storey);
    for (const cell of sheet.cells) {
      if (cell.span.storey === storey) traceCell(world, state, seen, cell, pencil);
    }
    pen.restore();
  }
}
