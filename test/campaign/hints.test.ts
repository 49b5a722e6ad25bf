import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { carryOver } from '../../src/engine/replay/carry-over';
import { startState } from '../../src/engine/sim/start';
import { solve } from '../../src/engine/solve/solve';
import { worldOf } from '../engine/solve/support';

const room = (name: string) => worldOf(readFileSync(`maps/campaign/${name}.json`, 'utf8'));

test.each([
  ['room-1-beside-glass', '01-entrance-hall'],
  ['room-1-on-the-sill', '01-entrance-hall'],
  ['room-2-beside-glass', '02-glass-cabinet'],
])('the saved game %s keeps its place, and has a way on', { timeout: 60_000 }, (save, name) => {
  const world = room(name);
  const snapshot = JSON.parse(readFileSync(`test/campaign/saves/${save}.json`, 'utf8'));
  const from = carryOver(world, snapshot)!.state!;
  expect(from.player).toMatchObject(snapshot.player);
  expect(solve(world, { from }).verdict).toBe('solved');
});

test('a way is found from a nook that opens only on a sill', { timeout: 60_000 }, () => {
  const world = room('02-glass-cabinet');
  const from = startState(world);
  Object.assign(from.player, { x: 24_750_000, y: 7_770_000, z: 0, cellX: 25, cellY: 8 });
  expect(solve(world, { from }).verdict).toBe('solved');
});
