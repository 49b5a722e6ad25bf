import { expect, test } from 'vitest';
import { trial } from './trial';

function holdsFor(firstSeed: number, count: number) {
  const { safe, trapped, undecided, faults } = trial(firstSeed, count);
  expect(faults).toEqual([]);
  expect(trapped).toBeGreaterThan(0);
  expect(safe).toBeGreaterThan(2 * undecided);
}

test(
  'a random player escapes no trap, and is never stuck in a safe room',
  { timeout: 120_000 },
  () => {
    holdsFor(2, 10);
  },
);

test('the same on many puzzles', { tags: 'proof', timeout: 900_000 }, () => holdsFor(100, 120));
