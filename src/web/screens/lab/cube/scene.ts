import type { Pixel } from '../../../../engine/math/perspective';
import { apparentSize } from '../../../../engine/math/projection';
import { ORIGIN, plus, type Axis, type Point } from '../../../../engine/math/rotation';
import { clamp } from '../../../../engine/math/units';
import type { Pen } from '../kit/pen';
import { INK, mix } from '../kit/inks';
import { divisorOf, project, SCREEN, type Posed } from './model';

export const PLAN = { width: 400, height: 480 };
const PLAN_ORIGIN = { x: 200, y: 130 };
const PLAN_SCALE = 0.9;
const AXIS_LENGTH = 35;
const FOV = 2 * Math.atan(SCREEN.width / 2 / SCREEN.focal);

/** Far things are dimmer, which tells the front of a wireframe from its back. */
const colorAt = (z: number): number => mix(INK.plain, 0x3d5a80, clamp(0.5 + z / 160, 0, 1));

export function drawScreen(pen: Pen, posed: Posed): void {
  const { points, shape } = posed;
  const toFigure = (point: Point): Pixel => project(posed, point);
  const radiusOf = (point: Point): number =>
    apparentSize(SCREEN.focal * shape.dotRadius, divisorOf(posed, point));
  drawEdges(pen, posed, toFigure, 3);
  for (const point of [...points].sort((a, b) => b.z - a.z)) {
    pen.disc(toFigure(point), radiusOf(point), colorAt(point.z));
  }
  const followed = points.at(-1)!;
  pen.disc(toFigure(followed), radiusOf(followed) + 2, INK.screen);
  drawPivot(pen, posed, toFigure, ['x', 'y', 'z']);
}

function onPlan({ x, z }: Point): Pixel {
  return { x: PLAN_ORIGIN.x + x * PLAN_SCALE, y: PLAN_ORIGIN.y - z * PLAN_SCALE };
}

export function pivotAt({ x, y }: Pixel): { pivotX: number; pivotZ: number } {
  return { pivotX: (x - PLAN_ORIGIN.x) / PLAN_SCALE, pivotZ: (PLAN_ORIGIN.y - y) / PLAN_SCALE };
}

export function drawPlan(pen: Pen, posed: Posed): void {
  const { points, shape, camera, settings } = posed;
  pen.graphPaper(PLAN_ORIGIN, 50 * PLAN_SCALE, INK.rule);
  drawEdges(pen, posed, onPlan, 2);
  for (const point of points) pen.disc(onPlan(point), shape.dotRadius * 1.3, colorAt(point.z));
  const followed = points.at(-1)!;
  const sightFrom = settings.isometric ? { ...camera, x: followed.x } : camera;
  pen.line(onPlan(sightFrom), onPlan(followed), INK.screen, 1.5);
  pen.disc(onPlan(followed), 5, INK.screen);
  drawPivot(pen, posed, onPlan, ['x', 'z']);
  pen.eye(onPlan(camera), 0, FOV, settings.isometric ? 0 : 600);
  pen.label(onPlan(camera), 'camera', 'plain', 56);
}

type Projection = (point: Point) => Pixel;

function drawEdges(pen: Pen, { shape, points }: Posed, toFigure: Projection, width: number): void {
  for (const [from, to] of shape.edges) {
    const color = colorAt((points[from].z + points[to].z) / 2);
    pen.line(toFigure(points[from]), toFigure(points[to]), color, width);
  }
}

function drawPivot(pen: Pen, { pivot }: Posed, toFigure: Projection, axes: Axis[]): void {
  const at = toFigure(pivot);
  for (const axis of axes) {
    const tip = toFigure(plus(pivot, { ...ORIGIN, [axis]: AXIS_LENGTH }));
    pen.line(at, tip, INK[axis], 2.5);
    if (Math.hypot(tip.x - at.x, tip.y - at.y) > 12) pen.label(tip, axis, axis, 10, -10);
  }
  pen.disc(at, 6, INK.distance);
  pen.label(at, 'pivot', 'distance', -28, 20);
}
