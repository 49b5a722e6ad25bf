import { bell, clamp, length, smooth, TAU } from '../numbers';
import { ramp, rgb } from '../paint/color';
import type { Point } from './model';
import type { Effect } from './photograph';

type Outline = (x: number, y: number) => number;

const FIRE = ramp(0xe8501a, 0xff9426, 0xffd55e, 0xfffbe0);
const WHITE = rgb(0xffffff);

export const glow = (at: Point, radius: number, strength: number, hex = 0xffcf7a): Effect => ({
  at,
  paint: (x, y) => [rgb(hex), strength * bell(length(x, y), radius)],
});

/** The depth inside one tongue of fire, which sways once as `phase` goes from 0 to 1. */
export function tongue(width: number, height: number, phase: number): Outline {
  const tall = height * (1 + 0.13 * Math.sin(TAU * (2 * phase + 0.3)));
  return (x, y) => {
    const up = clamp(y / tall);
    const sway = 0.55 * width * up * Math.sin(TAU * (0.8 * up - phase));
    return width * 2.5 * Math.sqrt(up) * (1 - up) ** 1.1 - Math.abs(x - sway);
  };
}

/** Fire that is hottest `core` pixels inside its outline. */
export const fire = (at: Point, core: number, outline: Outline): Effect => ({
  at,
  paint: (x, y) => {
    const depth = outline(x, y);
    return [FIRE(0.15 + depth / core), smooth(0, 0.4 + core / 8, depth)];
  },
});

export const flame = (at: Point, width: number, height: number, phase: number): Effect =>
  fire(at, 0.8 * width, tongue(width, height, phase));

/** A star of light with four rays. */
export const sparkle = (at: Point, size: number): Effect => ({
  at,
  paint: (x, y) => {
    const ray = (along: number, aside: number): number =>
      clamp(1 - Math.abs(along) / size) * bell(aside, size / 11);
    return [WHITE, ray(x, y) + ray(y, x) + bell(length(x, y), size / 4)];
  },
});
