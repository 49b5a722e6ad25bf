import { hash, lerp, TAU, wrap } from '../numbers';
import { TILE } from './surface';

const SLOPE_COUNT = 256;
const [SLOPES_X, SLOPES_Y] = [Math.cos, Math.sin].map((part) =>
  Float64Array.from({ length: SLOPE_COUNT }, (_, index) => part((index / SLOPE_COUNT) * TAU)),
);

function slopeAt(column: number, row: number, seed: number, dx: number, dy: number): number {
  const slope = (hash(column, row, seed) * SLOPE_COUNT) | 0;
  return SLOPES_X[slope] * dx + SLOPES_Y[slope] * dy;
}

const fade = (t: number): number => t * t * (3 - 2 * t);

/** Gradient noise from about -1 to 1, with a whole number of bumps across and down one tile. */
export function noise(x: number, y: number, across: number, down: number, seed: number): number {
  // The shift keeps the noise's zeros from lining up with joints, or with other layers.
  const u = (x / TILE) * across + seed * 0.37;
  const v = (y / TILE) * down + seed * 0.61;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const dx = u - column;
  const dy = v - row;
  const left = wrap(column, across);
  const right = wrap(column + 1, across);
  const top = wrap(row, down);
  const bottom = wrap(row + 1, down);
  const blend = fade(dx);
  const upper = lerp(
    slopeAt(left, top, seed, dx, dy),
    slopeAt(right, top, seed, dx - 1, dy),
    blend,
  );
  const lower = lerp(
    slopeAt(left, bottom, seed, dx, dy - 1),
    slopeAt(right, bottom, seed, dx - 1, dy - 1),
    blend,
  );
  return 1.8 * lerp(upper, lower, fade(dy));
}

/** Octaves of noise, each twice as fine and a little over half as strong as the last. */
export function fractal(
  x: number,
  y: number,
  across: number,
  down: number,
  seed: number,
  octaves = 3,
): number {
  let sum = 0;
  let weight = 0.8;
  for (let octave = 0; octave < octaves; octave++) {
    sum += weight * noise(x, y, across << octave, down << octave, seed + octave * 101);
    weight *= 0.55;
  }
  return sum;
}

/** Fractal noise with no grain direction. */
export const mottle = (x: number, y: number, bumps: number, seed: number, octaves = 3): number =>
  fractal(x, y, bumps, bumps, seed, octaves);

/** Like `mottle`, but it repeats only after so many cells: for stains, wear and growth. */
export const patches = (x: number, y: number, cells: number, bumps: number, seed: number): number =>
  mottle(x / cells, y / cells, bumps * cells, seed, 4);

/** Likewise, for what runs down a wall. */
export const runs = (x: number, y: number, cells: number, seed: number): number =>
  fractal(x / cells, y / cells, 16 * cells, 2 * cells, seed, 3);
