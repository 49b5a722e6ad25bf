import type { Random } from '../math/random';

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = random.between(0, i);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}
