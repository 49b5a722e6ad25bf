import { bell, clamp, length, smooth, TAU } from '../numbers';
import { ramp, rgb } from '../paint/color';
import type { Point } from './model';
import type { Effect } from './photograph';

const FIRE = ramp(0xe8501a, 0xff9426, 0xffd55e, 0xfffbe0);
const WHITE = rgb(0xffffff);

export const glow = (at: Point, radius: number, strength: number, hex = 0xffcf7a): Effect => ({
  at,
  paint: (x, y) => [rgb(hex), strength * bell(length(x, y), radius)],
});

/** A tongue of fire that rises from `at`, and sways once as `phase` goes from 0 to 1. */
export function flame(at: Point, width: number, height: number, phase: number): Effect {
  const tall = height * (1 + 0.13 * Math.sin(TAU * (2 * phase + 0.3)));
  return {
    at,
    paint: (x, y) => {
      const up = clamp(y / tall);
      const sway = 0.55 * width * up * Math.sin(TAU * (0.8 * up - phase));
      const halfWidth = width * 2.5 * Math.sqrt(up) * (1 - up) ** 1.1;
      const depth = halfWidth - Math.abs(x - sway);
      return [FIRE((1.35 * depth) / width + 0.22 - 0.3 * up), smooth(0, 0.4 + width / 6, depth)];
    },
  };
}

/** A star of light with four rays. */
export const sparkle = (at: Point, size: number): Effect => ({
  at,
  paint: (x, y) => {
    const ray = (along: number, aside: number): number =>
      clamp(1 - Math.abs(along) / size) * bell(aside, size / 11);
    return [WHITE, ray(x, y) + ray(y, x) + bell(length(x, y), size / 4)];
  },
});
