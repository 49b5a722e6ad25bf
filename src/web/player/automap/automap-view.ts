import { signal } from '@preact/signals';
import type { Camera } from '../../../engine/cast/camera';
import { joinsOf, type Join } from '../../../engine/automap/joins';
import { labelsOf } from '../../../engine/automap/labels';
import { layOut, pinOn, sheetsOf } from '../../../engine/automap/sheets';
import type { PlanPage, Pin } from '../../../engine/automap/sheets';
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
  /** Those of the areas that were seen, on every storey. */
  readonly labels = signal<readonly string[]>([]);
  readonly joins = signal<readonly Join[]>([]);

  private readonly framing = new Framing();
  private page: PlanPage = { sheets: [], width: 1, height: 1 };
  private laidOutVersion = -1;
  private nextLayout = 0;
  private isPainted = false;
  private pin: Pin = { x: 0, y: 0, heading: 0, isAskew: false };

  constructor(readonly view: RoomView) {
    this.storey.value = view.camera.span.storey;
  }

  perform(action: Action): void {
    if (action === 'storeyUp') this.climb(1);
    if (action === 'storeyDown') this.climb(-1);
    if (action === 'zoomIn') this.zoom(ZOOM_STEP);
    if (action === 'zoomOut') this.zoom(1 / ZOOM_STEP);
  }

  /** Zooms about a point of the canvas, or else about the player. */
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
  invalidate(): void {
    this.laidOutVersion = -1;
    this.nextLayout = 0;
    this.repaint();
  }

  show(camera: Camera, canvas: HTMLCanvasElement, arrow: HTMLElement): void {
    const { pin: before, framing, view } = this;
    const began = performance.now();
    const found = pinOn(this.page, camera);
    this.pin = found ?? before;
    const hasWalked = this.pin.x !== before.x || this.pin.y !== before.y;
    const isDue = view.planVersion !== this.laidOutVersion && began >= this.nextLayout;
    const isStale = found?.isAskew || isDue;
    if (isStale) this.layOut(camera, canvas);
    const { pin } = this;
    if (hasWalked && framing.follow(pin)) this.isPainted = false;
    if (this.isPainted && !hasWalked && pin.heading === before.heading) return;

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
    this.view.requestFrame();
  }

  private layOut(camera: Camera, { clientWidth, clientHeight }: HTMLCanvasElement): void {
    const { framing } = this;
    const { world, seen, planVersion } = this.view;
    const sheets = sheetsOf(world, seen, camera);
    const before = framing.toWindow(this.pin);
    this.page = layOut(sheets, (clientWidth || 1) / (clientHeight || 1));
    const labels = sheets.flatMap(({ cells }) => labelsOf(cells, seen).map(({ text }) => text));
    this.labels.value = [...new Set(labels)];
    this.joins.value = joinsOf(world, seen, sheets);
    this.laidOutVersion = planVersion;
    this.isPainted = false;
    framing.fit(this.page, { width: clientWidth, height: clientHeight });
    // The sheets may have shifted. When zoomed in, the player's arrow keeps its place on screen.
    this.pin = pinOn(this.page, camera) ?? this.pin;
    const after = framing.toWindow(this.pin);
    framing.pan(before.x - after.x, before.y - after.y);

    const bases = new Map<number, number>();
    for (const { cells } of sheets) for (const { span } of cells) bases.set(span.storey, span.base);
    const storeys = [...bases].sort((a, b) => a[1] - b[1]).map(([storey]) => storey);
    if (storeys.join() !== this.storeys.value.join()) this.storeys.value = storeys;
  }
}
