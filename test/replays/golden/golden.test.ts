// That each recording passes is tested with every other replay. This tests that they can fail.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import * as rules from '../../../src/engine/model/rules';
import { openReplay } from '../../../src/engine/replay/open';
import { KINDS } from '../../../src/engine/things/registry';

const names = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.replay'));
const textOf = (name: string) => readFileSync(join(import.meta.dirname, name), 'utf8');

/** The recordings that fail in an engine whose rule is off by so many units. */
async function failingWith(rule: keyof typeof rules, change: number) {
  vi.resetModules();
  vi.doMock('../../../src/engine/model/rules', () => ({ ...rules, [rule]: rules[rule] + change }));
  const { runReplay } = await import('../../../src/engine/replay/run');
  return names.filter((name) => !runReplay(textOf(name)).ok);
}

test('every kind of thing is in one', () => {
  const things = names.flatMap((name) => openReplay(textOf(name)).replay!.world.things);
  expect(new Set(things.map(({ kind }) => kind))).toEqual(new Set(KINDS.keys()));
});

test('all twenty pass under the rules as they are', async () => {
  expect(names.length).toBeGreaterThanOrEqual(20);
  expect(await failingWith('WALK_SPEED', 0)).toEqual([]);
});

test.each([1, -1])('all fail when walking speed is off by %i', async (change) => {
  expect(await failingWith('WALK_SPEED', change)).toEqual(names);
});

test.each([
  ['RUN_SPEED', 1],
  ['BODY_HALF_WIDTH', 1],
  ['BLOCK_HALF_WIDTH', 1],
  ['STANDING_HEIGHT', 1],
  ['CROUCHED_HEIGHT', 1],
  ['STEP_HEIGHT', 1],
  ['STEP_HEIGHT', -1],
  ['JUMP_HEIGHT', -1],
  ['JUMP_TICKS', 2],
  ['FALL_TICKS', 1],
  ['REACH', -1],
] as const)('one fails when %s is off by %i', { tags: 'proof' }, async (rule, change) => {
  expect(await failingWith(rule, change)).not.toEqual([]);
});
