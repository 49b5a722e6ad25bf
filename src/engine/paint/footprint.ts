/** How much of each edge of a sprite is never shown, lest the filter reach round to the other edge. */
export const MARGIN = 1 / 256;

/** A part of a picture, from 0 to 1 across and down. */
export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What one frame of a sprite fills. Clear pixels cost as much to draw as others. */
export interface Footprint {
  /** One patch round all that is not clear. */
  readonly whole: Patch;
  /** A closer fit, for when it is large on screen. */
  readonly patches: readonly Patch[];
  /** The largest patch that nothing shows through. */
  readonly solid: Patch | null;
}

/** A frame is judged in so many blocks each way. A row of them is a number, with a bit for each. */
const BLOCKS = 32;

/**
 * Takes red, green, blue and alpha bytes, with the colours multiplied by alpha. A picture that is
 * not square does not reach all the edges of its sprite, so its patches must leave the margin.
 */
export function footprintOf(bytes: Uint8ClampedArray, size: number, hasMargin = false): Footprint {
  const used = new Int32Array(BLOCKS);
  const seeThrough = new Int32Array(BLOCKS);
  const block = (texel: number): number =>
    ((Math.min(size - 1, Math.max(0, texel)) * BLOCKS) / size) | 0;
  // Filtering reaches one texel further.
  const reached = new Int32Array(size).map((_, x) => (1 << block(x - 1)) | (1 << block(x + 1)));
  for (let y = 0, i = 0; y < size; y++) {
    let [usedInRow, seeThroughInRow] = [0, 0];
    for (let x = 0; x < size; x++, i += 4) {
      const bits = reached[x];
      if (bytes[i] | bytes[i + 1] | bytes[i + 2] | bytes[i + 3]) usedInRow |= bits;
      if (bytes[i + 3] < 255) seeThroughInRow |= bits;
    }
    for (const row of [block(y - 1), block(y + 1)]) {
      used[row] |= usedInRow;
      seeThrough[row] |= seeThroughInRow;
    }
  }
  const inset = hasMargin ? withinMargin : (patch: Patch): Patch => patch;
  const patches = patchesOf(used).map(inset);
  const solid = largestPatch(seeThrough.map((bits) => ~bits));
  return { whole: boundsOf(patches), patches, solid: solid && inset(solid) };
}

function withinMargin({ left, top, right, bottom }: Patch): Patch {
  return {
    left: Math.max(left, MARGIN),
    top: Math.max(top, MARGIN),
    right: Math.min(right, 1 - MARGIN),
    bottom: Math.min(bottom, 1 - MARGIN),
  };
}

/** A patch for each run of blocks in a row, between two heights. */
function runsIn(bits: number, top: number, bottom: number): Patch[] {
  const runs: Patch[] = [];
  for (let start = 0, end = 0; start < BLOCKS; start = ++end) {
    while (end < BLOCKS && bits & (1 << end)) end++;
    if (end === start) continue;
    runs.push({
      left: start / BLOCKS,
      top: top / BLOCKS,
      right: end / BLOCKS,
      bottom: bottom / BLOCKS,
    });
  }
  return runs;
}

/** A run is added to a like one above it. */
function patchesOf(rows: Int32Array): Patch[] {
  const patches: Patch[] = [];
  for (const run of [...rows].flatMap((bits, row) => runsIn(bits, row, row + 1))) {
    const above = patches.find(
      ({ left, right, bottom }) => bottom === run.top && left === run.left && right === run.right,
    );
    if (above) above.bottom = run.bottom;
    else patches.push(run);
  }
  return patches;
}

function boundsOf(patches: readonly Patch[]): Patch {
  return {
    left: Math.min(1, ...patches.map(({ left }) => left)),
    top: Math.min(1, ...patches.map(({ top }) => top)),
    right: Math.max(0, ...patches.map(({ right }) => right)),
    bottom: Math.max(0, ...patches.map(({ bottom }) => bottom)),
  };
}

function largestPatch(rows: Int32Array): Patch | null {
  const area = ({ left, top, right, bottom }: Patch): number => (right - left) * (bottom - top);
  let largest: Patch | null = null;
  for (let top = 0; top < BLOCKS; top++) {
    for (let row = top, bits = ~0; row < BLOCKS; row++) {
      for (const run of runsIn((bits &= rows[row]), top, row + 1)) {
        if (!largest || area(run) > area(largest)) largest = run;
      }
    }
  }
  return largest;
}
