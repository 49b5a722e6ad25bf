const BUCKET_CELLS = 8;
/** More buckets than any row of a map has, images beyond its edge included. */
const ROW_LENGTH = 1024;

/** Items that have a place, kept in squares so that those near a point are quick to find. */
export class Buckets<Item extends { readonly x: number; readonly y: number }> {
  private readonly squares = new Map<number, Item[]>();

  add(item: Item): void {
    const key = square(item.y) * ROW_LENGTH + square(item.x);
    const items = this.squares.get(key);
    if (items) items.push(item);
    else this.squares.set(key, [item]);
  }

  /** Every item within `reach` of a point, and some that are further. */
  around(x: number, y: number, reach: number): Item[] {
    const found: Item[][] = [];
    for (let row = square(y - reach); row <= square(y + reach); row++) {
      for (let column = square(x - reach); column <= square(x + reach); column++) {
        found.push(this.squares.get(row * ROW_LENGTH + column) ?? []);
      }
    }
    return ([] as Item[]).concat(...found);
  }
}

function square(coordinate: number): number {
  return Math.floor(coordinate / BUCKET_CELLS);
}
