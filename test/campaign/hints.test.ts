import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startState } from '../../src/engine/sim/start';
import { solve } from '../../src/engine/solve/solve';
import { worldOf } from '../engine/solve/support';

test.each([
  ['between a window and an armchair', '01-entrance-hall', 6_750_000, 30_598_704, 400_000],
  ['on the sill behind a plant', '01-entrance-hall', 2_750_000, 9_750_000, 400_000],
  ['between a screen and a statue', '02-glass-cabinet', 27_961_500, 4_250_000, 100_000],
  ['in a nook that opens only on a sill', '02-glass-cabinet', 24_750_000, 7_770_000, 0],
])('a way is found from %s', { timeout: 60_000 }, (_, name, x, y, z) => {
  const world = worldOf(readFileSync(`maps/campaign/${name}.json`, 'utf8'));
  const from = startState(world);
  const [cellX, cellY] = [x, y].map((units) => Math.round(units / 1e6));
  Object.assign(from.player, { x, y, z, cellX, cellY, heading: 6598 });
  expect(solve(world, { from }).verdict).toBe('solved');
});
