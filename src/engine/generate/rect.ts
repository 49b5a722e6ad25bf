import { STEP_X, STEP_Y, type Side } from '../math/sides';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of cells, from its north-west corner. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function beyond({ x, y }: Point, side: Side, cells = 1): Point {
  return { x: x + STEP_X[side] * cells, y: y + STEP_Y[side] * cells };
}

/** Smaller by so many cells at each side, or larger if they are negative. */
export function inset({ x, y, width, height }: Rect, byX: number, byY = byX): Rect {
  return { x: x + byX, y: y + byY, width: width - 2 * byX, height: height - 2 * byY };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

export function shorterSide({ width, height }: Rect): number {
  return Math.min(width, height);
}

export function cellsOf(rect: Rect): Point[] {
  const cells: Point[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) cells.push({ x, y });
  }
  return cells;
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  const [east, south] = [x + width - 1, y + height - 1];
  return [
    { x, y },
    { x: east, y },
    { x: east, y: south },
    { x, y: south },
  ];
}

/** The cells of a rectangle that lie along one of its sides. */
export function edgeOf(rect: Rect, side: Side): Point[] {
  const { x, y, width, height } = rect;
  const edges = [
    { ...rect, height: 1 },
    { ...rect, x: x + width - 1, width: 1 },
    { ...rect, y: y + height - 1, height: 1 },
    { ...rect, width: 1 },
  ];
  return cellsOf(edges[side]);
}
