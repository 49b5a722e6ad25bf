/** A part of a picture, from 0 to 1 across and down. */
export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The picture is judged in so many blocks each way. */
const BLOCKS = 16;

/** Where any frame of a picture is not clear. Clear pixels cost as much to draw as others. */
export class Footprint {
  /** One patch round it all. */
  readonly whole: Patch = { left: 1, top: 1, right: 0, bottom: 0 };
  /** A closer fit, for when it is large on screen. */
  readonly patches: Patch[] = [];
  /** For each row of blocks, a bit for each block that is used. */
  private readonly rows = new Uint32Array(BLOCKS);

  /** Adds a texel of a picture that is `size` across, and a texel's margin for filtering. */
  add(x: number, y: number, size: number): void {
    const block = (texel: number): number =>
      ((Math.min(size - 1, Math.max(0, texel)) * BLOCKS) / size) | 0;
    const bits = (1 << block(x - 1)) | (1 << block(x + 1));
    this.rows[block(y - 1)] |= bits;
    this.rows[block(y + 1)] |= bits;
  }

  /** Makes a patch of each run of blocks, or adds it to a like one above. */
  finish(): void {
    const { whole, patches } = this;
    this.rows.forEach((bits, row) => {
      const [top, bottom] = [row / BLOCKS, (row + 1) / BLOCKS];
      for (let start = 0, end = 0; start < BLOCKS; start = ++end) {
        while (bits & (1 << end)) end++;
        if (end === start) continue;
        const [left, right] = [start / BLOCKS, end / BLOCKS];
        const above = patches.find(
          (one) => one.bottom === top && one.left === left && one.right === right,
        );
        if (above) above.bottom = bottom;
        else patches.push({ left, top, right, bottom });
        whole.left = Math.min(whole.left, left);
        whole.top = Math.min(whole.top, top);
        whole.right = Math.max(whole.right, right);
        whole.bottom = bottom;
      }
    });
  }
}
