import { expect, test } from 'vitest';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { ACROSS, LEVELS, Shafts, VOLUME_BYTES } from '../../../src/engine/light/shafts';
import { CELL } from '../../../src/engine/math/units';
import { columnAt } from '../../../src/engine/world/world';
import { litScene } from './support';

const legend = {
  W: { floor: 0.4, ceiling: 0.9 },
  D: { thing: { kind: 'door' } },
  o: { ceilingMaterial: 'sky' },
};
const outdoors = Array<string>(5).fill('ooo');

/** At dusk the sun is low in the south. */
function shaftsOf(map: object) {
  const scene = litScene({ sky: 'dusk', legend, start: { at: [0, 0], heading: 150 }, ...map });
  const shafts = new Shafts(scene.light);
  const update = () => shafts.update(scene.camera);
  const samplesIn = (x: number, y: number, twist = 0) => {
    const volume = shafts.volumeOf(x, y, columnAt(scene.world, x, y).spans[0], twist);
    return volume < 0
      ? []
      : [...shafts.bytes.subarray(volume * VOLUME_BYTES, (volume + 1) * VOLUME_BYTES)];
  };
  scene.settle(update);
  return { ...scene, shafts, update, samplesIn };
}

const room = (opening: string) => ['...', '...', '...', `#${opening}#`, ...outdoors];

test('a shaft slopes down from a window, and the air beside it is dark', () => {
  const { samplesIn, shafts } = shaftsOf({ grid: room('W') });
  const highest = (y: number) =>
    Math.max(...samplesIn(1, y).map((sun, i) => (sun > 0 ? Math.floor(i / ACROSS) % LEVELS : -1)));
  expect(highest(2)).toBeGreaterThan(highest(1));
  expect(highest(1)).toBeGreaterThan(0);
  expect([shafts.crosses(0, 2), shafts.crosses(2, 2), shafts.crosses(1, 5)]).toEqual([
    false,
    false,
    false,
  ]);
});

test('the caster gives a window to each cell that a shaft crosses', () => {
  const { world, state, camera, shafts } = shaftsOf({ grid: room('W') });
  const cellsSeenBy = (eye: typeof camera) =>
    new FanCaster()
      .cast(world, state, eye)
      .flatMap(({ surface, cellX, cellY }) => (surface === 'cell' ? `${cellX},${cellY}` : []));
  expect(cellsSeenBy(camera)).toEqual([]);
  expect(cellsSeenBy({ ...camera, shafts })).toEqual(expect.arrayContaining(['1,1', '1,2']));
});

test('a shaft fades in as a door opens', () => {
  const { world, state, frame, settle, update, samplesIn } = shaftsOf({ grid: room('D') });
  expect(samplesIn(1, 2)).toEqual([]);
  state.slots[columnAt(world, 1, 3).spans[0].gapSlot] = CELL;
  let before = 0;
  for (let tick = 0; tick < 30; tick++) {
    state.tick++;
    frame(update);
    const brightest = Math.max(0, ...samplesIn(1, 2));
    expect(brightest - before).toBeLessThanOrEqual(10);
    before = brightest;
  }
  settle(update);
  expect(Math.max(...samplesIn(1, 2))).toBeGreaterThan(200);
});

test('a shaft is the same beyond a portal as in the room uncut', () => {
  const whole = shaftsOf({ grid: room('W') });
  const cut = shaftsOf({
    grid: ['###.', '####', '...#', '#W##', ...outdoors.map((row) => `${row}#`)],
    start: { at: [1, 2] },
    portals: [{ from: { at: [1, 2], side: 'north' }, to: { at: [3, 0], side: 'south' } }],
  });
  const beyond = cut.samplesIn(3, 0);
  expect(beyond).toHaveLength(VOLUME_BYTES);
  expect(whole.samplesIn(1, 1).filter((sun, i) => Math.abs(sun - beyond[i]) > 1)).toEqual([]);
});
