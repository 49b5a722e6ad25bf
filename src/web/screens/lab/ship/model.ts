/** The lab's ship. It flies in the plane z = 0, with y growing down the screen as in a map. */
import { wrap } from '../../../../engine/math/angles';
import { minus, plus, rotate, turnByDegrees, type Point } from '../../../../engine/math/rotation';

export const SHIP_CORNERS: readonly Point[] = [
  { x: 0, y: -9, z: 0 },
  { x: 4, y: 4, z: 0 },
  { x: 0, y: 1, z: 0 },
  { x: -4, y: 4, z: 0 },
];
const TURN_STEP = 3;
const THRUST = 0.3;
export const WORLD_EDGE = 100;

/** `heading` is in degrees, clockwise from up. */
export interface Transform {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export interface Ship extends Transform {
  readonly vx: number;
  readonly vy: number;
}

export function steer(ship: Ship, steps: number): Ship {
  return { ...ship, heading: wrap(ship.heading + steps * TURN_STEP, 360) };
}

export function thrust(ship: Ship): Ship {
  const { sin, cos } = turnByDegrees(ship.heading);
  return { ...ship, vx: ship.vx + THRUST * sin, vy: ship.vy - THRUST * cos };
}

export function drift(ship: Ship): Ship {
  const wrapped = (value: number): number => wrap(value + WORLD_EDGE, 2 * WORLD_EDGE) - WORLD_EDGE;
  return { ...ship, x: wrapped(ship.x + ship.vx), y: wrapped(ship.y + ship.vy) };
}

/** From object space to world space: the point half way, and at the end. */
export function place(point: Point, at: Transform, movesFirst: boolean): [Point, Point] {
  const turn = (p: Point): Point => rotate(p, 'z', turnByDegrees(at.heading));
  const move = (p: Point): Point => plus(p, { x: at.x, y: at.y, z: 0 });
  const [first, second] = movesFirst ? [move, turn] : [turn, move];
  const halfWay = first(point);
  return [halfWay, second(halfWay)];
}

/** From world space to camera space, which undoes the camera's own transform. */
export function toCameraSpace(point: Point, { x, y, heading }: Transform): Point {
  return rotate(minus(point, { x, y, z: 0 }), 'z', turnByDegrees(-heading));
}
