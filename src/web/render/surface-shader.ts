import type { GlProgram } from 'pixi.js';
import { LIGHT_LOOKUP, PICTURE_LOOKUPS, type Lookup } from './lookups';
import type { VertexLayout } from './polygon-mesh';
import { program } from './program';

/** Features are compiled in or out, so that a tier pays only for what it draws. */
interface ShaderFeatures {
  readonly sampling: keyof typeof PICTURE_LOOKUPS;
  readonly pictureSize: number;
  /** Blended over what is behind it. */
  readonly overlay: boolean;
  /** Multiplied by the light map. */
  readonly lit: boolean;
  /** Lit by a torch at the eye as well. */
  readonly torch: boolean;
}

export const SURFACE_LAYOUT: VertexLayout = {
  /** x and y on screen, from -1 to 1; the depth; and the pixels that the picture spans. */
  aPlace: 4,
  /** The point of the picture, and the way into the fog from 0 to 1. */
  aPicture: 3,
  /** The tint, and the picture's layer. */
  aPaint: 4,
  /** The point of the light map's tile, in texels, and that tile's row of the atlas. */
  aLight: 3,
};

const vertex = (picture: Lookup): string => `
in vec4 aPlace;
in vec3 aPicture;
in vec4 aPaint;
in vec3 aLight;
uniform float uBrightness;
out vec3 vPicture;
flat out vec4 vPaint;
${picture.vertex}
#ifdef lit
${LIGHT_LOOKUP.vertex}
#endif
#ifdef torch
uniform vec3 uTorchScale;
out vec3 vFromTorch;
#endif

void main() {
  // With the depth as w, the GPU divides by it for each pixel, so pictures lie flat in perspective.
  gl_Position = vec4(aPlace.xy * aPlace.z, 0.0, aPlace.z);
  vPicture = vec3(aPicture.xy, 1.0 - aPicture.z);
  vPaint = vec4(aPaint.rgb * uBrightness, aPaint.a);
  preparePicture();
#ifdef lit
  prepareLight();
#endif
#ifdef torch
  vFromTorch = gl_Position.xyw * uTorchScale;
#endif
}`;

const fragment = (picture: Lookup): string => `
precision highp int;
uniform vec3 uFog;
in vec3 vPicture;
flat in vec4 vPaint;
out vec4 color;
${picture.fragment}
#ifdef lit
${LIGHT_LOOKUP.fragment}
#endif
#ifdef torch
uniform vec3 uTorch;
in vec3 vFromTorch;
#endif

// The order matters without a GPU: the light's long sum is worked while the picture is being fetched.
void main() {
  vec3 tint = vPaint.rgb;
#if defined(torch)
  tint *= lightMap() + uTorch / (1.0 + dot(vFromTorch, vFromTorch));
#elif defined(lit)
  tint *= lightMap();
#endif
  vec4 paint = picture();
#ifndef overlay
  paint.a = 1.0;
#endif
  float clearness = clamp(vPicture.z, 0.0, 1.0);
  clearness *= clearness;
  color = vec4(paint.rgb * (tint * clearness) + uFog * ((1.0 - clearness) * paint.a), paint.a);
}`;

export function surfaceProgram({ sampling, pictureSize, ...switches }: ShaderFeatures): GlProgram {
  const on = Object.entries(switches).flatMap(([name, isOn]) => (isOn ? name : []));
  const picture = PICTURE_LOOKUPS[sampling];
  return program(vertex(picture), fragment(picture), [`SIZE ${pictureSize}.0`, ...on]);
}
