import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clipVertices, facetsOfSpan } from '../../../src/engine/cast/facets';
import { loadMap } from '../../../src/engine/map/load';
import { CELL } from '../../../src/engine/math/units';
import { FURNITURE } from '../../../src/engine/things/furniture/catalogue';
import { columnAt } from '../../../src/engine/world/world';
import { worldOf } from '../sim/walker';

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a, b) => [0, 1, 2].map((i) => a[i] - b[i]);
const cross = (a, b) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);

/** A model alone in one cell. */
function alone(picture: string) {
  const world = worldOf({
    grid: ['...'],
    things: [{ kind: 'prop', picture, at: [2, 0], size: 0.99 }],
    ceiling: 2,
  });
  const [span] = columnAt(world, 2, 0).spans;
  return { span, facets: facetsOfSpan(2, 0, span, new Int32Array()) };
}

/** The area that two facets share, if they lie in one plane and face one way. */
function sharedArea(a, b) {
  const apart = dot(minus(a.vertices[0], b.vertices[0]), a.normal);
  if (dot(a.normal, b.normal) < 0.9999 || Math.abs(apart) > 1e-4) return 0;
  const middle = [0, 1, 2].map((i) => b.vertices.reduce((s, v) => s + v[i], 0) / b.vertices.length);
  const left = b.vertices.reduce((kept, from, i) => {
    const across = cross(minus(b.vertices[(i + 1) % b.vertices.length], from), b.normal);
    const way = Math.sign(dot(minus(middle, from), across)) / (Math.hypot(...across) || 1);
    const inwards = across.map((part) => way * part);
    return clipVertices(kept, inwards, dot(from, inwards));
  }, a.vertices);
  const triangles = left
    .slice(2)
    .map((v, i) => cross(minus(left[i + 1], left[0]), minus(v, left[0])));
  return triangles.reduce((sum, twice) => sum + Math.hypot(...twice) / 2, 0);
}

test('there are at least twenty models, and the example shows them all', () => {
  const { world } = loadMap(readFileSync('maps/examples/furniture.json', 'utf8'));
  const shown = world!.things.map(({ fields }) => (fields as { picture?: string }).picture);
  expect(FURNITURE.size).toBeGreaterThanOrEqual(20);
  expect([...FURNITURE.keys()].filter((name) => !shown.includes(name))).toEqual([]);
});

describe.each([...FURNITURE.keys()])('the %s', (name) => {
  const { span, facets } = alone(name);

  test('turns at most 60 facets to the eye', () => {
    const counts = Array.from({ length: 16 }, (_, i) => {
      const eye = [2 + 2 * Math.sin(i * 0.4), 2 * Math.cos(i * 0.4), 0.5];
      return facets.filter(({ vertices, normal }) => dot(minus(eye, vertices[0]), normal) > 0)
        .length;
    });
    expect(Math.max(...counts)).toBeLessThanOrEqual(60);
  });

  test('has no two materials in one place, where they would flicker', () => {
    const seen = facets.filter(({ normal }) => normal[2] > -0.9);
    const clashes = seen.flatMap((a, i) =>
      seen
        .slice(0, i)
        .filter((b) => a.material !== b.material && sharedArea(a, b) > 1e-5)
        .map(
          (b) =>
            `${a.material.tint.toString(16)} ${b.material.tint.toString(16)} ${a.normal.map(Math.round)}`,
        ),
    );
    expect([...new Set(clashes)]).toEqual([]);
  });

  test.skipIf(name === 'rug')('blocks what it covers to within 0.04, and casts a shadow', () => {
    const blocks = span.solids.filter(({ stops }) => stops.bodies);
    expect([1, 2]).toContain(blocks.length);
    const { width, depth, height } = FURNITURE.get(name)!;
    const scale = 0.99 / Math.max(width, depth, height);
    for (const axis of [0, 1]) {
      const blocked = blocks.flatMap(({ corners }) => corners.map((at) => at[axis] / CELL));
      // A hearth's stone is flat enough to walk on.
      const drawn = span.prisms
        .filter(({ top }) => top[0] / CELL > 0.025 * scale)
        .flatMap(({ outline }) => outline.map((at) => at[axis] / CELL));
      for (const end of [Math.min, Math.max]) {
        expect(Math.abs(end(...blocked) - end(...drawn)) / scale).toBeLessThan(0.04);
      }
    }
    expect(span.solids.some(({ stops }) => stops.light === 1)).toBe(true);
  });
});
