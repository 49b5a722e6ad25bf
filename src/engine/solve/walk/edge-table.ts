import { STAY, type Passage } from '../../world/passage';
import type { Edge } from './edge';

/** In `targets`, it ends a list. */
export const END = -1;

const GAITS: readonly Edge['gait'][] = ['walk', 'drop', 'climb', 'leap'];
const FIRST_SIZE = 256;

/**
 * Lists of the lattice's edges, one after another in flat arrays. A furnished room has 200,000, and
 * as objects they would be slow to search and to collect. Row 0 is not used.
 */
export class EdgeTable {
  targets = new Int32Array(FIRST_SIZE);
  costs = new Float64Array(FIRST_SIZE);
  /** For each row: the index of its gait, times two, plus one if it is made crouched. */
  private manners = new Uint8Array(FIRST_SIZE);
  private readonly passages = new Map<number, Passage>();
  /** The row that is added next. */
  size = 1;

  add(to: number, cost: number, gait: Edge['gait'], crouch: boolean, passage: Passage): void {
    const row = this.newRow(to);
    this.costs[row] = cost;
    this.manners[row] = 2 * GAITS.indexOf(gait) + Number(crouch);
    if (passage !== STAY) this.passages.set(row, passage);
  }

  endList(): void {
    this.newRow(END);
  }

  gaitAt(row: number): Edge['gait'] {
    return GAITS[this.manners[row] >> 1];
  }

  isCrouchedAt(row: number): boolean {
    return (this.manners[row] & 1) === 1;
  }

  passageAt(row: number): Passage {
    return this.passages.get(row) ?? STAY;
  }

  private newRow(to: number): number {
    const { size } = this;
    if (size === this.targets.length) {
      this.targets = extended(this.targets, new Int32Array(2 * size));
      this.costs = extended(this.costs, new Float64Array(2 * size));
      this.manners = extended(this.manners, new Uint8Array(2 * size));
    }
    this.targets[size] = to;
    return this.size++;
  }
}

/** Copies a flat array to the start of a larger one. */
export function extended<List extends { set(values: ArrayLike<number>): void }>(
  old: ArrayLike<number>,
  larger: List,
): List {
  larger.set(old);
  return larger;
}
