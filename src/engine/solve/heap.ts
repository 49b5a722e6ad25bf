/** A binary min-heap. The order of ties is the same in every engine. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly ranks: number[] = [];

  push(item: Item, rank: number): void {
    const { items, ranks } = this;
    let hole = items.length;
    for (; hole > 0 && ranks[(hole - 1) >> 1] > rank; hole = (hole - 1) >> 1) {
      items[hole] = items[(hole - 1) >> 1];
      ranks[hole] = ranks[(hole - 1) >> 1];
    }
    items[hole] = item;
    ranks[hole] = rank;
  }

  pop(): Item | undefined {
    const { items, ranks } = this;
    const first = items[0];
    const item = items.pop() as Item;
    const rank = ranks.pop() as number;
    if (items.length === 0) return first;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && ranks[child + 1] < ranks[child]) child++;
      if (ranks[child] >= rank) break;
      items[hole] = items[child];
      ranks[hole] = ranks[child];
      hole = child;
    }
    items[hole] = item;
    ranks[hole] = rank;
    return first;
  }
}
