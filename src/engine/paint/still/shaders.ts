/** The medium tier's shaders in TypeScript, with still water and steady flames. A browser test holds the two alike. */
import type { Lens } from '../../cast/camera';
import { ATLAS_WIDTH, SQUARES_ACROSS } from '../../light/tiling';
import { TORCH_BRIGHTNESS, TORCH_REACH, BRIGHTEST, GLOW_LIGHT } from '../../light/lighting';
import { clamp } from '../../math/units';
import type { Scenery } from '../../world/world';
import type { Layer } from './layers';
import { wordOf, type Pixels } from './pixels';
import type { Shader } from './raster';

/** The numbers of a corner, as `PolygonWriter` writes them. */
export const DEPTH = 2;
const [SPREAD, S, T, HAZE, RED, GREEN, BLUE, LAYER, LIGHT_U, LIGHT_V] = [
  3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
];
export const LIGHT_ROW = 13;
export const SURFACE_STRIDE = 14;
/** A row of the picture is shaded in about this many runs. */
export const RUNS_ACROSS = 80;
/** In fixed point: a share of 1, and the side of a picture. */
export const ONE = 1 << 16;
const WHOLE_PICTURE = 2 ** 32;
/** The tone curve has FINER entries for each step of a byte, and covers light up to MOST_LEVEL. */
const [FINER, MOST_LEVEL] = [4, 6];

/** What a frame is drawn on. `nearness` is 1 over the depth of the nearest facet, or 0. */
export interface Target {
  readonly pixels: Pixels;
  readonly nearness: Float32Array;
  readonly lens: Lens;
  readonly scenery: Scenery;
}

export function partsOf(color: number, scale = 1): number[] {
  return [16, 8, 0].map((shift) => ((color >> shift) & 255) * scale);
}

/** Which copy of a picture has its texels about a pixel apart. */
function mipmapFor(texelsAPixel: number, count: number): number {
  return texelsAPixel <= 1 ? 0 : Math.min(count - 1, 32 - Math.clz32(Math.min(texelsAPixel, 1e6)));
}

/** One colour of the light, blended from the four bytes of its square. */
function blend(square: number, across: number, down: number): number {
  const upper = (square & 255) + (((square >> 8) & 255) - (square & 255)) * across;
  const lower = ((square >> 16) & 255) + ((square >>> 24) - ((square >> 16) & 255)) * across;
  return (upper + (lower - upper) * down) * (1 / 255);
}

/** All but the first are divided by the depth, as only then do they change evenly across the screen. */
export function varyInPerspective(
  vertices: Float32Array,
  corner: number,
  into: Float64Array,
  at: number,
): void {
  const nearness = (into[at] = 1 / vertices[corner + DEPTH]);
  into[at + 1] = vertices[corner + S] * nearness;
  into[at + 2] = vertices[corner + T] * nearness;
  into[at + 3] = vertices[corner + HAZE] * nearness;
  into[at + 4] = vertices[corner + LIGHT_U] * nearness;
  into[at + 5] = vertices[corner + LIGHT_V] * nearness;
}

/** One pixel of a surface, worked out in full. */
class Sample {
  /** 1 over its depth. */
  nearness = 0.5;
  /** The point of the picture, in whole pictures. */
  s = 0.5;
  t = 0.5;
  /** What the picture's colours are multiplied by; see `fixedLevel`. */
  red = 0;
  green = 0;
  blue = 0;
  /** How much of it shows through the fog, out of ONE. */
  clear = 0;
}

/** A level of light as a whole number, such that a byte times it, over ONE, is a place in the tone curve. */
function fixedLevel(level: number): number {
  return (Math.min(level, MOST_LEVEL) * FINER * ONE) | 0;
}

/**
 * Opaque surfaces and facets: picture times light, then fog.
 * Perspective, light and fog are worked out at the ends of short runs of pixels, and blended between.
 */
export class SurfaceShader implements Shader {
  readonly varyings = 6;
  readonly vary = varyInPerspective;
  private readonly words: Int32Array;
  private readonly run: number;
  private readonly fog: readonly number[];
  private readonly torch: readonly number[];
  /** The tone curve: the byte to show for each product of a texel and a level. */
  private readonly tones: Uint8ClampedArray;
  private readonly ends = [new Sample(), new Sample()];
  private vertices: Float32Array = new Float32Array();
  private corner = 0;
  private layer!: Layer;
  private mipmaps: readonly Pixels[] = [];
  /** How many pixels the picture spans at a depth of 1. */
  private spread = 0.5;

