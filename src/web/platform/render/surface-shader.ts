import type { GlProgram } from 'pixi.js';
import { GLOW_LIGHT, type Lighting } from '../../../engine/light/lighting';
import { LIGHT_LOOKUP } from './light-lookup';
import { PICTURE_LOOKUPS, type Lookup } from './lookups';
import { program, type VertexLayout } from './polygon-mesh';

/** Features are compiled in or out, so that a tier pays only for what it draws. */
interface ShaderFeatures extends Partial<Lighting> {
  readonly sampling: keyof typeof PICTURE_LOOKUPS;
  readonly pictureSize: number;
  /** The cells along a side of a layer. */
  readonly pictureCells: number;
  /** Changes how pictures are read. */
  readonly adapt?: (lookup: Lookup) => Lookup;
  /** Blended over what is behind it. */
  readonly overlay: boolean;
  /** Multiplied by the light map. */
  readonly lit: boolean;
  /** Alpha is 1 less a picture's glow. */
  readonly glows: boolean;
  readonly variant?: SurfaceVariant;
}

/** A way of shading. Its vertex part defines `prepareVariant()`, and its fragment part `main()`. */
export interface SurfaceVariant extends Lookup {
  readonly light: Lookup;
  readonly switches: Readonly<Record<string, boolean>>;
}

export const SURFACE_LAYOUT: VertexLayout = {
  /** x and y on screen, from -1 to 1; the depth; and the pixels that the picture spans, or a heading. */
  aPlace: 4,
  /** The point of the picture, and the way into the fog from 0 to 1. */
  aPicture: 3,
  /** The tint, and the picture's layer. */
  aPaint: 4,
  /** The point of the light map's tile, in texels, and that tile's row of the atlas. */
  aLight: 3,
};

/** In cells: the depth buffer tells apart what is at least this far away. */
export const NEAREST_SORTED = 0.009;

/** How much shows through the fog, from the share of its depth that is still to go. */
const CLEARNESS = `
float clearnessAt(float toGo) {
  float share = clamp(toGo, 0.0, 1.0);
  return share * share;
}`;

const vertex = (picture: Lookup, variant: SurfaceVariant): string => `${CLEARNESS}
in vec4 aPlace;
in vec3 aPicture;
in vec4 aPaint;
in vec3 aLight;
uniform float uBrightness;
out vec3 vPicture;
flat out vec4 vPaint;
${picture.vertex}
#ifdef lit
${variant.light.vertex}
#endif
#ifdef torch
uniform vec3 uTorch;
uniform vec3 uTorchScale;
flat out vec3 vTorch;
out vec3 vFromTorch;
#endif
${variant.vertex}

void main() {
  // With the depth as w, the GPU divides by it for each pixel, so pictures lie flat in perspective.
  // Its z is for the depth buffer, and leaves out nothing that is nearer still.
  float z = max(aPlace.z - ${2 * NEAREST_SORTED}, -0.999 * aPlace.z);
  gl_Position = vec4(aPlace.xy * aPlace.z, z, aPlace.z);
  vPicture = vec3(aPicture.xy / CELLS, 1.0 - aPicture.z);
#ifdef overlay
  // An overlay lies in one cell, across which the fog's curve is all but straight.
  vPicture.z = clearnessAt(vPicture.z);
#endif
  vPaint = vec4(aPaint.rgb * uBrightness, aPaint.a);
  preparePicture();
  prepareVariant();
#ifdef lit
  prepareLight();
#endif
#ifdef torch
  vTorch = uTorch;
  vFromTorch = gl_Position.xyw * uTorchScale;
#endif
}`;

const fragment = (picture: Lookup, variant: SurfaceVariant): string => `
precision highp int;${CLEARNESS}
uniform vec3 uFog;
in vec3 vPicture;
flat in vec4 vPaint;
out vec4 color;
${picture.fragment}
#ifdef lit
${variant.light.fragment}
#endif
#ifdef torch
flat in vec3 vTorch;
in vec3 vFromTorch;
#endif
${variant.fragment}`;

/** Without a GPU the order is worth a fifth of the time: the light, the picture, and uniforms last. */
const PLAIN: SurfaceVariant = {
  light: LIGHT_LOOKUP,
  switches: {},
  vertex: 'void prepareVariant() {}',
  fragment: `
void main() {
  vec3 light = vec3(1.0);
#ifdef lit
  light = lightMap();
#endif
  vec4 paint = picture(vPicture.xy);
#ifdef torch
  light += vTorch * (1.0 / (1.0 + dot(vFromTorch, vFromTorch)));
#endif
#ifdef glows
  light = max(light, ${GLOW_LIGHT} * (1.0 - paint.a));
#endif
  vec3 shown = paint.rgb * vPaint.rgb * light;
#ifdef lit
  shown = toneCurve(shown);
#endif
#ifdef overlay
  float clearness = vPicture.z;
#else
  float clearness = clearnessAt(vPicture.z);
  paint.a = 1.0;
#endif
  color = vec4(shown * clearness + uFog * ((1.0 - clearness) * paint.a), paint.a);
}`,
};

export function surfaceProgram({
  sampling,
  pictureSize,
  pictureCells,
  adapt,
  variant = PLAIN,
  ...switches
}: ShaderFeatures): GlProgram {
  const on = Object.entries({ ...switches, ...variant.switches }).flatMap(([name, isOn]) =>
    isOn ? name : [],
  );
  const picture = adapt?.(PICTURE_LOOKUPS[sampling]) ?? PICTURE_LOOKUPS[sampling];
  return program(vertex(picture, variant), fragment(picture, variant), [
    `SIZE ${pictureSize}.0`,
    `CELLS ${pictureCells}.0`,
    ...on,
  ]);
}
