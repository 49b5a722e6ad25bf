import { clamp, TAU } from '../numbers';
import type { Color } from '../paint/color';
import { paintPicture, type Picture } from '../paint/picture';

/** The picture goes from the zenith to 22.5 degrees below the horizon. */
const WIDTH = 2048;
const HEIGHT = 640;
const DEGREE = TAU / 360;

/** A line of sight, both as angles in degrees and as a unit vector. */
export interface Direction {
  readonly azimuth: number;
  readonly elevation: number;
  readonly x: number;
  readonly y: number;
  readonly up: number;
}

export type SkyPainter = (view: Direction) => Color;

export function direction(azimuth: number, elevation: number): Direction {
  const level = Math.cos(elevation * DEGREE);
  return {
    azimuth,
    elevation,
    x: level * Math.cos(azimuth * DEGREE),
    y: level * Math.sin(azimuth * DEGREE),
    up: Math.sin(elevation * DEGREE),
  };
}

export const degreesBetween = (a: Direction, b: Direction): number =>
  Math.acos(clamp(a.x * b.x + a.y * b.y + a.up * b.up, -1, 1)) / DEGREE;

/** Light scattered around a source, fading by a factor of e every `reach` degrees. */
export const glow = (view: Direction, source: Direction, reach: number): number =>
  Math.exp(-degreesBetween(view, source) / reach);

/** Painting by direction leaves no seam, and no pinch overhead. */
export const panorama = (paint: SkyPainter): Picture =>
  paintPicture(WIDTH, HEIGHT, (column, row) =>
    paint(direction(((column + 0.5) / WIDTH) * 360, 90 - ((row + 0.5) / WIDTH) * 360)),
  );
