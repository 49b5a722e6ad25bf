import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ATLAS_WIDTH, FLOOR } from '../../../src/engine/light/tiling';
import type { Tile } from '../../../src/engine/light/tile';
import { inputsOf } from '../../bench/harness/inputs';
import { frameWork } from '../../support/frame-work';
import { openGrid } from '../cast/support';
import { worldOf } from '../sim/walker';

const ROW_BYTES = ATLAS_WIDTH * 16;

/** The most that any colour of any texel differs between two rows of the atlas, leaving out some cells. */
function change(before: Uint8Array, after: Uint8Array, cellsLeftOut: number) {
  if (Buffer.compare(before, after) === 0) return 0;
  let most = 0;
  for (let at = 0; at < ROW_BYTES; at++) {
    const cell = (at >> 12) * 4 + ((at >> 7) & 3);
    if (at % 16 < 12 && !((cellsLeftOut >> cell) & 1))
      most = Math.max(most, Math.abs(before[at] - after[at]));
  }
  return most;
}

/** Plays a route at a frame a tick, and follows the light of every tile that is in view. */
function follow(mapFile: string, replayFile: string, ticks: number) {
  const text = readFileSync(mapFile, 'utf8');
  const inputs = inputsOf(readFileSync(replayFile, 'utf8'), text);
  const { parts, map } = frameWork(worldOf(text), 160);
  const bytes = new Uint8Array(map.atlas.squares.buffer);
  const rowOf = ({ row }: Tile) => bytes.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES);
  const shown = new Map<Tile, { frame: number; row: Uint8Array; cells: number }>();
  const inView = new Set<Tile>();
  const ask = map.tile.bind(map);
  const totals = { steepest: 0, fades: 0, early: 0, work: [] as number[] };
  map.tile = (facing, plane, u, v, twist) => {
    const known = map.atlas.find(facing, plane, u, v, map.sources.sunTwist(twist));
    if (known?.isReady) totals.early += Number(known.seenIn === -Infinity);
    const tile = ask(facing, plane, u, v, twist);
    if (tile) inView.add(tile);
    return tile;
  };
  for (const input of inputs.slice(0, ticks)) {
    inView.clear();
    parts.tick(input);
    parts.cast();
    parts.paint();
    for (const tile of inView) {
      const last = shown.get(tile);
      const wasInView = last?.frame === map.frame - 1;
      // A lift's floor is a new surface in the tile that it comes level with.
      const step = wasInView ? change(last.row, rowOf(tile), tile.cells & ~last.cells) : 0;
      const row =
        wasInView && step === 0 && last.cells === tile.cells ? last.row : rowOf(tile).slice();
      shown.set(tile, { frame: map.frame, row, cells: tile.cells });
      totals.steepest = Math.max(totals.steepest, step);
      totals.fades += Number(step > 0);
    }
    if (map.frame > 1) totals.work.push(map.shadows.lines);
  }
  return totals;
}

test.each(['05-dark-wing', '08-sluices'])(
  'no light pops along the route of %s',
  { tags: 'proof', timeout: 300_000 },
  (room) => {
    const { steepest, fades } = follow(
      `maps/campaign/${room}.json`,
      `test/replays/campaign/${room}.replay`,
      1800,
    );
    expect(fades).toBeGreaterThan(100);
    expect(steepest).toBeLessThanOrEqual(5);
  },
);

// The counts of work belong to these two maps, so they are kept here and never changed.
test.each(['dark', 'wet'])(
  'light is baked ahead, with little work in any frame, in the %s map',
  { tags: 'proof' },
  (name) => {
    const path = `test/engine/light/routes/${name}`;
    const { steepest, fades, early, work } = follow(`${path}.json`, `${path}.replay`, 1800);
    expect(fades).toBeGreaterThan(100);
    expect(steepest).toBeLessThanOrEqual(5);
    expect(early, 'tiles that were baked before they were seen').toBeGreaterThan(150);
    expect(work.filter((lines) => lines > 4500).length).toBeLessThan(work.length / 50);
    expect(Math.max(...work)).toBeLessThan(16_000);
  },
  60_000,
);

test('light that had to wait fades in from the plain light that stood in for it', () => {
  const things = [{ kind: 'lamp', at: [1, 1] }];
  const { map, state } = frameWork(worldOf({ grid: openGrid(4, 4), things }), 160);
  const green = ({ row }: Tile) => map.atlas.squares[(row * ATLAS_WIDTH + 12 * 33) * 4 + 1] & 255;
  const levels = Array.from({ length: 60 }, (_, frame) => {
    state.tick++;
    map.beginFrame(state);
    // The first frames have no time to spare.
    if (frame < 2) map.shadows.lines = 11_999;
    const tile = map.tile(FLOOR, 0, 0, 0, 0) ?? map.plain(false);
    map.finishFrame(null);
    return green(tile);
  });
  expect(levels[59] - levels[0]).toBeGreaterThan(80);
  expect(Math.max(...levels.slice(1).map((level, i) => level - levels[i]))).toBe(5);
  expect(map.settled).toBe(true);
});

test('a plain map bakes nothing ahead, and nothing once its view is baked', () => {
  const { parts, map } = frameWork(worldOf({ grid: openGrid(40, 40) }), 160);
  parts.tick();
  parts.cast();
  for (let frame = 0; frame < 3; frame++) parts.paint();
  expect(map.shadows.lines).toBe(0);
});
