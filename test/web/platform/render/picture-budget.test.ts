import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bytesOf,
  closeUpSlots,
  planCloseUps,
} from '../../../../src/web/platform/render/close-up-plan';
import {
  BYTES_A_TEXEL,
  layerSize,
  overlayBudget,
  surfaceBudget,
  WITH_RELIEF,
} from '../../../../src/web/platform/render/picture-budget';
import { QUALITIES } from '../../../../src/web/platform/render/quality';

test.each(QUALITIES)('on %s, any number of layers fits its budget', (quality) => {
  for (const budget of [
    overlayBudget(quality),
    surfaceBudget(quality, true),
    surfaceBudget(quality),
  ]) {
    for (let layers = 1; layers <= 256; layers++) {
      const size = layerSize(8192, layers, quality, budget);
      expect(layers * size * size * BYTES_A_TEXEL[quality]).toBeLessThanOrEqual(budget);
    }
  }
  expect(
    [16, 128, 129, 8192].map((side) => layerSize(side, 4, quality, overlayBudget(quality))),
  ).toEqual([128, 128, 256, 512]);
});

test('on high, a room keeps its fine pictures with 74 materials and 125 frames of sprites', () => {
  expect(layerSize(512, 74 * WITH_RELIEF, 'high', surfaceBudget('high'))).toBe(512);
  expect(layerSize(256, 125, 'high', overlayBudget('high'))).toBe(256);
});

test('close-ups fit their budget and their slots, and are sharper than their layers', () => {
  const side = fc.integer({ min: 1, max: 8192 });
  const need = fc.record({
    size: fc.record({ width: side, height: side }),
    has: fc.constantFrom(128, 512),
    wants: side,
  });
  fc.assert(
    fc.property(
      fc.array(need, { maxLength: 20 }),
      fc.integer({ min: 1e6, max: 150e6 }),
      fc.constantFrom(...QUALITIES.map(closeUpSlots)),
      (needs, budget, slots) => {
        const plan = [...planCloseUps(new Map(needs.entries()), budget, slots)];
        expect(plan.length).toBeLessThanOrEqual(slots);
        expect(plan.reduce((sum, [, size]) => sum + bytesOf(size), 0)).toBeLessThanOrEqual(budget);
        for (const [index, { width, height }] of plan) {
          expect(Math.max(width, height)).toBeGreaterThan(needs[index].has);
          expect(Math.max(width, height)).toBeLessThanOrEqual(4096);
        }
      },
    ),
    { seed: 1 },
  );
});

test('the nearest photograph is the sharpest, and a far one needs no close-up', () => {
  const needs = [1000, 4000, 300].map((wants) => ({
    size: { width: 4000, height: 3000 },
    has: 512,
    wants,
  }));
  const widths = [...planCloseUps(new Map(needs.entries()), 80e6, 6)].map(([index, { width }]) => [
    index,
    width,
  ]);
  expect(widths).toEqual([
    [1, 3072],
    [0, 1536],
  ]);
});
