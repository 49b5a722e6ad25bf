import { STEP_X, STEP_Y, turnedX, turnedY, type Side } from '../../../engine/math/sides';
import { clamp } from '../../../engine/math/units';
import { displayHeading, type Camera } from '../../../engine/cast/camera';
import { traceCell, type PlanCell, type PlanPen } from '../../../engine/automap/plan-cell';
import { unfoldAround } from '../../../engine/automap/unfold';
import type { Look } from '../../../engine/world/thing';
import { cssColor } from '../../platform/css-color';
import type { RoomView } from '../loop/room-view';
import { outlineLeaves, outlineMarker } from './symbols';

const RADIUS = 6;
const CELLS_ACROSS = RADIUS * 2 + 1;
const CELL_PIXELS = 28;
/** In cells. */
const WALL = 0.25;
const STEP = 0.06;
/** While the player stays in one cell, the plan is repainted no more often than this. */
const REPAINT_MS = 100;

/** A plan of what was seen around the player, north up. Between repaints, the canvas slides. */
export class Minimap implements PlanPen {
  private readonly pen: CanvasRenderingContext2D;
  private painted = { place: '', planVersion: -1, time: 0 };

  constructor(
    private readonly view: RoomView,
    private readonly plan: HTMLCanvasElement,
    private readonly arrow: HTMLElement,
  ) {
    plan.width = plan.height = CELLS_ACROSS * CELL_PIXELS;
    this.pen = plan.getContext('2d') as CanvasRenderingContext2D;
  }

  show(camera: Camera): void {
    const { painted, view } = this;
    const { cellX: x, cellY: y, span, twist } = camera;
    const place = [x, y, span.index, twist].join();
    const isDue =
      view.planVersion !== painted.planVersion && performance.now() - painted.time > REPAINT_MS;
    if (place !== painted.place || isDue) {
      this.paint(camera);
      this.painted = { place, planVersion: view.planVersion, time: performance.now() };
    }

    const left = (-100 * turnedX(camera.x - x, camera.y - y, -twist)) / CELLS_ACROSS;
    const top = (-100 * turnedY(camera.x - x, camera.y - y, -twist)) / CELLS_ACROSS;
    this.plan.style.transform = `translate(${left}%, ${top}%)`;
    this.arrow.style.transform = `rotate(${displayHeading(camera)}deg)`;
  }

  wall(cell: PlanCell, side: Side, color: number): void {
    this.pen.fillStyle = `color-mix(in srgb, ${cssColor(color)}, white 30%)`;
    this.fillSide(cell, side, WALL);
  }

  step(cell: PlanCell, side: Side): void {
    this.pen.fillStyle = '#0005';
    this.fillSide(cell, side, STEP);
  }

  barrier(cell: PlanCell, runsEastWest: boolean, gap: number, color: number): void {
    outlineLeaves(this.pen, cell, runsEastWest, gap, 0.34);
    this.fillOutline(color);
  }

  marker(cell: PlanCell, look: Look, side: Side | null): void {
    outlineMarker(this.pen, cell, look, side, 0.27);
    this.fillOutline(look.color);
  }

  private paint(camera: Camera): void {
    const { pen, plan } = this;
    const { seen, world, state } = this.view;
    pen.resetTransform();
    pen.clearRect(0, 0, plan.width, plan.height);
    pen.setTransform(CELL_PIXELS, 0, 0, CELL_PIXELS, plan.width / 2, plan.height / 2);
    pen.strokeStyle = '#14110e';
    pen.lineWidth = 0.14;
    const cells = unfoldAround(world, state.slots, seen, camera, RADIUS);
    for (const { east, south, height } of cells) {
      pen.fillStyle = `hsl(38 22% ${clamp(34 + height * 26, 16, 62)}%)`;
      pen.fillRect(east - 0.5, south - 0.5, 1, 1);
    }
    for (const cell of cells) traceCell(world, state, seen, cell, this);
  }

  private fillSide({ east, south }: PlanCell, side: Side, thickness: number): void {
    const width = STEP_X[side] ? thickness : 1 + thickness;
    const height = STEP_Y[side] ? thickness : 1 + thickness;
    const left = east + (STEP_X[side] - width) / 2;
    this.pen.fillRect(left, south + (STEP_Y[side] - height) / 2, width, height);
  }

  private fillOutline(color: number): void {
    this.pen.fillStyle = cssColor(color);
    this.pen.stroke();
    this.pen.fill();
  }
}
