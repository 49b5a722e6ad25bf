import { expect, test } from 'vitest';
import { cloneState } from '../../../src/engine/model/state';
import { step } from '../../../src/engine/sim/step';
import { whyUnfinishable } from '../../../src/engine/solve/bound/unfinishable';
import { Budget } from '../../../src/engine/solve/budget';
import { Puzzle } from '../../../src/engine/solve/puzzle';
import { solve } from '../../../src/engine/solve/solve';
import { finishesAtRandom, playAtRandom } from '../../support/random-player';
import { ordinaryPuzzle, randomPuzzle } from '../../support/random-puzzles';
import { worldOf } from './support';

/** A quarter of the usual, so that those left unknown do not take most of the time. */
const budget = 1_000_000;
const PLACE_AND_THING = /It got as far as \d+,\d+, (where .+ is in the way to|short of) the \w/;

/** The number left unknown. The random player must finish none that is ruled out. */
function unknownAmong(count: number) {
  const counts = { solved: 0, unsolvable: 0, unknown: 0 };
  for (let seed = 0; seed < count; seed++) {
    const world = worldOf(ordinaryPuzzle(seed));
    const { verdict, reason } = solve(world, { budget });
    counts[verdict]++;
    if (verdict === 'unknown') expect(reason).toMatch(PLACE_AND_THING);
    if (verdict === 'unsolvable') expect(finishesAtRandom(world, seed), `seed ${seed}`).toBe(false);
  }
  expect(counts.unsolvable).toBeGreaterThan(0);
  return counts.unknown;
}

test('of 50 seeded puzzles, at most one is unknown', () => {
  expect(unknownAmong(50)).toBeLessThanOrEqual(1);
});

test('of 1,000 seeded puzzles, at most 2% are unknown', { tags: 'proof', timeout: 900_000 }, () => {
  expect(unknownAmong(1000)).toBeLessThanOrEqual(20);
});

test('the random player is good enough to finish many a puzzle', () => {
  const worlds = Array.from({ length: 12 }, (_, seed) => worldOf(ordinaryPuzzle(seed)));
  expect(worlds.filter((world) => finishesAtRandom(world, 1)).length).toBeGreaterThanOrEqual(4);
});

/** Set SOUNDNESS_SEEDS for a longer run. */
const SEEDS = Number(process.env.SOUNDNESS_SEEDS ?? 12);

test('no moment of a route, however tight, is proved hopeless', { timeout: 900_000 }, () => {
  let moments = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = worldOf(randomPuzzle(seed));
    const puzzle = new Puzzle(world);
    const state = cloneState(puzzle.start);
    for (const { ticks, input } of solve(world, { budget: 100_000 }).holds) {
      for (let i = 0; i < ticks; i++) {
        step(world, state, input);
        const isBusy = state.awake.length + state.signalled.length > 0;
        if (!isBusy || (state.signalled.length === 0 && state.tick % 11 > 0)) continue;
        moments++;
        const cause = whyUnfinishable(puzzle, state, new Budget(5000));
        expect(cause, `seed ${seed} at tick ${state.tick}`).toBeNull();
      }
    }
  }
  expect(moments).toBeGreaterThan(10 * SEEDS);
});

test('no run is quicker than the fewest ticks that the proof allows', { timeout: 900_000 }, () => {
  let close = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = worldOf(randomPuzzle(seed));
    const { distances, places } = new Puzzle(world);
    let [from, last] = [null, null];
    for (const state of playAtRandom(world, seed, { ticks: 3000 })) {
      // The player has gone back to a save if the state is another object.
      if (state !== last || state.tick % 60 === 0) [from, last] = [cloneState(state), state];
      const fewest = distances.fewestTicks(from.player, places.ofPlayer(state.player));
      expect(fewest, `seed ${seed}`).toBeLessThanOrEqual(state.tick - from.tick);
      close += Number(fewest > 10 && fewest > 0.7 * (state.tick - from.tick));
    }
  }
  expect(close).toBeGreaterThan(SEEDS);
});
