import { expect, test } from 'vitest';
import { waver } from '../../../src/engine/light/flicker';
import { FLOOR } from '../../../src/engine/light/tiling';
import { litScene, NO_BOUNCE } from './support';

test('a waver swings both ways, smoothly', () => {
  for (const which of [0, 1] as const) {
    const values = Array.from({ length: 600 }, (_, tick) => waver(which, tick));
    expect(Math.min(...values)).toBeLessThan(-0.7);
    expect(Math.max(...values)).toBeGreaterThan(0.7);
    expect(Math.max(...values.map(Math.abs))).toBeLessThanOrEqual(1);
    const steps = values.slice(1).map((value, tick) => Math.abs(value - values[tick]));
    expect(Math.max(...steps)).toBeLessThan(0.16);
  }
});

test("a texel wavers by the share of its light that is a flame's", () => {
  const wavering = (style: string, x: number, ambient = 0) => {
    const things = [{ kind: 'lamp', style, at: [0, 0], radius: 5 }];
    const room = litScene({ grid: ['........'], things, ambient, ...NO_BOUNCE });
    const [, , , first, second] = room.texel(FLOOR, 0, x, 0);
    return first + second;
  };
  expect(wavering('brazier', 1)).toBeCloseTo(1, 0.8);
  expect(wavering('candles', 1)).toBeCloseTo(0.6, 0.8);
  expect(wavering('globe', 1)).toBe(0);
  expect(wavering('brazier', 2, 0.7)).toBeLessThan(0.4);
  expect(wavering('brazier', 6, 0.7)).toBe(0);
});
