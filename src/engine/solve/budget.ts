import type { Puzzle } from './puzzle';

/** The default budget: so much for any map, and more for each of its places. */
const BASE_WORK = 4_000_000;
const WORK_A_PLACE = 60;

export function defaultWork({ places }: Puzzle): number {
  return BASE_WORK + WORK_A_PLACE * places.count;
}

/** A limit on work. It counts ticks and places, not time, so every machine stops at the same point. */
export class Budget {
  spent = 0;

  constructor(private readonly limit: number) {}

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  spend(work: number): void {
    this.spent += work;
  }

  /** Does something with a part of what is left. */
  allow<Result>(most: number, action: (part: Budget) => Result): Result {
    const part = new Budget(Math.min(most, this.limit - this.spent));
    const result = action(part);
    this.spend(part.spent);
    return result;
  }
}
