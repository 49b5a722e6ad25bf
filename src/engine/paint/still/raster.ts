/** Fills the painters' polygons with pixels, as a GPU would. */
import type { Mesh } from '../palette';
import type { Pixels } from './pixels';

/** A mesh in a plain array. */
export class Polygons implements Mesh {
  vertices = new Float32Array(1 << 16);
  /** Where each polygon begins in `vertices`, and then where the last one ends. */
  readonly starts = [0];

  /** `stride` is how many numbers each corner has. */
  constructor(readonly stride: number) {}

  get count(): number {
    return this.starts.length - 1;
  }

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

/** One polygon at a time, on the screen. Each corner begins with its x and y, from -1 to 1. */
export class ScreenPolygon {
  /** The rows that it covers: from `top` up to `bottom`. */
  top = 0;
  bottom = 0;
  private first = 0;
  private corners = 0;
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  /** By row: where its edges cross. */
  private readonly lefts: Float64Array;
  private readonly rights: Float64Array;
  /** The varyings at three corners, and at one pixel, and their steps to the next pixel each way. */
  private readonly known: Float64Array;
  private readonly values: Float64Array;
  private readonly across: Float64Array;
  private readonly down: Float64Array;

  constructor(
    private readonly mesh: Polygons,
    private readonly size: Omit<Pixels, 'data'>,
    private readonly shader: Shader,
  ) {
    const { varyings } = shader;
    [this.lefts, this.rights] = [0, 1].map(() => new Float64Array(size.height));
    [this.values, this.across, this.down] = [0, 1, 2].map(() => new Float64Array(varyings));
    this.known = new Float64Array(3 * varyings);
  }

  /** Takes up one of the mesh's polygons, and has the shader begin it. False if it covers nothing. */
  take(polygon: number): boolean {
    const { xs, ys } = this;
    const { vertices, starts, stride } = this.mesh;
    const { width, height } = this.size;
    const first = (this.first = starts[polygon]);
    const corners = (this.corners = ((starts[polygon + 1] - first) / stride) | 0);
    let top = height;
    let bottom = 0;
    for (let i = 0; i < corners; i++) {
      xs[i] = ((vertices[first + i * stride] + 1) * width) / 2 - 0.5;
      ys[i] = ((1 - vertices[first + i * stride + 1]) * height) / 2 - 0.5;
      top = Math.max(0, Math.min(top, Math.ceil(ys[i]))) | 0;
      bottom = Math.min(height, Math.max(bottom, Math.ceil(ys[i]))) | 0;
    }
    this.top = top;
    this.bottom = bottom;
    if (top >= bottom || !this.findSteps()) return false;
    this.shader.begin(vertices, first);
    return true;
  }

  /** Shades every pixel whose centre is inside it. */
  shadeAll(): void {
    const { xs, ys, lefts, rights, corners, top, bottom } = this;
    const { width } = this.size;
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
    for (let y = top; y < bottom; y++) {
      const left = Math.max(0, Math.ceil(lefts[y])) | 0;
      const right = Math.min(width, Math.ceil(rights[y])) | 0;
      if (left < right) this.shade(y, left, right);
    }
  }

  /** Shades a row's pixels from `left` up to `right`. */
  shade(y: number, left: number, right: number): void {
    const { known, values, across, down } = this;
    const aside = left - this.xs[0];
    const below = y - this.ys[0];
    for (let i = 0; i < values.length; i++)
      values[i] = known[i] + across[i] * aside + down[i] * below;
    this.shader.shade(y, left, right, values, across);
  }

  /** The varyings' steps are the same all over, and are found most exactly on the largest triangle. */
  private findSteps(): boolean {
    const { xs, ys, known, across, down, first, shader } = this;
    const { vertices, stride } = this.mesh;
    const varyings = across.length;
    let largest = 0;
    let area = 0;
    for (let i = 2; i < this.corners; i++) {
      const own = (xs[i - 1] - xs[0]) * (ys[i] - ys[0]) - (xs[i] - xs[0]) * (ys[i - 1] - ys[0]);
      if (Math.abs(own) <= Math.abs(area)) continue;
      largest = i;
      area = own;
    }
    if (area === 0) return false;
    shader.vary(vertices, first, known, 0);
    shader.vary(vertices, first + (largest - 1) * stride, known, varyings);
    shader.vary(vertices, first + largest * stride, known, 2 * varyings);
    for (let i = 0; i < varyings; i++) {
      const toSecond = (known[varyings + i] - known[i]) / area;
      const toThird = (known[2 * varyings + i] - known[i]) / area;
      across[i] = toSecond * (ys[largest] - ys[0]) - toThird * (ys[largest - 1] - ys[0]);
      down[i] = toThird * (xs[largest - 1] - xs[0]) - toSecond * (xs[largest] - xs[0]);
    }
    return true;
  }
}

/** Shades every polygon of a mesh, in order. */
export function rasterize(mesh: Polygons, size: Omit<Pixels, 'data'>, shader: Shader): void {
  const polygon = new ScreenPolygon(mesh, size, shader);
  for (let i = 0; i < mesh.count; i++) if (polygon.take(i)) polygon.shadeAll();
}
