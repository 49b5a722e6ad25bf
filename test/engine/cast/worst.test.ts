import { describe, expect, test } from 'vitest';
import { Lens } from '../../../src/engine/cast/camera';
import { CastingBudget, PACKETS_A_FRAME } from '../../../src/engine/cast/casting-budget';
import { Lamps } from '../../../src/engine/light/lamps';
import { LightSample } from '../../../src/engine/light/sample';
import { findOverlays, MOST_IN_CROWDS } from '../../../src/engine/cast/overlays';
import { Polygon } from '../../../src/engine/cast/polygon';
import { MOST_PACKETS_A_COLUMN } from '../../../src/engine/cast/fan/fan-caster';
import { frameWork } from '../../support/frame-work';
import { rows, WORST_MAPS } from '../../support/worst-maps';
import { worldOf } from '../sim/walker';

const WIDTH = 160;

function framed(map: object) {
  const work = frameWork(worldOf(map), WIDTH);
  work.frame();
  work.frame();
  return { ...work, overlays: findOverlays(work.state, work.camera(), work.slices()) };
}

/** How many times over the screen is painted, from the very polygons that would be drawn. */
function coatsOf({ overlays, camera }: ReturnType<typeof framed>) {
  const polygon = new Polygon();
  polygon.begin(camera());
  let area = 0;
  for (const { sprite, slice } of overlays) {
    if (!sprite) polygon.outline(slice, 0);
    else if (!sprite.shape(polygon)) continue;
    area += polygon.pixels();
  }
  return area / (camera().lens.width * camera().lens.height);
}

test.each(Object.keys(WORST_MAPS))('a frame of %s does bounded work', { tags: 'proof' }, (name) => {
  const work = framed(WORST_MAPS[name]());
  const slices = work.slices();
  expect(slices.length).toBeLessThan(WIDTH * MOST_PACKETS_A_COLUMN);
  // Each thing may have a halo, and each window the player's figure.
  expect(work.overlays.length).toBeLessThan(2 * MOST_IN_CROWDS + 3 * slices.length);
  expect(coatsOf(work)).toBeLessThan(100);
  expect(work.map.shadows.lines).toBeLessThan(60_000);
});

test('columns widen while casting is over its budget, and narrow again after', () => {
  const work = frameWork(worldOf(WORST_MAPS['portals in a ring']()), 1920);
  for (let frame = 0; frame < 6; frame++) {
    work.parts.tick();
    work.parts.cast();
  }
  expect(work.camera().lens.columnWidth).toBeGreaterThan(1);
  expect(work.caster.packets).toBeLessThan(PACKETS_A_FRAME);

  const [budget, lens] = [new CastingBudget(), new Lens(1920, 1080, 80)];
  const widths = [3, 0.75, 0.4, 0.1, 0.2].map((share) => {
    budget.noteCost(share * PACKETS_A_FRAME);
    return budget.apply(lens).columnWidth;
  });
  expect(widths).toEqual([4, 4, 4, 2, 1]);
});

describe('what is left out', () => {
  const start = { at: [0, 0], heading: 90 };

  test('is never a thing behind 100 tall panes', () => {
    const legend = {
      P: { thing: { kind: 'pane', axis: 'y' } },
      o: { thing: { kind: 'dot', size: 3 } },
    };
    const grid = rows(102, 40, (x) => (x === 0 ? '.' : x === 101 ? 'o' : 'P'));
    const { overlays } = framed({ start, legend, ceiling: 99, grid });
    expect(overlays.some(({ sprite }) => sprite?.thing?.x === 101)).toBe(true);
    expect(overlays.at(-1)?.slice.cellX).toBe(1);
  });

  test('is none of a field of 3,000 gems', () => {
    const legend = { '.': { thing: { kind: 'gem' } } };
    const { overlays, slices } = framed({ start, legend, grid: rows(60, 50, () => '.') });
    const far = Math.max(...overlays.map(({ slice }) => slice.steps));
    const reached = slices()
      .filter(({ surface }) => surface === 'cell')
      .map(({ steps }) => steps);
    expect(far).toBeGreaterThan(Math.max(...reached) - 3);
  });
});

test('the nearest of 19,600 lamps are found among the nearest thousand', () => {
  const legend = { '.': { thing: { kind: 'lamp', radius: 16 } } };
  const lamps = new Lamps(worldOf({ legend, grid: rows(140, 140, () => '.') }));
  const { items, count } = lamps.near({ ...new LightSample(), x: 70, y: 70, z: 0.5 }, 1);
  const away = items.slice(0, count).map(({ x, y }) => (x - 70) ** 2 + (y - 70) ** 2);
  expect([away.length, away[0], away.at(-1)]).toEqual([160, 0, 50]);
  expect(lamps.looked).toBeLessThan(1000);
});
