/** A binary min-heap. The order of ties is the same in every engine. */
export class Heap<Item> {
  /** Only the first `size` of each are in the heap. */
  private readonly items: Item[] = [];
  private readonly ranks: number[] = [];
  private size = 0;

  push(item: Item, rank: number): void {
    const { items, ranks } = this;
    let hole = this.size++;
    for (; hole > 0 && ranks[(hole - 1) >> 1] > rank; hole = (hole - 1) >> 1) {
      items[hole] = items[(hole - 1) >> 1];
      ranks[hole] = ranks[(hole - 1) >> 1];
    }
    items[hole] = item;
    ranks[hole] = rank;
  }

  pop(): Item | undefined {
    if (this.size === 0) return undefined;
    const { items, ranks } = this;
    const first = items[0];
    const last = --this.size;
    const rank = ranks[last];
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      // Adding the answer is quicker than branching on it, as no processor can guess it.
      if (child + 1 < last) child += +(ranks[child + 1] < ranks[child]);
      if (ranks[child] >= rank) break;
      items[hole] = items[child];
      ranks[hole] = ranks[child];
      hole = child;
    }
    items[hole] = items[last];
    ranks[hole] = rank;
    return first;
  }
}
