/** Fills the painters' polygons with pixels, as a GPU would. */
import type { Mesh } from '../palette';

/** A mesh in a plain array. */
export class Polygons implements Mesh {
  vertices = new Float32Array(1 << 16);
  /** Where each polygon begins in `vertices`, and then where the last one ends. */
  readonly starts = [0];

  /** `stride` is how many numbers each corner has. */
  constructor(readonly stride: number) {}

  clear(): void {
    this.starts.length = 1;
  }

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
  const { varyings } = shader;
  const [lefts, rights] = [new Float64Array(height), new Float64Array(height)];
  const [values, across, down] = [0, 1, 2].map(() => new Float64Array(varyings));
  /** The varyings at three corners. */
  const known = new Float64Array(3 * varyings);
  const xs: number[] = [];
  const ys: number[] = [];

  for (let polygon = 0; polygon + 1 < starts.length; polygon++) {
    const first = starts[polygon];
    const corners = (starts[polygon + 1] - first) / stride;
    let [top, bottom] = [height, 0];
    for (let i = 0; i < corners; i++) {
      xs[i] = ((vertices[first + i * stride] + 1) * width) / 2 - 0.5;
      ys[i] = ((1 - vertices[first + i * stride + 1]) * height) / 2 - 0.5;
      top = Math.max(0, Math.min(top, Math.ceil(ys[i]))) | 0;
      bottom = Math.min(height, Math.max(bottom, Math.ceil(ys[i]))) | 0;
    }
    if (top >= bottom) continue;

    // The varyings' slopes are the same all over, and are found most exactly on the largest triangle.
    let [largest, area] = [0, 0];
    for (let i = 2; i < corners; i++) {
      const own = (xs[i - 1] - xs[0]) * (ys[i] - ys[0]) - (xs[i] - xs[0]) * (ys[i - 1] - ys[0]);
      if (Math.abs(own) > Math.abs(area)) [largest, area] = [i, own];
    }
    if (area === 0) continue;
    shader.vary(vertices, first, known, 0);
    shader.vary(vertices, first + (largest - 1) * stride, known, varyings);
    shader.vary(vertices, first + largest * stride, known, 2 * varyings);
    for (let i = 0; i < varyings; i++) {
      const toSecond = (known[varyings + i] - known[i]) / area;
      const toThird = (known[2 * varyings + i] - known[i]) / area;
      across[i] = toSecond * (ys[largest] - ys[0]) - toThird * (ys[largest - 1] - ys[0]);
      down[i] = toThird * (xs[largest - 1] - xs[0]) - toSecond * (xs[largest] - xs[0]);
    }

    for (let y = top; y < bottom; y++) {
      lefts[y] = width;
      rights[y] = 0;
    }
    for (let to = 0, from = corners - 1; to < corners; from = to++) {
      const slope = (xs[to] - xs[from]) / (ys[to] - ys[from]);
      const end = Math.min(bottom, Math.ceil(Math.max(ys[from], ys[to])));
      for (let y = Math.max(top, Math.ceil(Math.min(ys[from], ys[to]))) | 0; y < end; y++) {
        const x = xs[from] + slope * (y - ys[from]);
        lefts[y] = Math.min(lefts[y], x);
        rights[y] = Math.max(rights[y], x);
      }
    }

    shader.begin(vertices, first);
    for (let y = top; y < bottom; y++) {
      const left = Math.max(0, Math.ceil(lefts[y])) | 0;
      const right = Math.min(width, Math.ceil(rights[y])) | 0;
      if (left >= right) continue;
      for (let i = 0; i < varyings; i++)
        values[i] = known[i] + across[i] * (left - xs[0]) + down[i] * (y - ys[0]);
      shader.shade(y, left, right, values, across);
    }
  }
}
