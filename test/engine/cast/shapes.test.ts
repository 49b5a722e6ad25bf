import { expect, test } from 'vitest';
import { horizonOf, type Camera } from '../../../src/engine/cast/camera';
import { Details } from '../../../src/engine/cast/details';
import type { Facet } from '../../../src/engine/cast/facets';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castColumns } from '../../../src/engine/cast/plain-caster';
import type { Slice } from '../../../src/engine/cast/slice';
import { Random } from '../../../src/engine/math/random';
import { clearanceAt } from '../../../src/engine/model/body';
import { floorOf } from '../../../src/engine/world/column';
import { heightAt } from '../../../src/engine/world/prism';
import { randomShapedMap } from '../../support/random-shapes';
import { sampledTest } from '../../support/sampled';
import { isOpaque, openGrid, sceneOf, shaken, viewOf } from './support';

const WIDTH = 40;
const dot = (a: readonly number[], b: readonly number[]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function covers(slice: Slice, column: number, row: number) {
  const across = column - slice.firstColumn;
  const [top, bottom] = [
    slice.top + slice.topSlope * across,
    slice.bottom + slice.bottomSlope * across,
  ];
  return across >= 0 && column <= slice.lastColumn && row >= top && row < bottom;
}

/** The eye that a slice was seen from, and the way through a pixel for each cell of depth. */
function rayOf({ viewpoint: eye }: Slice, camera: Camera, column: number, row: number) {
  const { width, focal } = camera.lens;
  const right = (column + 0.5 - width / 2) / focal;
  const up = (horizonOf(camera) - row) / focal;
  const way = [eye.forwardX + eye.rightX * right, eye.forwardY + eye.rightY * right, up];
  return { from: [eye.x, eye.y, eye.z], way };
}

/** Where a ray meets the front of a facet, as the depth buffer would have it. */
function depthOfFacet({ vertices, normal }: Facet, { from, way }: ReturnType<typeof rayOf>) {
  const depth = (dot(vertices[0], normal) - dot(from, normal)) / dot(way, normal);
  if (dot(way, normal) >= 0 || depth <= 0) return Infinity;
  const sides = vertices.map((vertex, i) => {
    const next = vertices[(i + 1) % vertices.length];
    const a = [0, 1, 2].map((axis) => next[axis] - vertex[axis]);
    const b = [0, 1, 2].map((axis) => from[axis] + way[axis] * depth - vertex[axis]);
    return dot(normal, [
      a[1] * b[2] - a[2] * b[1],
      a[2] * b[0] - a[0] * b[2],
      a[0] * b[1] - a[1] * b[0],
    ]);
  });
  const isInside = sides.every((side) => side > -1e-9) || sides.every((side) => side < 1e-9);
  return isInside && sides.some((side) => Math.abs(side) > 1e-9) ? depth : Infinity;
}

function depthOfSlice(slice: Slice, { from, way }: ReturnType<typeof rayOf>) {
  if (slice.surface === 'sky' || slice.surface === 'fog') return Infinity;
  const axis = slice.surface === 'wall' ? 1 - (slice.side & 1) : 2;
  return (slice.plane - from[axis]) / way[axis];
}

/** A slice holds only one height. For a sloping face, this asks the prisms of its cell. */
function isOnSlope(
  slice: Slice,
  { from, way }: ReturnType<typeof rayOf>,
  depth: number,
  slots: Int32Array,
) {
  const { span, cellX, cellY, surface } = slice;
  const [x, y, z] = [cellX, cellY, floorOf(span, slots) / 1e6].map(
    (origin, axis) => from[axis] + way[axis] * depth - origin,
  );
  if (surface === 'wall' || Math.max(Math.abs(x), Math.abs(y)) > 0.5001) return false;
  return span.prisms
    .map((prism) => (surface === 'floor' ? prism.top : prism.bottom))
    .some((slope) => (slope[1] || slope[2]) && Math.abs(heightAt(slope, x, y) - z) < 1e-4);
}

sampledTest(
  'among random shapes, the fan path and the plain caster show the same nearest surface',
  { few: 36, all: 60 },
  (cases) => {
    const caster = new FanCaster();
    const counts = { facets: 0, beyondLinks: 0 };
    for (let seed = 0; seed < cases; seed++) {
      const random = new Random(seed);
      const { world, state, camera: start } = sceneOf(randomShapedMap(random, { mirrors: true }));
      for (const { kind, slot } of world.things) {
        if (kind === 'door') state.slots[slot] = random.pick([0, 4e5, 1e6]);
      }
      const details = new Details(world);
      details.beginFrame(state.slots);
      for (let shot = 0; shot < 3; shot++) {
        const camera = shaken(random, start, WIDTH);
        const [dx, dy] = [camera.x - start.x, camera.y - start.y].map((move) =>
          Math.round(move * 1e6),
        );
        if (!clearanceAt(world, state, dx, dy, 0))
          Object.assign(camera, { x: start.x, y: start.y });
        // A ray through the very corner of a cell may take either side.
        camera.heading += 0.0137;
        const plain = castColumns(world, state, camera);
        const fan = caster.cast(world, state, camera);
        for (let column = 0; column < WIDTH; column++) {
          const where = `seed ${seed}, shot ${shot}, column ${column}`;
          const opaque = plain[column].filter(isOpaque).sort((a, b) => a.top - b.top);
          const edges = [
            0,
            ...opaque.flatMap(({ top, bottom }) => [top, bottom]),
            camera.lens.height,
          ];
          if (edges.some((edge, i) => i % 2 === 0 && edge !== edges[i + 1]))
            expect.fail(`not covered once: ${where}`);

          for (let sample = 0; sample < 4; sample++) {
            const row = random.next() * camera.lens.height;
            const here = fan.filter((slice) => covers(slice, column, row));
            const behind = here.find(isOpaque)!;
            const ofGrid = depthOfSlice(behind, rayOf(behind, camera, column, row));
            let nearest = ofGrid;
            for (const window of here.filter(({ surface }) => surface === 'cell')) {
              const ray = rayOf(window, camera, column, row);
              const { facets } = details.at(window.cellX, window.cellY, window.span);
              const depth = Math.min(...facets.map((facet) => depthOfFacet(facet, ray)));
              if (depth < nearest && window.viewpoint.x !== camera.x) counts.beyondLinks++;
              nearest = Math.min(nearest, depth);
            }
            if (nearest < ofGrid) counts.facets++;

            const shown = opaque.find((slice) => covers(slice, column, row))!;
            const ray = rayOf(shown, camera, column, row);
            const expected = shown.surface === 'wall' ? shown.depth : depthOfSlice(shown, ray);
            const agrees = nearest === expected || Math.abs(nearest - expected) < 1e-3;
            if (!agrees && !isOnSlope(shown, ray, nearest, state.slots)) {
              expect.fail(
                `${where}, row ${row}: ${nearest} (${behind.surface} at ${ofGrid}), but a ${shown.surface} at ${expected}`,
              );
            }
          }
        }
      }
    }
    expect(counts.facets).toBeGreaterThan((2000 * cases) / 60);
    expect(counts.beyondLinks).toBeGreaterThan((100 * cases) / 60);
  },
);

test("a shape's side is described as a wall, with its depth", () => {
  const { columns } = viewOf(
    {
      grid: openGrid(7, 7),
      start: { at: [0, 3], heading: 90 },
      shapes: [{ form: 'wall', from: [2.2, -0.5], to: [2.2, 6.5], top: 0.3 }],
    },
    { width: 21, height: 20 },
  );
  expect(columns[10].map(({ surface }) => surface)).toEqual([
    'ceiling',
    'wall',
    'floor',
    'wall',
    'floor',
  ]);
  expect(columns[10][3]).toMatchObject({ depth: expect.closeTo(2.17), cell: [2, 3] });
});
