/** Turning points in the lab's space, where x runs right, y up and z away from the eye. */
import { toHeading, toRadians } from './angles';
import { exactCosine, exactSine } from './exact-trig';

export type Axis = 'x' | 'y' | 'z';
export type Point = Readonly<Record<Axis, number>>;

/** An angle, as the two numbers that turning by it needs. */
export interface Turn {
  readonly sin: number;
  readonly cos: number;
}
export type Turns = Readonly<Record<Axis, Turn>>;

/** Its three columns: where the x, y and z axes end up. */
export type Matrix = Readonly<Record<Axis, Point>>;

export const ORDERS = ['xyz', 'xzy', 'yxz', 'yzx', 'zxy', 'zyx'] as const;
type Order = (typeof ORDERS)[number];

export const ORIGIN: Point = { x: 0, y: 0, z: 0 };

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function scaled({ x, y, z }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor, z: z * factor };
}

export function lengthOf({ x, y, z }: Point): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function turnByRadians(radians: number): Turn {
  return { sin: Math.sin(radians), cos: Math.cos(radians) };
}

export function turnByDegrees(degrees: number): Turn {
  return turnByRadians(toRadians(degrees));
}

/** Looks the nearest whole degree up in the table that the simulation walks by. */
export function turnFromTable(degrees: number): Turn {
  const heading = toHeading(Math.round(degrees));
  return { sin: exactSine(heading), cos: exactCosine(heading) };
}

/** Four multiplications. A quarter turn about x takes y to z; about y, z to x; about z, x to y. */
export function rotate({ x, y, z }: Point, axis: Axis, { sin, cos }: Turn): Point {
  if (axis === 'x') return { x, y: y * cos - z * sin, z: y * sin + z * cos };
  if (axis === 'y') return { x: z * sin + x * cos, y, z: z * cos - x * sin };
  return { x: x * cos - y * sin, y: x * sin + y * cos, z };
}

/** Where a point is after each of three rotations: twelve multiplications in all. */
export function rotateInOrder(point: Point, order: Order, turns: Turns): [Point, Point, Point] {
  const [first, second, third] = [...order] as Axis[];
  const once = rotate(point, first, turns[first]);
  const twice = rotate(once, second, turns[second]);
  return [once, twice, rotate(twice, third, turns[third])];
}

export function rotationMatrix(order: Order, turns: Turns): Matrix {
  const column = (axis: Axis): Point => rotateInOrder({ ...ORIGIN, [axis]: 1 }, order, turns)[2];
  return { x: column('x'), y: column('y'), z: column('z') };
}

/** Nine multiplications. */
export function applyMatrix(matrix: Matrix, { x, y, z }: Point): Point {
  return {
    x: matrix.x.x * x + matrix.y.x * y + matrix.z.x * z,
    y: matrix.x.y * x + matrix.y.y * y + matrix.z.y * z,
    z: matrix.x.z * x + matrix.y.z * y + matrix.z.z * z,
  };
}

export function rotateAboutPivot(point: Point, pivot: Point, matrix: Matrix): Point {
  return plus(applyMatrix(matrix, minus(point, pivot)), pivot);
}
