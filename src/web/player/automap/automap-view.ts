import { signal } from '@preact/signals';
import type { Camera } from '../../../engine/cast/camera';
import { joinsOf, type Join } from '../../../engine/automap/joins';
import { layOut, pinOn, sheetsOf } from '../../../engine/automap/sheets';
import type { Page, Pin } from '../../../engine/automap/sheets';
import type { Action } from '../../platform/input/bindings';
import type { RoomView } from '../loop/room-view';
import { Framing, type Point } from './framing';
import { paintPage } from './paint-page';

const REPAINT_MS = 200;
/** A huge plan is laid out so seldom that it takes no more than this share of the time. */
const REPAINT_SHARE = 0.05;
const ZOOM_STEP = 1.5;

/** The automap's state: every sheet that was found, the storey that is shown, and the zoom. */
export class AutomapView {
  /** The storeys that were seen, from the lowest up, and the one that is shown. */
  readonly storeys = signal<readonly number[]>([]);
  readonly storey = signal(0);
  readonly joins = signal<readonly Join[]>([]);

  private readonly framing = new Framing();
  private page: Page = { sheets: [], width: 1, height: 1 };
  private laidOutNews = -1;
  private nextLayout = 0;
  private isPainted = false;
  private readonly pin: Pin = { x: 0, y: 0, heading: 0, isAskew: false };

  constructor(readonly view: RoomView) {
    this.storey.value = view.camera.span.storey;
  }

  perform(action: Action): void {
    if (action === 'storeyUp') this.climb(1);
    if (action === 'storeyDown') this.climb(-1);
    if (action === 'zoomIn') this.zoom(ZOOM_STEP);
    if (action === 'zoomOut') this.zoom(1 / ZOOM_STEP);
  }

  /** About a point of the canvas, or else about the player. */
  zoom(factor: number, about?: Point): void {
    this.framing.zoom(factor, about ?? this.framing.toWindow(this.pin));
    if (!about) this.framing.follow(this.pin);
    this.repaint();
  }

  pan(dx: number, dy: number): void {
    this.framing.pan(dx, dy);
    this.repaint();
  }

  /** Has the next frame lay the sheets out anew. */
  spoil(): void {
    this.laidOutNews = -1;
    this.nextLayout = 0;
    this.repaint();
  }

  show(camera: Camera, canvas: HTMLCanvasElement, arrow: HTMLElement): void {
    const { pin, framing, view } = this;
    const { x, y, heading } = pin;
    const began = performance.now();
    pinOn(this.page, camera, pin);
    const hasWalked = pin.x !== x || pin.y !== y;
    const isStale = pin.isAskew || (view.news !== this.laidOutNews && began >= this.nextLayout);
    if (isStale) this.layOut(camera, canvas);
    if (hasWalked && framing.follow(pin)) this.isPainted = false;
    if (this.isPainted && !hasWalked && pin.heading === heading) return;

    if (!this.isPainted) {
      paintPage(canvas, view, framing, this.page, this.joins.value, this.storey.value);
      this.isPainted = true;
    }
    if (isStale) {
      this.nextLayout = began + Math.max(REPAINT_MS, (performance.now() - began) / REPAINT_SHARE);
    }
    const at = framing.toWindow(pin);
    arrow.style.transform = `translate(${at.x}px, ${at.y}px) rotate(${pin.heading}deg)`;
    arrow.classList.toggle('elsewhere', camera.span.storey !== this.storey.value);
  }

  /** Shows the next storey up, or down for -1. */
  private climb(by: number): void {
    const storeys = this.storeys.value;
    this.storey.value = storeys[storeys.indexOf(this.storey.value) + by] ?? this.storey.value;
    this.repaint();
  }

  private repaint(): void {
    this.isPainted = false;
    this.view.onWatch();
  }

  private layOut(camera: Camera, { clientWidth, clientHeight }: HTMLCanvasElement): void {
    const { framing, pin } = this;
    const { world, seen, news } = this.view;
    const sheets = sheetsOf(world, seen, camera);
    const before = framing.toWindow(pin);
    this.page = layOut(sheets, (clientWidth || 1) / (clientHeight || 1));
    this.joins.value = joinsOf(world, seen, sheets);
    this.laidOutNews = news;
    this.isPainted = false;
    framing.fit(this.page, { width: clientWidth, height: clientHeight });
    // The sheets may have shifted. Under a zoom, the player's stays where it was.
    pinOn(this.page, camera, pin);
    const after = framing.toWindow(pin);
    framing.pan(before.x - after.x, before.y - after.y);

    const bases = new Map<number, number>();
    for (const { cells } of sheets) for (const { span } of cells) bases.set(span.storey, span.base);
    const storeys = [...bases].sort((a, b) => a[1] - b[1]).map(([storey]) => storey);
    if (storeys.join() !== this.storeys.value.join()) this.storeys.value = storeys;
  }
}
