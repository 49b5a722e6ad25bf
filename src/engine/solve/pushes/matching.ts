import { NEVER } from './board';

/**
 * A lower bound on the pushes that are left: the cheapest way to pair crates with targets, by the
 * Hungarian method. Each of the smaller group gets a partner of its own.
 */
export class Matching {
  private readonly rows: number;
  private readonly columns: number;
  private readonly costs: Int32Array;
  private readonly rowPrices: Int32Array;
  private readonly columnPrices: Int32Array;
  /** By column: its row, or 0. Both count from 1. */
  private readonly partners: Int32Array;
  private readonly previous: Int32Array;
  private readonly slack: Int32Array;
  private readonly isVisited: Uint8Array;

  /** `distances` has, for each target, the pushes to it from every cell. */
  constructor(
    private readonly distances: readonly Int32Array[],
    private readonly crateCount: number,
  ) {
    this.rows = Math.min(crateCount, distances.length);
    this.columns = Math.max(crateCount, distances.length);
    const size = this.columns + 1;
    this.costs = new Int32Array(size * size);
    this.rowPrices = new Int32Array(size);
    this.columnPrices = new Int32Array(size);
    this.partners = new Int32Array(size);
    this.previous = new Int32Array(size);
    this.slack = new Int32Array(size);
    this.isVisited = new Uint8Array(size);
  }

  /** NEVER if there is no pairing. */
  costOf(crates: readonly number[]): number {
    const { distances, costs, rows, columns, crateCount, columnPrices } = this;
    const [crateStride, targetStride] = rows === crateCount ? [columns + 1, 1] : [1, columns + 1];
    for (let target = 0; target < distances.length; target++) {
      for (let crate = 0; crate < crateCount; crate++)
        costs[(crate + 1) * crateStride + (target + 1) * targetStride] =
          distances[target][crates[crate]];
    }
    this.rowPrices.fill(0);
    this.partners.fill(0);
    columnPrices.fill(0);
    for (let row = 1; row <= rows; row++) {
      this.pair(row);
      if (-columnPrices[0] >= NEVER) return NEVER;
    }
    return -columnPrices[0];
  }

  /** Finds one more row a partner, along the cheapest chain of swaps. */
  private pair(newRow: number): void {
    const { costs, columns, rowPrices, columnPrices, partners, previous, slack, isVisited } = this;
    slack.fill(4 * NEVER);
    isVisited.fill(0);
    partners[0] = newRow;
    let column = 0;
    while (partners[column] !== 0) {
      isVisited[column] = 1;
      const row = partners[column];
      let least = 4 * NEVER;
      let next = 0;
      for (let other = 1; other <= columns; other++) {
        if (isVisited[other]) continue;
        const cost = costs[row * (columns + 1) + other] - rowPrices[row] - columnPrices[other];
        if (cost < slack[other]) {
          slack[other] = cost;
          previous[other] = column;
        }
        if (slack[other] < least) {
          least = slack[other];
          next = other;
        }
      }
      for (let other = 0; other <= columns; other++) {
        if (isVisited[other]) {
          rowPrices[partners[other]] += least;
          columnPrices[other] -= least;
        } else slack[other] -= least;
      }
      column = next;
    }
    for (; column !== 0; column = previous[column]) partners[column] = partners[previous[column]];
  }
}
