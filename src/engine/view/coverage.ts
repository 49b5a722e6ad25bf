import type { Lens } from './camera';
import type { Slice } from './slice';
import type { Sprite } from './sprites';

/** The screen is judged in strips, so that a crowd on one side hides nothing on the other. */
const STRIPS = 8;
/** How many screens' worth may be painted about one strip: of sprites, and again of panes. */
const MOST_COATS = 12;
/** As a share of the screen. Anything smaller is painted however thick the paint is. */
const SPECK = 1 / 4000;

/** Bounds the GPU's work, by counting how much is painted over the scene from the front back. */
export class Coverage {
  private readonly coats = new Float64Array(2 * STRIPS);
  private lens!: Lens;

  begin(lens: Lens): void {
    this.lens = lens;
    this.coats.fill(0);
  }

  /** Counts a sprite, or else a pane. False if it lies under too much to be worth painting. */
  admits(slice: Slice, sprite: Sprite | null): boolean {
    const { columnWidth, width, height } = this.lens;
    const columns = slice.lastColumn - slice.firstColumn;
    let left = slice.firstColumn * columnWidth;
    let right = (slice.lastColumn + 1) * columnWidth;
    let top = slice.top + (slice.topSlope * columns) / 2;
    let bottom = slice.bottom + (slice.bottomSlope * columns) / 2;
    if (sprite?.plane.kind === 'facing') {
      left = Math.max(left, sprite.x - sprite.size / 2);
      right = Math.min(right, sprite.x + sprite.size / 2);
      top = Math.max(top, sprite.y - sprite.size / 2);
      bottom = Math.min(bottom, sprite.y + sprite.size / 2);
    }
    // A picture on a wall or a floor is slanted, and may reach a little past its square.
    const largest = sprite ? 2 * sprite.size * sprite.size : Infinity;
    const share = Math.min((right - left) * (bottom - top), largest) / (width * height);
    if (share < SPECK) return true;
    const strip = Math.min(STRIPS - 1, Math.floor((STRIPS * (left + right)) / 2 / width));
    const account = sprite ? strip : STRIPS + strip;
    if (this.coats[account] >= MOST_COATS) return false;
    this.coats[account] += share;
    return true;
  }
}
