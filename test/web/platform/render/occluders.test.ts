import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Polygon } from '../../../../src/engine/cast/polygon';
import { Occluders } from '../../../../src/engine/paint/occluders';

const SCREEN = 100;

/** Between two upright sides, clockwise from the top left. */
function trapezium(
  [left, right]: number[],
  [topLeft, bottomLeft]: number[],
  [topRight, bottomRight]: number[],
) {
  const polygon = new Polygon();
  for (const [x, y] of [
    [left, topLeft],
    [right, topRight],
    [right, bottomRight],
    [left, bottomLeft],
  ]) {
    Object.assign(polygon.corners.add(), { x, y, nearU: x + 2 * y });
  }
  return polygon;
}

const rectangle = (across: number[], down: number[]) => trapezium(across, down, down);

function holds({ corners }: Polygon, x: number, y: number) {
  return corners.toArray().every((to, i, all) => {
    const from = all.at(i - 1)!;
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) > -1e-9;
  });
}

function occludersOf(solids: Polygon[]) {
  const occluders = new Occluders();
  occluders.begin(SCREEN * SCREEN);
  solids.forEach((solid, order) => occluders.addSprite(solid, order));
  return occluders;
}

const end = (min: number) => fc.integer({ min, max: min + 195 }).map((quarters) => quarters / 4);
const range = fc.tuple(end(0), end(205));
const shape = fc.tuple(range, range, range).map((sides) => trapezium(...sides));

it('leaves each point of a polygon in one piece, unless something solid covers it', () => {
  fc.assert(
    fc.property(shape, fc.array(shape, { maxLength: 3 }), (polygon, solids) => {
      const pieces = occludersOf(solids).cut(polygon) ?? [polygon];
      const wrong = [];
      // The points lie on no edge.
      for (let y = Math.SQRT1_2; y < SCREEN; y += 3) {
        for (let x = Math.LN2; x < SCREEN; x += 3) {
          const coats = pieces.filter((piece) => holds(piece, x, y)).length;
          const mayHide = coats === 0 && solids.some((solid) => holds(solid, x, y));
          if (coats !== Number(holds(polygon, x, y)) && !mayHide) wrong.push([x, y]);
        }
      }
      expect(wrong).toEqual([]);
      for (const { x, y, nearU } of pieces.flatMap(({ corners }) => corners.toArray())) {
        expect(nearU).toBeCloseTo(x + 2 * y);
      }
    }),
    { seed: 1 },
  );
});

it('hides whole pixels, from what is painted before it and nothing later', () => {
  const occluders = occludersOf([rectangle([19.5, 70.5], [29.5, 70.5])]);
  const screen = rectangle([0, SCREEN], [0, SCREEN]);
  const shown = occluders.cut(screen)!;
  expect(shown.reduce((sum, piece) => sum + piece.pixels(), 0)).toBe(SCREEN * SCREEN - 50 * 40);
  expect(occluders.cut(rectangle([30, 40], [40, 50]))).toEqual([]);
  expect(occluders.cut(rectangle([0, 20], [0, SCREEN]))).toBeNull();
  occluders.order = 0;
  expect(occluders.cut(screen)).toBeNull();
});

const outlineOf = ({ corners }: Polygon) => corners.toArray().flatMap(({ x, y }) => [x, y]);

it('paints every point that no facet covers, and little else', () => {
  fc.assert(
    fc.property(shape, fc.array(shape, { minLength: 1, maxLength: 6 }), (polygon, facets) => {
      const occluders = occludersOf([]);
      for (const facet of facets) occluders.addFacet(outlineOf(facet));
      const pieces = occluders.cut(polygon) ?? [polygon];
      let [holes, wasted] = [0, 0];
      for (let y = Math.SQRT1_2; y < SCREEN; y += 3) {
        for (let x = Math.LN2; x < SCREEN; x += 3) {
          const isPainted = pieces.some((piece) => holds(piece, x, y));
          const isCovered = facets.some((facet) => holds(facet, x, y));
          if (holds(polygon, x, y) && !isPainted && !isCovered) holes++;
          if (isPainted && isCovered) wasted++;
        }
      }
      expect(holes).toBe(0);
      expect(wasted).toBeLessThan(20);
    }),
    { seed: 1 },
  );
});

it('leaves no sliver between two facets that meet, and cuts no overlay by a facet', () => {
  const occluders = occludersOf([]);
  occluders.addFacet(outlineOf(rectangle([0, 50.3], [0, SCREEN])));
  occluders.addFacet(outlineOf(rectangle([50.3, SCREEN], [0, SCREEN])));
  const screen = rectangle([0, SCREEN], [0, SCREEN]);
  expect(occluders.cut(screen)).toEqual([]);
  occluders.order = 0;
  expect(occluders.cut(screen)).toBeNull();
});
