import { FARTHEST_SIGHT } from '../../world/world';
import { Fan } from './fan';

/** Fans are taken in order of depth, to within this many parts of a cell. */
const RANKS_A_CELL = 2;
const LAST_RANK = FARTHEST_SIGHT * RANKS_A_CELL;
/** The last column of a fan that another has taken over. */
const NO_COLUMN = -1;

/**
 * The fans that wait to be followed. The nearest goes first, so that rays which something small has
 * parted all arrive at the next line before any goes on, and cross it as one fan again.
 */
export class FanQueue {
  private readonly firstByRank = new Array<Fan | null>(LAST_RANK + 1).fill(null);
  private readonly lastByRank = new Array<Fan | null>(LAST_RANK + 1).fill(null);
  /** By the boundary between two columns. */
  private readonly starting: (Fan | null)[] = [];
  private readonly ending: (Fan | null)[] = [];
  private rank = 0;
  private count = 0;
  private unused: Fan | null = null;

  begin(columns: number): void {
    while (this.starting.length <= columns) {
      this.starting.push(null);
      this.ending.push(null);
    }
  }

  /** A fan to fill in and add, still holding whatever it held before. */
  create(): Fan {
    const fan = this.unused ?? new Fan();
    this.unused = fan.nextAsDeep;
    return fan;
  }

  recycle(fan: Fan): void {
    fan.nextAsDeep = this.unused;
    this.unused = fan;
  }

  add(fan: Fan): void {
    let right = this.starting[fan.window.lastColumn + 1];
    while (right && !fan.continuesAs(right)) right = right.nextStarting;
    if (right) {
      this.unlinkStart(right);
      this.unlinkEnd(right);
      fan.extendOver(right);
      right.window.lastColumn = NO_COLUMN;
    }

    let left = this.ending[fan.window.firstColumn];
    while (left && !left.continuesAs(fan)) left = left.nextEnding;
    if (left) {
      this.unlinkEnd(left);
      left.extendOver(fan);
      this.recycle(fan);
    } else {
      this.enqueue((left = fan));
    }
    left.nextEnding = this.ending[left.window.lastColumn + 1];
    this.ending[left.window.lastColumn + 1] = left;
  }

  /** The nearest fan. Recycle it afterwards. */
  take(): Fan | null {
    while (this.count > 0) {
      while (!this.firstByRank[this.rank]) this.rank++;
      const fan = this.firstByRank[this.rank] as Fan;
      this.firstByRank[this.rank] = fan.nextAsDeep;
      this.count--;
      if (fan.window.lastColumn !== NO_COLUMN) {
        this.unlinkStart(fan);
        this.unlinkEnd(fan);
        return fan;
      }
      this.recycle(fan);
    }
    this.rank = 0;
    return null;
  }

  private enqueue(fan: Fan): void {
    const rank = Math.min(LAST_RANK, Math.max(this.rank, fan.depth * RANKS_A_CELL)) | 0;
    if (this.firstByRank[rank]) (this.lastByRank[rank] as Fan).nextAsDeep = fan;
    else this.firstByRank[rank] = fan;
    this.lastByRank[rank] = fan;
    fan.nextAsDeep = null;
    fan.nextStarting = this.starting[fan.window.firstColumn];
    this.starting[fan.window.firstColumn] = fan;
    this.count++;
  }

  private unlinkStart(fan: Fan): void {
    let before = this.starting[fan.window.firstColumn];
    if (before === fan) this.starting[fan.window.firstColumn] = fan.nextStarting;
    while (before && before !== fan && before.nextStarting !== fan) before = before.nextStarting;
    if (before) before.nextStarting = fan.nextStarting;
  }

  private unlinkEnd(fan: Fan): void {
    let before = this.ending[fan.window.lastColumn + 1];
    if (before === fan) this.ending[fan.window.lastColumn + 1] = fan.nextEnding;
    while (before && before !== fan && before.nextEnding !== fan) before = before.nextEnding;
    if (before) before.nextEnding = fan.nextEnding;
  }
}