  constructor(
    private readonly target: Target,
    private readonly layers: readonly Layer[],
    private readonly squares: Uint32Array,
    isBright: boolean,
  ) {
    const { pixels, scenery } = target;
    this.words = new Int32Array(pixels.data.buffer);
    this.run = Math.ceil(pixels.width / RUNS_ACROSS);
    this.fog = partsOf(scenery.fogColor);
    this.torch = partsOf(scenery.torch ?? 0, TORCH_BRIGHTNESS / BRIGHTEST / 255);
    this.tones = new Uint8ClampedArray(256 * MOST_LEVEL * FINER).map((_, index) => {
      const value = (index + 0.5) / FINER;
      return isBright
        ? Math.min(value, 0.27 * 255 + 0.57 * value, 0.7 * 255 + 0.15 * value)
        : value;
    });
  }

  begin(vertices: Float32Array, corner: number): void {
    this.vertices = vertices;
    this.corner = corner;
    const layer = (this.layer = this.layers[vertices[corner + LAYER]]);
    this.mipmaps = layer.mipmaps;
    this.spread = layer.cells * vertices[corner + SPREAD];
  }

  shade(y: number, left: number, right: number, values: Float64Array, steps: Float64Array): void {
    const { ends, run } = this;
    const row = y * this.target.pixels.width;
    let from = ends[0];
    let to = ends[1];
    this.sample(from, left, y, 0, values, steps);
    for (let x = left; x < right;) {
      // The last run ends on its own last pixel, as nothing beyond the polygon can be sampled.
      const last = Math.min(x + run, right - 1);
      const end = last === right - 1 ? right : last;
      if (last > x) this.sample(to, last, y, last - left, values, steps);
      this.fill(row + x, row + end, from, last > x ? to : from, Math.max(1, last - x));
      const spare = from;
      from = to;
      to = spare;
      x = end;
    }
  }

  /** The pixel at (x, y), which is so many along its row of the polygon. */
  private sample(
    into: Sample,
    x: number,
    y: number,
    along: number,
    values: Float64Array,
    steps: Float64Array,
  ): void {
    const { vertices, corner, squares, torch } = this;
    const { width, height, focal } = this.target.lens;
    const { cells, glow } = this.layer;
    const depth = 1 / (into.nearness = values[0] + steps[0] * along);
    into.s = ((values[1] + steps[1] * along) * depth) / cells;
    into.t = ((values[2] + steps[2] * along) * depth) / cells;
    const toGo = clamp(1 - (values[3] + steps[3] * along) * depth, 0, 1);
    into.clear = (toGo * toGo * ONE) | 0;

    const u = clamp((values[4] + steps[4] * along) * depth, 0, SQUARES_ACROSS - 0.001);
    const v = clamp((values[5] + steps[5] * along) * depth, 0, SQUARES_ACROSS - 0.001);
    const lightRow = ATLAS_WIDTH * (vertices[corner + LIGHT_ROW] | 0);
    const square = 4 * (lightRow + (v | 0) * SQUARES_ACROSS + (u | 0));
    const across = u - (u | 0);
    const down = v - (v | 0);
    const aside = x + 0.5 - width / 2;
    const up = y + 0.5 - height / 2;
    const squared = depth * depth * (1 + (aside * aside + up * up) / (focal * focal));
    const near = 1 / (1 + squared / (TORCH_REACH * TORCH_REACH));
    const least = GLOW_LIGHT * glow;
    const red = blend(squares[square], across, down) + torch[0] * near;
    const green = blend(squares[square + 1], across, down) + torch[1] * near;
    const blue = blend(squares[square + 2], across, down) + torch[2] * near;
    into.red = fixedLevel(vertices[corner + RED] * Math.max(least, red));
    into.green = fixedLevel(vertices[corner + GREEN] * Math.max(least, green));
    into.blue = fixedLevel(vertices[corner + BLUE] * Math.max(least, blue));
  }

