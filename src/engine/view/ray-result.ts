import { Pool } from './pool';
import { Slice } from './slice';

/** Work per ray is bounded: after this many turning points, the rest of its column is fog. */
export const MOST_LANDMARKS = 1024;

/** What one ray found: its slices, and the landmarks (walls, steps, links, panels) on its way. */
export class RayResult {
  column = 0;
  readonly slices = new Pool(() => new Slice());
  /** The greatest depth that it reached. */
  reach = 0;

  landmarks = 0;
  /** For each landmark: what was met, on which grid line, and in which cell along that line. */
  private readonly what = new Int32Array(MOST_LANDMARKS);
  private readonly line = new Int32Array(MOST_LANDMARKS);
  private readonly along = new Int32Array(MOST_LANDMARKS);

  begin(column: number): void {
    this.column = column;
    this.slices.clear();
    this.reach = 0;
    this.landmarks = 0;
  }

  /** False once the ray has done all the work that it may. */
  passLandmark(what: number, line: number, along: number): boolean {
    if (this.landmarks === MOST_LANDMARKS) return false;
    this.what[this.landmarks] = what;
    this.line[this.landmarks] = line;
    this.along[this.landmarks++] = along;
    return true;
  }

  /** Whether a ray further right met the same things, in the same or neighbouring cells. */
  agreesWith(other: RayResult): boolean {
    const { count, items } = this.slices;
    if (this.landmarks !== other.landmarks || count !== other.slices.count) return false;
    for (let i = 0; i < this.landmarks; i++) {
      if (this.what[i] !== other.what[i] || this.line[i] !== other.line[i]) return false;
      if (Math.abs(this.along[i] - other.along[i]) > 1) return false;
    }
    for (let i = 0; i < count; i++) {
      if (!items[i].continuesAs(other.slices.items[i])) return false;
    }
    return true;
  }
}
