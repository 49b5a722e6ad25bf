import { test } from 'vitest';

/** A test of many random cases. `npm test` runs the first few of them, and `test:proofs` runs all. */
export function sampledTest(
  name: string,
  { few, all }: { few: number; all: number },
  run: (cases: number) => void,
) {
  test(name, () => run(few));
  test(`${name}, in ${all} cases`, { tags: 'proof', timeout: 300_000 }, () => run(all));
}
