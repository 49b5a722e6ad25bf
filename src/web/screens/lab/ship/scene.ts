import type { Pixel } from '../../../../engine/math/perspective';
import { Random } from '../../../../engine/math/random';
import { ORIGIN, type Point } from '../../../../engine/math/rotation';
import { formatNumber } from '../kit/formula';
import { INK } from '../kit/inks';
import type { Pen } from '../kit/pen';
import { place, SHIP_CORNERS, toCameraSpace, WORLD_EDGE, type Transform } from './model';

export const SQUARE = { width: 400, height: 400 };

export interface Flight extends Transform {
  readonly movesFirst: boolean;
  readonly follows: boolean;
}

/** How far each figure reaches from its middle. */
const REACH = { object: 12.5, world: WORLD_EDGE, camera: 60 };
const MIDDLE = { x: 200, y: 200 };

const random = new Random(7);
const anywhere = (): number => random.between(-WORLD_EDGE, WORLD_EDGE);
const STARS = Array.from({ length: 70 }, () => ({ x: anywhere(), y: anywhere(), z: 0 }));

function scaleTo(reach: number): (point: Point) => Pixel {
  return ({ x, y }) => ({ x: MIDDLE.x * (1 + x / reach), y: MIDDLE.y * (1 + y / reach) });
}

export function fromWorldFigure({ x, y }: Pixel): Pixel {
  return { x: (x / MIDDLE.x - 1) * REACH.world, y: (y / MIDDLE.y - 1) * REACH.world };
}

function inWorld(point: Point, flight: Flight): Point {
  return place(point, flight, flight.movesFirst)[1];
}

export function cameraOf(flight: Flight): Transform {
  if (!flight.follows) return { x: 0, y: 0, heading: 0 };
  return { ...inWorld(ORIGIN, flight), heading: flight.heading };
}

function drawAxes(pen: Pen, spacing: number): void {
  pen.graphPaper(MIDDLE, spacing, INK.rule);
  pen.label(MIDDLE, 'x', 'x', 186, -14);
  pen.label(MIDDLE, 'y', 'y', 14, 184);
}

function drawShip(pen: Pen, toFigure: (corner: Point) => Pixel, width: number): void {
  const corners = SHIP_CORNERS.map(toFigure);
  pen.outline(corners, INK.plain, width);
  pen.disc(corners[0], width + 1.5, INK.screen);
}

/** The corners of a square round (0, 0), from the top left. */
function square(reach: number): Point[] {
  return [-1, 1, 1, -1].map((x, i) => ({ x: x * reach, y: i < 2 ? -reach : reach, z: 0 }));
}

export function drawObjectSpace(pen: Pen): void {
  drawAxes(pen, MIDDLE.x / REACH.object);
  const corners = SHIP_CORNERS.map(scaleTo(REACH.object));
  drawShip(pen, scaleTo(REACH.object), 4);
  SHIP_CORNERS.forEach(({ x, y }, i) => {
    const text = `(${formatNumber(x, 0)}, ${formatNumber(y, 0)})`;
    pen.label(corners[i], text, i === 0 ? 'screen' : 'plain', x * 6, y < 0 ? -24 : 30);
  });
}

export function drawWorldSpace(pen: Pen, flight: Flight): void {
  const toFigure = scaleTo(REACH.world);
  drawAxes(pen, 50);
  for (const star of STARS) pen.disc(toFigure(star), 1.5, INK.faded);

  const camera = cameraOf(flight);
  const frame = square(REACH.camera).map((corner) => toFigure(place(corner, camera, false)[1]));
  pen.outline(frame, INK.z, 1.5);
  pen.label(frame[0], 'camera', 'z', 36, -12);

  const halfWay = SHIP_CORNERS.map((corner) => place(corner, flight, flight.movesFirst)[0]);
  const centre = toFigure(inWorld(ORIGIN, flight));
  if (flight.movesFirst) pen.arc(MIDDLE, Math.hypot(flight.x, flight.y) * 2, INK.rule);
  pen.line(MIDDLE, centre, INK.faded, 1, 0.6);
  pen.outline(halfWay.map(toFigure), INK.angle, 1.5);
  drawShip(pen, (corner) => toFigure(inWorld(corner, flight)), 2.5);
}

export function drawCameraSpace(pen: Pen, flight: Flight): void {
  const camera = cameraOf(flight);
  const toFigure = (point: Point): Pixel => scaleTo(REACH.camera)(toCameraSpace(point, camera));
  drawAxes(pen, MIDDLE.x);
  for (const star of STARS) pen.disc(toFigure(star), 2.5, INK.faded);
  pen.outline(square(WORLD_EDGE).map(toFigure), INK.faded, 1.5);
  drawShip(pen, (corner) => toFigure(inWorld(corner, flight)), 3);
}
