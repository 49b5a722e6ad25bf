/** In pixels: far below what can be seen, and far above rounding error. */
const SAME_EDGE = 1e-5;

/**
 * Some rows of pixels in each of some neighbouring columns. Its top and bottom lie on straight lines
 * in the world, which stay straight on screen, so it is a trapezium. They are given at the first
 * column, and each slope is how far that edge moves down from one column to the next.
 */
export class Strip {
  firstColumn = 0;
  lastColumn = 0;
  top = 0;
  topSlope = 0;
  bottom = 0;
  bottomSlope = 0;

  /** Whether a strip further right lies between the same two lines. */
  linesUpWith(next: Strip): boolean {
    const columns = next.firstColumn - this.firstColumn;
    return (
      this.topSlope === next.topSlope &&
      this.bottomSlope === next.bottomSlope &&
      Math.abs(this.top + this.topSlope * columns - next.top) < SAME_EDGE &&
      Math.abs(this.bottom + this.bottomSlope * columns - next.bottom) < SAME_EDGE
    );
  }

  setEdges(other: Strip): void {
    this.top = other.top;
    this.topSlope = other.topSlope;
    this.bottom = other.bottom;
    this.bottomSlope = other.bottomSlope;
  }
}
