import { toRadians } from '../../../../engine/math/angles';
import {
  groundAngle,
  perspective,
  seenFrom,
  type Pixel,
} from '../../../../engine/math/perspective';
import { apparentSize } from '../../../../engine/math/projection';
import { minus, type Point } from '../../../../engine/math/rotation';
import { between, toward, type Pen } from '../kit/pen';
import { formatNumber } from '../kit/formula';
import { INK } from '../kit/inks';

export const SCREEN = { width: 640, height: 480, focal: 256 };
export const PLAN = { width: 480, height: 480 };

export const CORNERS: readonly Point[] = [
  { x: 5, y: 5, z: 100 },
  { x: 5, y: -5, z: 100 },
  { x: -5, y: -5, z: 100 },
  { x: -5, y: 5, z: 100 },
];
export const MARKED: Point = { x: 0, y: 0, z: 100 };

export interface Viewer extends Point {
  readonly heading: number;
}

const DOT_RADIUS = 1.2;
const FOV = 2 * Math.atan(SCREEN.width / 2 / SCREEN.focal);
const PLAN_SCALE = 2.4;
const PLAN_ORIGIN = { x: 240, y: 360 };

export function drawScreen(pen: Pen, viewer: Viewer): void {
  const centre = { x: SCREEN.width / 2, y: SCREEN.height / 2 };
  pen.graphPaper(centre, 80, INK.rule);
  const dots = [...CORNERS, MARKED].map((dot) => seenFrom(viewer, viewer.heading, dot));
  const pixels = dots.map((dot) => perspective(dot, SCREEN));
  CORNERS.forEach((_, i) => {
    const [from, to] = [pixels[i], pixels[(i + 1) % CORNERS.length]];
    if (from && to) pen.line(from, to, INK.faded, 1, 0.6);
  });
  pixels.forEach((pixel, i) => {
    const color = i === 0 ? INK.distance : i === CORNERS.length ? INK.screen : INK.plain;
    if (pixel) pen.disc(pixel, apparentSize(SCREEN.focal * DOT_RADIUS, dots[i].z), color);
  });
  const marked = pixels[CORNERS.length];
  if (marked)
    pen.label(marked, `(${formatNumber(marked.x)}, ${formatNumber(marked.y)})`, 'screen', 0, 48);
  else pen.label(centre, 'The marked dot is not in front of you', 'faded', 0, 200);
}

function onPlan({ x, z }: Point): Pixel {
  return { x: PLAN_ORIGIN.x + x * PLAN_SCALE, y: PLAN_ORIGIN.y - z * PLAN_SCALE };
}

export function fromPlan({ x, y }: Pixel): { x: number; z: number } {
  return { x: (x - PLAN_ORIGIN.x) / PLAN_SCALE, z: (PLAN_ORIGIN.y - y) / PLAN_SCALE };
}

export function drawPlan(pen: Pen, viewer: Viewer): void {
  pen.graphPaper(PLAN_ORIGIN, 25 * PLAN_SCALE, INK.rule);
  const [eye, marked, corner] = [viewer, MARKED, CORNERS[0]].map(onPlan);
  const heading = toRadians(viewer.heading);
  const seen = seenFrom(viewer, viewer.heading, MARKED);
  const foot = toward(eye, heading, seen.z * PLAN_SCALE);

  const angle = groundAngle(minus(CORNERS[0], viewer));
  pen.line(eye, toward(eye, Math.PI / 2, 70), INK.angle, 1.5);
  pen.arc(eye, 44, INK.angle, toRadians(90 - angle), Math.PI / 2);
  pen.label(eye, `${formatNumber(angle, 3)}°`, 'angle', 84, -34);
  pen.line(eye, corner, INK.distance);
  pen.label(between(eye, corner), 'distance', 'distance', 54, -14);

  pen.line(eye, foot, INK.z, 4);
  pen.line(foot, marked, INK.x, 4);
  pen.label(between(eye, foot), `deep ${formatNumber(seen.z)}`, 'z', -64, 14);
  pen.label(between(foot, marked), `across ${formatNumber(seen.x)}`, 'x', -40, -40);
  pen.disc(onPlan(CORNERS[3]), 5, INK.plain);
  pen.disc(corner, 5, INK.distance);
  pen.disc(marked, 5, INK.screen);
  pen.eye(eye, heading, FOV, 700);
}
