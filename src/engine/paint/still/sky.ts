import { clamp } from '../../math/units';
import { wordOf, type Pixels } from './pixels';
import type { Shader } from './raster';
import { fogged, ONE, partsOf, RUNS_ACROSS, type Target } from './shaders';

/** The numbers of a corner, as `SurfacePainter` writes them. */
const [ASIDE, RISE, HEADING, HAZE] = [2, 3, 4, 5];
export const SKY_STRIDE = 6;

/**
 * The panorama, which fades into the fog at the horizon. Its arctangents are worked out at the ends
 * of short runs of pixels, and blended between.
 */
export class SkyShader implements Shader {
  readonly varyings = 2;
  private readonly words: Int32Array;
  private readonly fog: readonly number[];
  /** In turns. */
  private heading = 0.5;
  private clearness = 0.5;
  /** What `aim` found: a texel of the panorama, and how much of it shows through the fog. */
  private u = 0.5;
  private v = 0.5;
  private clear = 0.5;

  constructor(
    private readonly target: Target,
    private readonly panorama: Pixels,
  ) {
    this.words = new Int32Array(target.pixels.data.buffer);
    this.fog = partsOf(target.scenery.fogColor);
  }

  vary(vertices: Float32Array, corner: number, into: Float64Array, at: number): void {
    into[at] = vertices[corner + ASIDE];
    into[at + 1] = vertices[corner + RISE];
  }

  begin(vertices: Float32Array, corner: number): void {
    const heading = vertices[corner + HEADING];
    // One whole turn is added, so that no ray to the left comes to less than 0.
    this.heading = heading - Math.floor(heading) + 1;
    this.clearness = (1 - vertices[corner + HAZE]) ** 2;
  }

  shade(y: number, left: number, right: number, values: Float64Array, steps: Float64Array): void {
    const { words } = this;
    const { 0: fogRed, 1: fogGreen, 2: fogBlue } = this.fog;
    const { data, width } = this.panorama;
    const row = y * this.target.pixels.width;
    const run = Math.ceil(this.target.pixels.width / RUNS_ACROSS);
    this.aim(values, steps, 0);
    for (let start = left; start < right; start += run) {
      const { u: fromU, v: fromV, clear: fromClear } = this;
      this.aim(values, steps, start + run - left);
      for (let i = 0; i < run && start + i < right; i++) {
        const share = i / run;
        // These are in 256ths of a texel.
        const u = ((fromU + (this.u - fromU) * share) * 256) | 0;
        const v = ((fromV + (this.v - fromV) * share) * 256) | 0;
        const clear = ((fromClear + (this.clear - fromClear) * share) * ONE) | 0;
        const west = 4 * ((v >> 8) * width + ((u >> 8) % width));
        const east = 4 * ((v >> 8) * width + (((u >> 8) + 1) % width));
        words[row + start + i] = wordOf(
          fogged(bilinear(data, west, east, 4 * width, u, v), fogRed, clear),
          fogged(bilinear(data, west + 1, east + 1, 4 * width, u, v), fogGreen, clear),
          fogged(bilinear(data, west + 2, east + 2, 4 * width, u, v), fogBlue, clear),
        );
      }
    }
  }

  /** Looks through the pixel that is so many along its row. */
  private aim(values: Float64Array, steps: Float64Array, along: number): void {
    const { width, height } = this.panorama;
    const aside = values[0] + steps[0] * along;
    const rise = (values[1] + steps[1] * along) / Math.sqrt(1 + aside * aside);
    this.u = (this.heading + Math.atan(aside) / (2 * Math.PI)) * width - 0.5;
    this.v = clamp((1 - Math.atan(rise) / (Math.PI / 2)) * (width / 4) - 0.5, 0, height - 1.01);
    this.clear = Math.min(0.6 + Math.abs(rise) * 8, 1) * this.clearness;
  }
}

/** Blends two bytes and those a row below them, by the last eight bits of `u` and `v`. */
function bilinear(
  data: Uint8ClampedArray,
  west: number,
  east: number,
  row: number,
  u: number,
  v: number,
): number {
  const upper = (data[west] << 8) + (data[east] - data[west]) * (u & 255);
  const lower = (data[west + row] << 8) + (data[east + row] - data[west + row]) * (u & 255);
  return ((upper << 8) + Math.imul(lower - upper, v & 255) + ONE / 2) >> 16;
}
