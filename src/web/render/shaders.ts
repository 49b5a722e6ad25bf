import { GlProgram } from 'pixi.js';
import { ATLAS_ROWS, SQUARES_ACROSS } from '../../engine/view/light/atlas';
import type { VertexLayout } from './polygon-mesh';
import type { Quality, Style } from './quality';

/** Features are compiled in or out, so that a tier pays only for what it draws. */
export interface ShaderFeatures {
  /** How pictures are read. The classic look has flat colours in their place. */
  readonly sampling: Quality | 'classic';
  readonly pictureSize: number;
  /** Blended over what is behind it. */
  readonly overlay: boolean;
  /** Multiplied by the light map. */
  readonly lit: boolean;
  /** Lit by a torch at the eye as well. */
  readonly torch: boolean;
}

export const SURFACE_LAYOUT: VertexLayout = {
  /** x and y on screen, from -1 to 1; the depth; and the pixels that the picture spans at depth 1. */
  aPlace: 4,
  /** The point of the picture, and the way into the fog from 0 to 1. */
  aPicture: 3,
  /** The tint, and the picture's layer. */
  aPaint: 4,
  /** The point of the light map's tile, in texels, and that tile's row of the atlas. */
  aLight: 3,
};

const SURFACE_VERTEX = `
in vec4 aPlace;
in vec3 aPicture;
in vec4 aPaint;
uniform float uBrightness;
out vec3 vPicture;
flat out vec4 vPaint;
in vec3 aLight;
#ifdef medium
flat out float vSpread;
#endif
#ifdef lit
out vec2 vLight;
flat out float vLightRow;
#endif
#ifdef torch
uniform vec3 uTorchScale;
out vec3 vFromTorch;
#endif

void main() {
  // With the depth as w, the GPU divides by it for each pixel, so pictures lie flat in perspective.
  gl_Position = vec4(aPlace.xy * aPlace.z, 0.0, aPlace.z);
  vPicture = aPicture;
  vPaint = vec4(aPaint.rgb * uBrightness, aPaint.a);
#if defined(low) || defined(medium)
  vPaint.rgb /= vec3(0xff, 0xff00, 0xff0000);
#endif
#ifdef medium
  vSpread = aPlace.w;
#endif
#ifdef lit
  vLight = aLight.xy;
  vLightRow = (aLight.z + 0.5) / ${ATLAS_ROWS}.0;
#endif
#ifdef torch
  vFromTorch = gl_Position.xyw * uTorchScale;
#endif
}`;

