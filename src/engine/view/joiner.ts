import type { Pool } from './pool';
import type { Slice } from './slice';

/** A missed match only costs one more trapezium, so the search need not be thorough. */
const SEARCH_LENGTH = 48;
const NO_COLUMN = -1;

/** Makes one slice of neighbours that show one surface between the same two lines. */
export class Joiner {
  /** By column: chains of slices. Both are empty between frames. */
  private readonly starting: (Slice | null)[] = [];
  private readonly ending: (Slice | null)[] = [];

  join(slices: Pool<Slice>, columns: number): void {
    const { starting, ending } = this;
    const { items, count } = slices;
    while (starting.length <= columns) {
      starting.push(null);
      ending.push(null);
    }
    for (let i = 0; i < count; i++) {
      items[i].next = starting[items[i].firstColumn];
      starting[items[i].firstColumn] = items[i];
    }
    for (let column = 0; column <= columns; column++) {
      for (let slice = starting[column], next; slice; slice = next) {
        next = slice.next;
        this.attach(slice);
      }
      starting[column] = ending[column] = null;
    }

    slices.count = 0;
    for (let i = 0; i < count; i++) {
      const slice = items[i];
      if (slice.lastColumn === NO_COLUMN) continue;
      items[i] = items[slices.count];
      items[slices.count++] = slice;
    }
  }

  private attach(slice: Slice): void {
    const { ending } = this;
    const { firstColumn, lastColumn } = slice;
    let whole = slice;
    let before: Slice | null = null;
    let left = ending[firstColumn];
    for (let tries = 0; left && tries < SEARCH_LENGTH; tries++, before = left, left = left.next) {
      if (!left.continuesAs(slice)) continue;
      if (before) before.next = left.next;
      else ending[firstColumn] = left.next;
      whole = left;
      slice.lastColumn = NO_COLUMN;
      break;
    }
    whole.lastColumn = lastColumn;
    whole.next = ending[lastColumn + 1];
    ending[lastColumn + 1] = whole;
  }
}
