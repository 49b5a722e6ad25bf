/** A seeded random source that gives the same numbers in every engine. */
export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = scramble(seed | 0);
  }

  /** A fraction in [0, 1). */
  next(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return (scramble(this.counter) >>> 0) / 0x1_0000_0000;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }
}

/** Spreads every bit of a 32-bit integer over all the others. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = random.between(0, i);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}
