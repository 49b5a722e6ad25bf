import type { Glyph, Row } from '../../../../engine/map/doc';
import { indexable } from '../../../../engine/edit/meanings';
import { memoized } from '../../../../engine/edit/memoized';
import { clamp } from '../../../../engine/math/units';
import type { CellLook, CellLooks } from './looks';
import { newCanvas } from './pictures';

/** A storey at one pixel to a cell, for when cells are too small for pictures. */
export class Overview {
  private readonly context = newCanvas(1, 1);
  private looks: CellLooks | null = null;
  private rows: readonly Row[] = [];
  private rowsBelow: readonly Row[] = [];

  /** Paints only the rows that differ from last time. */
  update(
    looks: CellLooks,
    width: number,
    rows: readonly Row[],
    below: readonly Row[],
  ): HTMLCanvasElement {
    const { context } = this;
    const { canvas } = context;
    if (looks !== this.looks || canvas.width !== width || canvas.height !== rows.length) {
      Object.assign(canvas, { width, height: rows.length });
      this.rows = [];
    }
    const image = context.createImageData(width, 1);
    const pixels = new Uint32Array(image.data.buffer);
    const [plain, overRoom] = [0, 34].map((lift) =>
      memoized((glyph: Glyph) => pixelOf(looks(glyph), lift)),
    );
    rows.forEach((written, y) => {
      if (written === this.rows[y] && below[y] === this.rowsBelow[y]) return;
      const [row, under] = [written, below[y] ?? ''].map(indexable);
      for (let x = 0; x < width; x++) {
        const showsBelow = x < under.length && looks(under[x]).kind === 'open';
        pixels[x] = x < row.length ? (showsBelow ? overRoom : plain)(row[x]) : 0;
      }
      context.putImageData(image, 0, y);
    });
    [this.looks, this.rows, this.rowsBelow] = [looks, rows, below];
    return canvas;
  }
}

/** Walls are dark, and floors the lighter the higher they are. `lift` lightens a wall. */
function pixelOf({ kind, material, floor }: CellLook, lift: number): number {
  const [share, base] =
    kind === 'open'
      ? [0.65, 75 + clamp((floor ?? 0) * 40, -50, 50)]
      : [kind === 'wall' ? 0.38 : 0.8, lift];
  const channels = [16, 8, 0].map((shift) => ((material.color >> shift) & 255) * share + base);
  return new Uint32Array(Uint8ClampedArray.of(...channels, 255).buffer)[0];
}
