/** Fills the painters' polygons with pixels, as a GPU would. */
import type { Mesh } from '../palette';

/** A mesh in a plain array. */
export class Polygons implements Mesh {
  vertices = new Float32Array(1 << 16);
  /** Where each polygon begins in `vertices`, and then where the last one ends. */
  readonly starts = [0];

  /** `stride` is how many numbers each corner has. */
  constructor(readonly stride: number) {}

  addPolygon(corners: number): number {
    const start = this.starts[this.starts.length - 1];
    const end = start + corners * this.stride;
    if (end > this.vertices.length) {
      const roomier = new Float32Array(2 * end);
      roomier.set(this.vertices);
      this.vertices = roomier;
    }
    this.starts.push(end);
    return start;
  }
}

/** What changes evenly across a polygon on the screen, and what to do with each row of it. */
export interface Shader {
  readonly varyings: number;
  /** Takes up a polygon, by its first corner. */
  begin(vertices: Float32Array, corner: number): void;
  /** Writes one corner's varyings. */
  vary(vertices: Float32Array, corner: number, into: Float64Array, at: number): void;
  /** Shades a row's pixels from `left` up to `right`. `values` are those of the first, and `steps` from each to the next. */
  shade(y: number, left: number, right: number, values: Float64Array, steps: Float64Array): void;
}

/** A pixel belongs to a polygon if its centre is inside. Each corner begins with its x and y, from -1 to 1. */
export function rasterize(
  { vertices, starts, stride }: Polygons,
  width: number,
  height: number,
  shader: Shader,
): void {
  // Each row's two ends, and each corner: an x, and then the varyings.
  const size = 1 + shader.varyings;
  const ends = new Float64Array(2 * size * height);
  const [from, to] = [new Float64Array(size), new Float64Array(size)];
  const [values, steps] = [new Float64Array(size - 1), new Float64Array(size - 1)];
  const rowOf = (corner: number): number => ((1 - vertices[corner + 1]) * height) / 2;
  const read = (corner: number, into: Float64Array): void => {
    into[0] = ((vertices[corner] + 1) * width) / 2;
    shader.vary(vertices, corner, into, 1);
  };

  for (let polygon = 0; polygon + 1 < starts.length; polygon++) {
    const [first, end] = [starts[polygon], starts[polygon + 1]];
    let [top, bottom] = [height, 0];
    for (let corner = first; corner < end; corner += stride) {
      const row = Math.ceil(rowOf(corner) - 0.5);
      top = Math.max(0, Math.min(top, row));
      bottom = Math.min(height, Math.max(bottom, row));
    }
    if (top >= bottom) continue;
    for (let y = top; y < bottom; y++) {
      ends[2 * size * y] = Infinity;
      ends[2 * size * y + size] = -Infinity;
    }

    for (
      let corner = first, before = end - stride;
      corner < end;
      before = corner, corner += stride
    ) {
      const [fromY, toY] = [rowOf(before), rowOf(corner)];
      const last = Math.min(bottom, Math.ceil(Math.max(fromY, toY) - 0.5));
      let y = Math.max(top, Math.ceil(Math.min(fromY, toY) - 0.5));
      if (y >= last) continue;
      read(before, from);
      read(corner, to);
      for (; y < last; y++) {
        const share = (y + 0.5 - fromY) / (toY - fromY);
        const x = from[0] + (to[0] - from[0]) * share;
        const left = 2 * size * y;
        if (x < ends[left])
          for (let i = 0; i < size; i++) ends[left + i] = from[i] + (to[i] - from[i]) * share;
        if (x > ends[left + size])
          for (let i = 0; i < size; i++)
            ends[left + size + i] = from[i] + (to[i] - from[i]) * share;
      }
    }

    shader.begin(vertices, first);
    for (let y = top; y < bottom; y++) {
      const at = 2 * size * y;
      const left = Math.max(0, Math.ceil(ends[at] - 0.5));
      const right = Math.min(width, Math.ceil(ends[at + size] - 0.5));
      if (!(left < right)) continue;
      const across = 1 / (ends[at + size] - ends[at]);
      for (let i = 1; i < size; i++) {
        steps[i - 1] = (ends[at + size + i] - ends[at + i]) * across;
        values[i - 1] = ends[at + i] + steps[i - 1] * (left + 0.5 - ends[at]);
      }
      shader.shade(y, left, right, values, steps);
    }
  }
}
