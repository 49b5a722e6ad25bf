import fc from 'fast-check';
import { expect, it } from 'vitest';
import { footprintOf, type Patch } from '../../../../src/engine/paint/footprint';

const SIZE = 64;
const place = fc.integer({ min: 0, max: SIZE });
const box = fc.record({ x: place, y: place, reach: place, alpha: fc.constantFrom(0, 90, 255) });

function frameOf(alphaAt: (x: number, y: number) => number) {
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let i = 0; i < SIZE * SIZE; i++) bytes[4 * i + 3] = alphaAt(i % SIZE, Math.floor(i / SIZE));
  return bytes;
}

const holds = ({ left, top, right, bottom }: Patch, x: number, y: number) =>
  x >= left * SIZE && x < right * SIZE && y >= top * SIZE && y < bottom * SIZE;

it('covers once all that a filter can reach, and calls solid only what it cannot see through', () => {
  fc.assert(
    fc.property(fc.array(box, { maxLength: 5 }), (boxes) => {
      const alphaAt = (x: number, y: number) =>
        boxes.find((one) => Math.max(Math.abs(x - one.x), Math.abs(y - one.y)) < one.reach / 2)
          ?.alpha ?? 0;
      const { whole, patches, solid } = footprintOf(frameOf(alphaAt), SIZE);
      const wrong = [];
      for (let y = 1; y < SIZE - 1; y++) {
        for (let x = 1; x < SIZE - 1; x++) {
          const around = [-1, 0, 1].flatMap((dy) =>
            [-1, 0, 1].map((dx) => alphaAt(x + dx, y + dy)),
          );
          const coats = patches.filter((patch) => holds(patch, x, y)).length;
          const isLost = Math.max(...around) > 0 && (coats === 0 || !holds(whole, x, y));
          const leaks = solid && holds(solid, x, y) && Math.min(...around) < 255;
          if (isLost || leaks || coats > 1) wrong.push([x, y]);
        }
      }
      expect(wrong).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("finds the larger of two solid parts, less the filter's reach", () => {
  const frame = frameOf((x, y) => (y < 8 || (x >= 16 && x < 48 && y >= 24) ? 255 : 0));
  const inTexels = Object.values(footprintOf(frame, SIZE).solid!).map((edge) => edge * SIZE);
  expect(inTexels).toEqual([18, 26, 46, 64]);
});

it('counts light that is added, though it hides nothing', () => {
  const halo = frameOf(() => 0).map((_, i) => (i % 4 === 0 ? 200 : 0));
  const all = { left: 0, top: 0, right: 1, bottom: 1 };
  expect(footprintOf(halo, SIZE)).toEqual({ whole: all, patches: [all], solid: null });
});
