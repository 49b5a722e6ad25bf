/** The medium tier's shaders in TypeScript, with still water and steady flames. A browser test holds the two alike. */
import type { Lens } from '../../cast/camera';
import { ATLAS_WIDTH, SQUARES_ACROSS } from '../../light/atlas';
import { TORCH_BRIGHTNESS, TORCH_REACH } from '../../light/falloff';
import { BRIGHTEST, GLOW_LIGHT } from '../../light/light';
import { clamp } from '../../math/units';
import type { Scenery } from '../../world/world';
import type { Layer } from './layers';
import type { Pixels } from './pixels';
import type { Shader } from './raster';

/** The numbers of a corner, as `PolygonWriter` writes them. */
const [DEPTH, SPREAD, S, T, HAZE, RED, GREEN, BLUE, LAYER, LIGHT_U, LIGHT_V, LIGHT_ROW] = [
  2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
];
export const SURFACE_STRIDE = 14;
export const SKY_STRIDE = 6;

/** What a frame is drawn on. `nearness` is 1 over the depth of the nearest facet, or 0. */
export interface Target {
  readonly pixels: Pixels;
  readonly nearness: Float32Array;
  readonly lens: Lens;
  readonly scenery: Scenery;
}

function partsOf(color: number, scale = 1): number[] {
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
function varyInPerspective(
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

/** Opaque surfaces and facets: picture times light, then fog. Only facets write their depth. */
export function surfaceShader(
  { pixels, nearness: depths, lens, scenery }: Target,
  layers: readonly Layer[],
  squares: Uint32Array,
  { isBright, writesDepth }: { isBright: boolean; writesDepth: boolean },
): Shader {
  const { data, width, height } = pixels;
  const [fogRed, fogGreen, fogBlue] = partsOf(scenery.fogColor);
  const [torchRed, torchGreen, torchBlue] = partsOf(
    scenery.torch ?? 0,
    TORCH_BRIGHTNESS / BRIGHTEST / 255,
  );
  const [knee, slope] = isBright ? [0.56 * 255, 0.22] : [0, 1];
  let polygon = { vertices: new Float32Array() as Float32Array, corner: 0 };
  return {
    varyings: 6,
    vary: varyInPerspective,
    begin: (vertices, corner) => void (polygon = { vertices, corner }),
    shade(y, left, right, values, steps) {
      const { vertices, corner } = polygon;
      const { mipmaps, cells, glow } = layers[vertices[corner + LAYER]];
      const [red, green, blue] = [
        vertices[corner + RED],
        vertices[corner + GREEN],
        vertices[corner + BLUE],
      ];
      const texelsAtOne = mipmaps[0].width / cells / vertices[corner + SPREAD];
      const lightRow = 4 * ATLAS_WIDTH * vertices[corner + LIGHT_ROW];
      const [least, perCell] = [GLOW_LIGHT * glow, 1 / cells];
      const up = (y + 0.5 - height / 2) / lens.focal;
      for (let x = left, i = 0; x < right; x++, i++) {
        const nearness = values[0] + steps[0] * i;
        const at = y * width + x;
        if (nearness <= depths[at]) continue;
        if (writesDepth) depths[at] = nearness;
        const depth = 1 / nearness;

        const picture = mipmaps[mipmapFor(texelsAtOne * depth * depth, mipmaps.length)];
        const s = (values[1] + steps[1] * i) * depth * perCell;
        const t = (values[2] + steps[2] * i) * depth * perCell;
        const texel =
          4 *
          ((((t - Math.floor(t)) * picture.height) | 0) * picture.width +
            (((s - Math.floor(s)) * picture.width) | 0));

        const u = clamp((values[4] + steps[4] * i) * depth, 0, SQUARES_ACROSS - 0.001);
        const v = clamp((values[5] + steps[5] * i) * depth, 0, SQUARES_ACROSS - 0.001);
        const square = lightRow + 4 * ((v | 0) * SQUARES_ACROSS + (u | 0));
        const [across, down] = [u - (u | 0), v - (v | 0)];
        const aside = (x + 0.5 - width / 2) / lens.focal;
        const torch =
          1 / (1 + (depth * depth * (1 + aside * aside + up * up)) / (TORCH_REACH * TORCH_REACH));

        const r =
          picture.data[texel] *
          red *
          Math.max(least, blend(squares[square], across, down) + torchRed * torch);
        const g =
          picture.data[texel + 1] *
          green *
          Math.max(least, blend(squares[square + 1], across, down) + torchGreen * torch);
        const b =
          picture.data[texel + 2] *
          blue *
          Math.max(least, blend(squares[square + 2], across, down) + torchBlue * torch);
        const toGo = clamp(1 - (values[3] + steps[3] * i) * depth, 0, 1);
        const clear = toGo * toGo;
        data[4 * at] = fogRed + (Math.min(r, knee + slope * r) - fogRed) * clear;
        data[4 * at + 1] = fogGreen + (Math.min(g, knee + slope * g) - fogGreen) * clear;
        data[4 * at + 2] = fogBlue + (Math.min(b, knee + slope * b) - fogBlue) * clear;
      }
    },
  };
}

/** Sprites and panes, which are lit as wholes and blended over what is behind them. */
export function overlayShader(
  { pixels, nearness: depths, scenery }: Target,
  layers: readonly Layer[],
): Shader {
  const { data, width } = pixels;
  const fog = partsOf(scenery.fogColor);
  let polygon = { vertices: new Float32Array() as Float32Array, corner: 0 };
  return {
    varyings: 6,
    vary: varyInPerspective,
    begin: (vertices, corner) => void (polygon = { vertices, corner }),
    shade(y, left, right, values, steps) {
      const { vertices, corner } = polygon;
      const { mipmaps, repeats } = layers[vertices[corner + LAYER]];
      const picture =
        mipmaps[mipmapFor(mipmaps[0].height / vertices[corner + SPREAD], mipmaps.length)];
      for (let x = left, i = 0; x < right; x++, i++) {
        const nearness = values[0] + steps[0] * i;
        const at = y * width + x;
        const s = (values[1] + steps[1] * i) / nearness;
        const t = (values[2] + steps[2] * i) / nearness;
        if (nearness < depths[at] || (!repeats && (s < 0 || s >= 1 || t < 0 || t >= 1))) continue;
        const texel =
          4 *
          ((((t - Math.floor(t)) * picture.height) | 0) * picture.width +
            ((clamp(s, 0, 0.9999) * picture.width) | 0));
        const alpha = picture.data[texel + 3] / 255;
        const clear = clamp(1 - (values[3] + steps[3] * i) / nearness, 0, 1) ** 2;
        for (let part = 0; part < 3; part++) {
          const shown = picture.data[texel + part] * vertices[corner + RED + part];
          data[4 * at + part] =
            shown * clear + fog[part] * (1 - clear) * alpha + data[4 * at + part] * (1 - alpha);
        }
      }
    },
  };
}

/** The panorama, which fades into the fog at the horizon. */
export function skyShader({ pixels: { data, width }, scenery }: Target, panorama: Pixels): Shader {
  const fog = partsOf(scenery.fogColor);
  let [heading, clearness] = [0, 1];
  return {
    varyings: 2,
    vary(vertices, corner, into, at) {
      into[at] = vertices[corner + 2];
      into[at + 1] = vertices[corner + 3];
    },
    begin(vertices, corner) {
      heading = vertices[corner + 4];
      clearness = (1 - vertices[corner + 5]) ** 2;
    },
    shade(y, left, right, values, steps) {
      for (let x = left, i = 0; x < right; x++, i++) {
        const aside = values[0] + steps[0] * i;
        const rise = (values[1] + steps[1] * i) / Math.sqrt(1 + aside * aside);
        const turns = heading + Math.atan(aside) / (2 * Math.PI);
        const u = (turns - Math.floor(turns) + 1) * panorama.width - 0.5;
        const v = clamp(
          (1 - Math.atan(rise) / (Math.PI / 2)) * panorama.height - 0.5,
          0,
          panorama.height - 1.001,
        );
        const [across, down] = [u - (u | 0), v - (v | 0)];
        const west = 4 * ((v | 0) * panorama.width + ((u | 0) % panorama.width));
        const east = 4 * ((v | 0) * panorama.width + (((u | 0) + 1) % panorama.width));
        const clear = clamp(rise * 14, 0, 1) * clearness;
        for (let part = 0, below = 4 * panorama.width; part < 3; part++) {
          const upper =
            panorama.data[west + part] * (1 - across) + panorama.data[east + part] * across;
          const lower =
            panorama.data[west + below + part] * (1 - across) +
            panorama.data[east + below + part] * across;
          data[4 * (y * width + x) + part] =
            fog[part] + (upper + (lower - upper) * down - fog[part]) * clear;
        }
      }
    },
  };
}
