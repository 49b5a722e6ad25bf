/**
 * Axes, units and angles, for the whole engine.
 *
 *        north (0°)
 *            |          x is the column and grows east; y is the row and grows south.
 *   west ----+---- east (90°, +x)       Whole cells are cell centres; z grows upwards.
 *            |          A heading is a compass bearing: turning right adds.
 *        south (+y)
 *
 * The simulation counts in whole numbers: lengths in millionths of a cell, angles in hundredths of
 * a degree. Maps, scripts and the view use cells and degrees.
 */
export const CELL = 1_000_000;
export const HALF_CELL = CELL / 2;

export const DEGREE = 100;
export const QUARTER_TURN = 90 * DEGREE;
export const FULL_TURN = 360 * DEGREE;

export const TICKS_PER_SECOND = 60;

/** Rounds both signs alike, so that movement is the same in all four directions. Never gives -0. */
export function roundEvenly(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value) + 0;
}

export function toUnits(cells: number): number {
  return roundEvenly(cells * CELL);
}

export function toCells(units: number): number {
  return units / CELL;
}

/** As `Math.hypot`, but the same in every engine. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}
