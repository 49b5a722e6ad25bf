import { expect, it } from 'vitest';
import { Random } from '../../../src/engine/math/random';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { castColumns } from '../../../src/engine/cast/plain-caster';
import { describeView } from '../../../src/engine/cast/describe';
import { findOverlays } from '../../../src/engine/cast/overlays';
import { Polygon } from '../../../src/engine/cast/polygon';
import { NO_SLOT } from '../../../src/engine/world/column';
import { isOpaque, sceneOf, shaken, viewOf } from './support';

const legend = {
  D: { thing: { kind: 'door' } },
  G: { thing: { kind: 'pane' } },
  X: { thing: { kind: 'grate' } },
  o: { thing: { kind: 'dot', size: 0.9 } },
};
const start = { at: [0, 0], heading: 90 };

function overlaysOf({ world, state, camera }: ReturnType<typeof sceneOf>) {
  return findOverlays(state, camera, new FanCaster().cast(world, state, camera));
}

it('hides a sprite behind a half-open door exactly where the leaves cover it', () => {
  const scene = sceneOf({ legend, start, grid: ['..Do'] });
  const { world, state, camera } = scene;
  expect(describeView(world, state, camera).sprites).toEqual([]);

  state.slots[world.things[0].span.gapSlot] = 400_000;
  const polygon = new Polygon();
  polygon.begin(camera);
  const xs = overlaysOf(scene).flatMap(({ sprite }) =>
    sprite!.shape(polygon) ? polygon.corners.toArray().map(({ x }) => x) : [],
  );
  // The gap is 0.4 wide at depth 2, which is 20 pixels; the dot alone would be 30.
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([90, 110]);
  const { columns } = describeView(world, state, camera);
  const depthAt = (column: number) => columns[column].find(({ depth }) => depth)!.depth;
  expect([89, 90, 109, 110].map(depthAt)).toEqual([2, 3.5, 3.5, 2].map((d) => expect.closeTo(d)));
});

it('paints panes and the sprites between them from the back to the front', () => {
  const order = overlaysOf(sceneOf({ legend, start, grid: ['.GoXoG.'] })).map(
    ({ slice }) => slice.cellX,
  );
  expect([...new Set(order)]).toEqual([5, 4, 3, 2, 1]);
  expect(order).toEqual([...order].sort((a, b) => b - a));
});

it('names see-through panels, and still shows the wall behind them', () => {
  const layers = viewOf({ legend, start, grid: ['.G.X.'] }).columns[100].filter(({ cell }) => cell);
  expect(layers.map(({ surface, depth }) => [surface, depth])).toEqual([
    ['glass', expect.closeTo(1)],
    ['grate', expect.closeTo(3)],
    ['wall', expect.closeTo(4.5)],
  ]);
});

it.each([
  ['glass', true],
  ['grate', true],
  ['iron', false],
])('shows what is behind a shut door of %s: %s', (material, shows) => {
  const things = [{ kind: 'door', material, at: [1, 0] }];
  const overlays = overlaysOf(sceneOf({ legend, start, things, grid: ['..o'] }));
  expect(overlays.some(({ sprite }) => sprite)).toBe(shows);
  expect(overlays.some(({ sprite }) => !sprite)).toBe(shows);
});

it('joins the slices of every column among free-standing doors and panes', () => {
  const random = new Random(7);
  for (let round = 0; round < 150; round++) {
    const things = [1, 2, 3, 4, 5].map((x) => ({
      ...random.pick([{ kind: 'door' }, { kind: 'pane' }, { kind: 'door', material: 'grate' }]),
      axis: random.pick(['x', 'y']),
      at: [x, random.between(0, 5)],
    }));
    const grid = Array(6).fill('.......');
    const scene = sceneOf({ grid, things, start: { at: [0, random.between(0, 5)] } });
    const { world, state } = scene;
    for (const { span } of world.things) {
      if (span.gapSlot !== NO_SLOT) state.slots[span.gapSlot] = random.between(0, 4) * 250_000;
    }
    const camera = shaken(random, scene.camera, 300);
    const casts = [
      new FanCaster().cast(world, state, camera),
      castColumns(world, state, camera).flat(),
    ];
    const areas = casts.map((slices) => {
      const area = { opaque: 0, wall: 0, pane: 0 };
      for (const slice of slices) {
        const more = slice.lastColumn - slice.firstColumn;
        const height = slice.bottom - slice.top + ((slice.bottomSlope - slice.topSlope) * more) / 2;
        if (isOpaque(slice)) area.opaque += height * (more + 1);
        if (slice.surface === 'wall' || slice.surface === 'pane')
          area[slice.surface] += height * (more + 1);
      }
      return area;
    });
    expect(areas[0].opaque).toBeCloseTo(300 * 180, 2);
    expect(areas[0].wall).toBeCloseTo(areas[1].wall, 2);
    expect(areas[0].pane).toBeCloseTo(areas[1].pane, 2);
  }
});
