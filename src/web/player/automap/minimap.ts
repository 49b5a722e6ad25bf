import { STEP_X, STEP_Y, turnedX, turnedY, type Side } from '../../../engine/math/sides';
import { clamp } from '../../../engine/math/units';
import { displayHeading, type Camera } from '../../../engine/cast/camera';
import { traceCell, type PlanPen } from '../../../engine/automap/plan-cell';
import { unfoldAround } from '../../../engine/automap/unfold';
import {
  seenFloor,
  type PlanCell,
  type PlanPoint,
  type ShapeSort,
  type Stretch,
} from '../../../engine/automap/plan-shapes';
import type { Span } from '../../../engine/world/column';
import type { Look } from '../../../engine/world/look';
import { cssColor } from '../../platform/css-color';
import { Placement } from '../../ui/placement';
import type { RoomView } from '../loop/room-view';
import { outlineLeaves, outlineMarker, outlinePolygon } from './symbols';

const RADIUS = 6;
const CELLS_ACROSS = RADIUS * 2 + 1;
const CELL_PIXELS = 28;
/** In cells. */
const WALL = 0.25;
const STEP = 0.06;
const SHAPE_EDGES = { wall: 0.12, door: 0.2, low: 0.04 };
/** While the player stays in one cell, the plan is repainted no more often than this. */
const REPAINT_MS = 100;

/** A plan of what was seen around the player, north up. Between repaints, the canvas slides. */
export class Minimap implements PlanPen {
  private readonly pen: CanvasRenderingContext2D;
  private readonly sheet: Placement;
  private readonly arrow: Placement;
  private painted = { x: 0, y: 0, span: null as Span | null, twist: 0, planVersion: -1, time: 0 };

  constructor(
    private readonly view: RoomView,
    private readonly plan: HTMLCanvasElement,
    arrow: HTMLElement,
  ) {
    this.sheet = new Placement(plan);
    this.arrow = new Placement(arrow);
    plan.width = plan.height = CELLS_ACROSS * CELL_PIXELS;
    this.pen = plan.getContext('2d') as CanvasRenderingContext2D;
  }

  show(camera: Camera): void {
    const { painted, view } = this;
    const { cellX: x, cellY: y, span, twist } = camera;
    const hasMoved =
      x !== painted.x || y !== painted.y || span !== painted.span || twist !== painted.twist;
    const isDue =
      view.planVersion !== painted.planVersion && performance.now() - painted.time > REPAINT_MS;
    if (hasMoved || isDue) {
      this.paint(camera);
      this.painted = { x, y, span, twist, planVersion: view.planVersion, time: performance.now() };
    }

    const left = -turnedX(camera.x - x, camera.y - y, -twist) / CELLS_ACROSS;
    const top = -turnedY(camera.x - x, camera.y - y, -twist) / CELLS_ACROSS;
    this.sheet.slide(left, top);
    this.arrow.turn(displayHeading(camera));
  }

  wall(cell: PlanCell, side: Side, color: number, stretch: Stretch): void {
    this.pen.fillStyle = wallColor(color);
    this.fillSide(cell, side, stretch, WALL);
  }

  step(cell: PlanCell, side: Side, stretch: Stretch): void {
    this.pen.fillStyle = '#0005';
    this.fillSide(cell, side, stretch, STEP);
  }

  shape(outline: readonly PlanPoint[], sort: ShapeSort, color: number): void {
    const { pen } = this;
    outlinePolygon(pen, outline);
    pen.save();
    pen.fillStyle = pen.strokeStyle = sort === 'wall' ? wallColor(color) : cssColor(color);
    pen.lineWidth = SHAPE_EDGES[sort];
    pen.lineJoin = 'round';
    pen.fill();
    pen.stroke();
    pen.restore();
  }

  barrier(cell: PlanCell, runsEastWest: boolean, gap: number, color: number): void {
    outlineLeaves(this.pen, cell, runsEastWest, gap, 0.34);
    this.fillOutline(color);
  }

  marker(at: PlanPoint, look: Look, side: Side | null): void {
    outlineMarker(this.pen, at, look, side, 0.27);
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
    let height = NaN;
    for (const cell of cells) {
      if (cell.height !== height)
        pen.fillStyle = `hsl(38 22% ${clamp(34 + (height = cell.height) * 26, 16, 62)}%)`;
      pen.beginPath();
      for (const [west, north, east, south] of seenFloor(seen, cell)) {
        pen.rect(cell.east + west, cell.south + north, east - west, south - north);
      }
      pen.fill();
    }
    for (const cell of cells) traceCell(world, state, seen, cell, this);
  }

  private fillSide(
    { east, south }: PlanCell,
    side: Side,
    [from, to]: Stretch,
    thickness: number,
  ): void {
    const [length, middle] = [to - from + thickness, (from + to) / 2];
    const [width, height] = STEP_X[side] ? [thickness, length] : [length, thickness];
    const x = east + STEP_X[side] / 2 - STEP_Y[side] * middle;
    const y = south + STEP_Y[side] / 2 + STEP_X[side] * middle;
    this.pen.fillRect(x - width / 2, y - height / 2, width, height);
  }

  private fillOutline(color: number): void {
    this.pen.fillStyle = cssColor(color);
    this.pen.stroke();
    this.pen.fill();
  }
}

function wallColor(color: number): string {
  return `color-mix(in srgb, ${cssColor(color)}, white 30%)`;
}
