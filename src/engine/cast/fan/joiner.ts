import type { Slice } from '../slice';

/** A missed match only costs one more trapezium, so the search need not be thorough. */
const SEARCH_LENGTH = 48;
/** The last column of a slice that another has taken over. */
const NO_COLUMN = -1;

/** Makes one slice of neighbours that show one surface between the same two lines. */
export class Joiner {
  /** By column: chains of slices. Both are empty between frames. */
  private readonly starting: (Slice | null)[] = [];
  private readonly ending: (Slice | null)[] = [];
  /** The columns at which any slice starts, which are few. */
  private starts = new Int32Array(0);

  join(slices: readonly Slice[], columns: number): Slice[] {
    const { starting, ending } = this;
    while (starting.length <= columns) {
      starting.push(null);
      ending.push(null);
    }
    if (this.starts.length < columns) this.starts = new Int32Array(columns);
    let count = 0;
    for (const slice of slices) {
      slice.next = starting[slice.firstColumn];
      if (!slice.next) this.starts[count++] = slice.firstColumn;
      starting[slice.firstColumn] = slice;
    }
    for (const column of this.starts.subarray(0, count).sort()) {
      for (let slice = starting[column], next; slice; slice = next) {
        next = slice.next;
        this.attach(slice);
      }
      starting[column] = null;
    }
    const joined = slices.filter(({ lastColumn }) => lastColumn !== NO_COLUMN);
    for (const { lastColumn } of joined) ending[lastColumn + 1] = null;
    return joined;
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
