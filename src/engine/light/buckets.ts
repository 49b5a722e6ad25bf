const BUCKET_CELLS = 8;
/** More buckets than any row of a map has, images beyond its edge included. */
const ROW_LENGTH = 1024;

/** Only the first `count` are current. */
export interface Found<Item> {
  readonly items: readonly Item[];
  readonly count: number;
}

/** Items that have a place, kept in squares so that those near a point are quick to find. */
export class Buckets<Item extends { readonly x: number; readonly y: number }> {
  private readonly squares = new Map<number, Item[]>();
  private readonly found = { items: [] as Item[], count: 0 };

  add(item: Item): void {
    const key = square(item.y) * ROW_LENGTH + square(item.x);
    const items = this.squares.get(key);
    if (items) items.push(item);
    else this.squares.set(key, [item]);
  }

  /** Every item within `reach` of a point, and some that are further. Good until the next call. */
  around(x: number, y: number, reach: number): Found<Item> {
    const { found } = this;
    found.count = 0;
    for (let row = square(y - reach); row <= square(y + reach); row++) {
      for (let column = square(x - reach); column <= square(x + reach); column++) {
        const items = this.squares.get(row * ROW_LENGTH + column);
        for (let i = 0; items && i < items.length; i++) found.items[found.count++] = items[i];
      }
    }
    return found;
  }
}

function square(coordinate: number): number {
  return Math.floor(coordinate / BUCKET_CELLS) | 0;
}
