import { DEGREE, FULL_TURN, roundEvenly } from './units';

/** Brings a value into [0, period). */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Degrees, of any sign or size, as the simulation's whole heading in [0, FULL_TURN). */
export function toHeading(degrees: number): number {
  return wrap(roundEvenly((degrees % 360) * DEGREE), FULL_TURN);
}

export function headingInDegrees(heading: number): number {
  return heading / DEGREE;
}

/** The signed turn, at most half way round, that takes one heading to another. Right is positive. */
export function shortestTurn(from: number, to: number): number {
  return wrap(to - from + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2;
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}