  /** Fills a run of pixels, from one sample towards another that is so many pixels on. */
  private fill(first: number, end: number, from: Sample, to: Sample, apart: number): void {
    const { words, fog, tones, mipmaps } = this;
    const spread = this.spread * from.nearness * to.nearness;
    const { data, width, height } = mipmaps[mipmapFor(mipmaps[0].width / spread, mipmaps.length)];
    const { 0: fogRed, 1: fogGreen, 2: fogBlue } = fog;
    const step = 1 / apart;
    // Whole numbers are far quicker here. The picture repeats as s and t overflow.
    let s = (from.s * WHOLE_PICTURE) | 0;
    let t = (from.t * WHOLE_PICTURE) | 0;
    const across = ((to.s - from.s) * step * WHOLE_PICTURE) | 0;
    const down = ((to.t - from.t) * step * WHOLE_PICTURE) | 0;
    let { red, green, blue, clear } = from;
    const redder = ((to.red - red) * step) | 0;
    const greener = ((to.green - green) * step) | 0;
    const bluer = ((to.blue - blue) * step) | 0;
    const clearer = ((to.clear - clear) * step) | 0;
    for (let at = first; at < end; at++) {
      const row = Math.imul(t >>> 16, height) >> 16;
      const texel = (Math.imul(row, width) + (Math.imul(s >>> 16, width) >> 16)) << 2;
      words[at] = wordOf(
        fogged(tones[Math.imul(data[texel], red) >> 16], fogRed, clear),
        fogged(tones[Math.imul(data[texel + 1], green) >> 16], fogGreen, clear),
        fogged(tones[Math.imul(data[texel + 2], blue) >> 16], fogBlue, clear),
      );
      s = (s + across) | 0;
      t = (t + down) | 0;
      red = (red + redder) | 0;
      green = (green + greener) | 0;
      blue = (blue + bluer) | 0;
      clear = (clear + clearer) | 0;
    }
  }
}

export function fogged(byte: number, fog: number, clear: number): number {
  return fog + ((Math.imul(byte - fog, clear) + ONE / 2) >> 16);
}

/** Sprites and panes, which are lit as wholes and blended over what is behind them. */
export class OverlayShader implements Shader {
  readonly varyings = 6;
  readonly vary = varyInPerspective;
  private readonly words: Int32Array;
  private readonly fog: readonly number[];
  private vertices: Float32Array = new Float32Array();
  private corner = 0;

  constructor(
    private readonly target: Target,
    private readonly layers: readonly Layer[],
  ) {
    this.words = new Int32Array(target.pixels.data.buffer);
    this.fog = partsOf(target.scenery.fogColor);
  }

  begin(vertices: Float32Array, corner: number): void {
    this.vertices = vertices;
    this.corner = corner;
  }

  shade(y: number, left: number, right: number, values: Float64Array, steps: Float64Array): void {
    const { vertices, corner, words } = this;
    const { pixels, nearness: depths } = this.target;
    const { 0: fogRed, 1: fogGreen, 2: fogBlue } = this.fog;
    const red = vertices[corner + RED];
    const green = vertices[corner + GREEN];
    const blue = vertices[corner + BLUE];
    const { mipmaps, repeats } = this.layers[vertices[corner + LAYER]];
    const {
      width,
      height,
      data: texels,
    } = mipmaps[mipmapFor(mipmaps[0].height / vertices[corner + SPREAD], mipmaps.length)];
    for (let i = 0, at = y * pixels.width + left; i < right - left; i++, at++) {
      const nearness = values[0] + steps[0] * i;
      if (nearness < depths[at]) continue;
      const depth = 1 / nearness;
      const s = (values[1] + steps[1] * i) * depth;
      const t = (values[2] + steps[2] * i) * depth;
      if (!repeats && (s < 0 || s >= 1 || t < 0 || t >= 1)) continue;
      const texel =
        4 * ((((t - Math.floor(t)) * height) | 0) * width + ((clamp(s, 0, 0.9999) * width) | 0));
      if ((texels[texel] | texels[texel + 1] | texels[texel + 2] | texels[texel + 3]) === 0)
        continue;
      const alpha = texels[texel + 3] * (1 / 255);
      const toGo = clamp(1 - (values[3] + steps[3] * i) * depth, 0, 1);
      const clear = toGo * toGo;
      const haze = (1 - clear) * alpha;
      const behind = words[at];
      words[at] = wordOf(
        byteOf(texels[texel] * red * clear + fogRed * haze + (behind & 255) * (1 - alpha)),
        byteOf(
          texels[texel + 1] * green * clear + fogGreen * haze + ((behind >> 8) & 255) * (1 - alpha),
        ),
        byteOf(
          texels[texel + 2] * blue * clear + fogBlue * haze + ((behind >> 16) & 255) * (1 - alpha),
        ),
      );
    }
  }
}

function byteOf(value: number): number {
  return Math.min(255, (value + 0.5) | 0);
}
