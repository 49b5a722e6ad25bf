import { parallel, type Pixel } from '../../../../engine/math/perspective';
import {
  minus,
  ORDERS,
  rotateAboutPivot,
  rotationMatrix,
  scaled,
  turnByDegrees,
  turnByRadians,
  turnFromTable,
  type Matrix,
  type Point,
  type Turns,
} from '../../../../engine/math/rotation';
import { angle, choice, flag, range, type ValuesOf } from '../kit/params';

export const SCREEN = { width: 640, height: 480, focal: 900 };
/** From the camera to the shape's middle. No scale or pivot brings a point this far. */
export const DISTANCE = 360;

export const PARAMS = {
  shape: choice(['cube', 'square', 'cloud']),
  pitch: angle(20, 3),
  yaw: angle(30, 3),
  roll: angle(0, 3),
  order: choice(ORDERS),
  pivotX: range(0, -50, 50),
  pivotY: range(0, -50, 50),
  pivotZ: range(0, -50, 50),
  scale: range(1, 0.25, 1.5, 2),
  scroll: range(0, -250, 250),
  camera: range(0, -100, 100),
  isometric: flag(),
  spin: flag(),
  sines: choice(['computed', 'table', 'misread']),
};
export type CubeSettings = ValuesOf<typeof PARAMS>;

interface Shape {
  /** The last is the corner that the formulas follow. */
  readonly points: readonly Point[];
  readonly edges: readonly (readonly [number, number])[];
  readonly dotRadius: number;
}

const SIDE = 100;

function lattice(count: number, depths?: readonly number[]): Point[] {
  const marks = Array.from({ length: count }, (_, i) => SIDE * (i / (count - 1) - 0.5));
  return marks.flatMap((x) => marks.flatMap((y) => (depths ?? marks).map((z) => ({ x, y, z }))));
}

/** Joins the corners that differ along one axis only. */
function wireframe(points: readonly Point[]): Shape {
  const areJoined = (a: Point, b: Point): boolean =>
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z) === SIDE;
  const edges = points.flatMap((a, i) =>
    points.flatMap((b, j) => (i < j && areJoined(a, b) ? [[i, j] as const] : [])),
  );
  return { points, edges, dotRadius: 2.6 };
}

export const SHAPES: Readonly<Record<CubeSettings['shape'], Shape>> = {
  square: wireframe(lattice(2, [0])),
  cube: wireframe(lattice(2)),
  cloud: { points: lattice(10), edges: [], dotRadius: 1 },
};

const SINES = { computed: turnByDegrees, table: turnFromTable, misread: turnByRadians };

export interface Posed {
  readonly settings: CubeSettings;
  readonly shape: Shape;
  readonly turns: Turns;
  readonly matrix: Matrix;
  readonly pivot: Point;
  readonly camera: Point;
  /** The shape's points, scaled and turned. */
  readonly points: readonly Point[];
}

export function pose(settings: CubeSettings): Posed {
  const turn = SINES[settings.sines];
  const turns = { x: turn(settings.pitch), y: turn(settings.yaw), z: turn(settings.roll) };
  const matrix = rotationMatrix(settings.order, turns);
  const pivot = { x: settings.pivotX, y: settings.pivotY, z: settings.pivotZ };
  const shape = SHAPES[settings.shape];
  const points = shape.points.map((point) =>
    rotateAboutPivot(scaled(point, settings.scale), pivot, matrix),
  );
  const camera = { x: settings.camera, y: 0, z: -DISTANCE };
  return { settings, shape, turns, matrix, pivot, camera, points };
}

/** What a point's coordinates are divided by. */
export function divisorOf({ settings }: Posed, point: Point): number {
  return settings.isometric ? DISTANCE : DISTANCE + point.z;
}

export function project(posed: Posed, point: Point): Pixel {
  const { x, y } = parallel(minus(point, posed.camera), SCREEN, divisorOf(posed, point));
  return { x: x + posed.settings.scroll, y };
}
