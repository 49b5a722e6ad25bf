import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStudio } from '../../../src/cli/studio';
import { Squares } from '../../../src/engine/light/squares';
import { DEGREE } from '../../../src/engine/math/units';
import { startState } from '../../../src/engine/sim/start';
import { worldOf } from '../sim/walker';

test('a picture is the same whatever was drawn before it', async () => {
  const file = 'maps/examples/flat.json';
  const world = worldOf(readFileSync(file, 'utf8'));
  const lastOf = async (turns: number[]) => {
    const studio = await openStudio(world, { file });
    const pictures = turns.map((degrees) => {
      const state = startState(world);
      state.player.heading += degrees * DEGREE;
      return Buffer.from(studio.drawView(state, { width: 160, height: 90 }).data);
    });
    return pictures.at(-1)!;
  };
  const alone = await lastOf([30]);
  expect((await lastOf([0, 60, 30])).equals(alone)).toBe(true);
  expect((await lastOf([0])).equals(alone)).toBe(false);
});

test("a tile's squares are added in whole blocks, up to its far edges", () => {
  const cells = new Squares(8);
  cells.add(33, 9, 30, 9);
  expect(cells.hasAnyIn(24, 8, 1, 1)).toBe(true);
  expect(cells.hasAnyIn(31, 15, 1, 1)).toBe(true);
  expect(cells.hasAnyIn(0, 0, 24, 32)).toBe(false);
  expect(cells.hasAnyIn(0, 16, 32, 16)).toBe(false);

  const row = new Squares(1);
  row.add(-1, 0.5, 32, 0.5);
  expect([0, 31].map((column) => row.hasAnyIn(column, 0, 1, 1))).toEqual([true, true]);
  expect(row.hasAnyIn(0, 1, 32, 31)).toBe(false);
  expect(row.equals(cells)).toBe(false);
});