const SURFACE_FRAGMENT = `
precision highp int;
uniform vec3 uFog;
in vec3 vPicture;
flat in vec4 vPaint;
out vec4 color;
#ifdef medium
flat in float vSpread;
#endif
#ifdef lit
uniform highp usampler2D uLight;
in vec2 vLight;
flat in float vLightRow;

vec3 lightMap() {
  const float ACROSS = ${SQUARES_ACROSS}.0;
  vec2 point = clamp(vLight, 0.0, ACROSS - 0.001);
  vec2 square = floor(point);
  vec2 share = point - square;
  float place = (square.x + square.y * ACROSS + 0.5) * (1.0 / (ACROSS * ACROSS));
  ivec3 corners = ivec3(texture(uLight, vec2(place, vLightRow)).rgb);
  vec3 upper = mix(vec3(corners & 0xff), vec3(corners >> 8 & 0xff), share.x);
  vec3 lower = mix(vec3(corners >> 16 & 0xff), vec3(corners >> 24 & 0xff), share.x);
  return mix(upper, lower, share.y) * (1.0 / 255.0);
}
#endif
#ifdef torch
uniform vec3 uTorch;
in vec3 vFromTorch;
#endif

#if defined(classic)
vec4 picture() {
#ifdef overlay
  if (vPaint.a >= 0.0) return vec4(0.3);
  float radius = length(vPicture.xy - 0.5);
  return vec4(clamp((0.5 - radius) / fwidth(radius), 0.0, 1.0));
#else
  return vec4(1.0);
#endif
}

#elif defined(high)
uniform mediump sampler2DArray uPictures;

vec4 picture() {
#ifdef overlay
  return texture(uPictures, vec3(vPicture.xy, vPaint.a));
#else
  // Texels stay square, but their edges are smoothed.
  vec2 texel = vPicture.xy * SIZE;
  vec2 seam = floor(texel + 0.5);
  texel = seam + clamp((texel - seam) / clamp(fwidth(texel), 0.4, 1.0), -0.5, 0.5);
  return textureGrad(uPictures, vec3(texel / SIZE, vPaint.a), dFdx(vPicture.xy), dFdy(vPicture.xy));
#endif
}

#else
uniform highp usampler2DArray uPictures;

vec4 picture() {
  vec2 point = vPicture.xy;
#ifdef medium
  // Take the copy whose texels are about a pixel apart. A float's exponent alone is a power of two.
  float pixels = clamp(vSpread * gl_FragCoord.w * gl_FragCoord.w, 1.0, SIZE);
  float side = intBitsToFloat(floatBitsToInt(pixels) & 0x7f800000);
  vec2 corner = vec2(SIZE, side) * step(side, 0.75 * SIZE) + 0.5;
  point = (corner + floor(fract(point) * side)) * (1.0 / vec2(1.5 * SIZE, SIZE));
#endif
  int bytes = int(texture(uPictures, vec3(point, vPaint.a)).r);
  // Each colour is left where it lies in the number. The tint has been scaled to match.
  return vec4(ivec3(bytes) & ivec3(0xff, 0xff00, 0xff0000), float(bytes >> 24 & 0xff) * (1.0 / 255.0));
}
#endif

void main() {
  vec4 paint = picture();
#ifdef lit
  vec3 light = lightMap();
#ifdef torch
  light += uTorch / (1.0 + dot(vFromTorch, vFromTorch));
#endif
  paint.rgb *= light;
#endif
  float clearness = clamp(1.0 - vPicture.z, 0.0, 1.0);
  clearness *= clearness;
#ifdef overlay
  color = vec4(mix(uFog * paint.a, paint.rgb * vPaint.rgb, clearness), paint.a);
#else
  color = vec4(mix(uFog, paint.rgb * vPaint.rgb, clearness), 1.0);
#endif
}`;

export function surfaceProgram({ sampling, pictureSize, ...switches }: ShaderFeatures): GlProgram {
  const on = Object.entries(switches).flatMap(([name, isOn]) => (isOn ? name : []));
  return program(SURFACE_VERTEX, SURFACE_FRAGMENT, [sampling, `SIZE ${pictureSize}.0`, ...on]);
}

export const SKY_LAYOUT: VertexLayout = {
  aPlace: 2,
  /** The ray's east, south and up parts, and the way into the fog. */
  aRay: 4,
};

const SKY_VERTEX = `
in vec2 aPlace;
in vec4 aRay;
out vec4 vRay;

void main() {
  gl_Position = vec4(aPlace, 0.0, 1.0);
  vRay = aRay;
}`;

const SKY_FRAGMENT = `
uniform mediump sampler2D uPanorama;
uniform vec3 uFog;
in vec4 vRay;
out vec4 color;

const float QUARTER_TURN = 1.5707963;

void main() {
  float slope = vRay.z * inversesqrt(dot(vRay.xy, vRay.xy));
#if defined(missing)
  vec3 sky = uFog;
#elif defined(classic)
  vec3 sky = textureLod(uPanorama, vec2(0.0, 0.1), 0.0).rgb;
#else
  vec2 angles = vec2(atan(vRay.x, -vRay.y) / 4.0, -atan(slope)) / QUARTER_TURN;
  vec3 sky = textureLod(uPanorama, vec2(angles.x, min(1.0 + angles.y, 0.995)), 0.0).rgb;
#endif
  float clearness = clamp(slope * 14.0, 0.0, 1.0) * (1.0 - vRay.w) * (1.0 - vRay.w);
  color = vec4(mix(uFog, sky, clearness), 1.0);
}`;

/** While the panorama is missing, the sky is all fog. */
export function skyProgram(look: Style['look'] | 'missing'): GlProgram {
  return program(SKY_VERTEX, SKY_FRAGMENT, [look]);
}

function program(vertex: string, fragment: string, switches: readonly string[]): GlProgram {
  const header = ['#version 300 es', ...switches.map((name) => `#define ${name}`)].join('\n');
  return GlProgram.from({
    vertex: header + vertex,
    fragment: header + fragment,
    preferredFragmentPrecision: 'highp',
  });
}
