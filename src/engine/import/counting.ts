export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The first wins a tie. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let [winner, highest]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const points = score(item);
    if (points > highest) [winner, highest] = [item, points];
  }
  return winner;
}

export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  return best(tally(items), ([, count]) => count)?.[0];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The least of some whole numbers, and how many there are from it to the greatest. */
export function spanOf(numbers: readonly number[]): [first: number, length: number] {
  const first = best(numbers, (number) => -number) ?? 0;
  return [first, (best(numbers, Number) ?? -1) - first + 1];
}
