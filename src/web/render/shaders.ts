import { GlProgram } from 'pixi.js';
import type { VertexLayout } from './polygon-mesh';
import type { Style } from './quality';

/** Features are compiled in or out, so that a tier pays only for what it draws. */
export interface ShaderFeatures {
  /** Flat colours in place of pictures. */
  readonly classic: boolean;
  /** Blended over what is behind it. */
  readonly overlay: boolean;
  /** Keeps texels square but smooths their edges. Needs linear filtering. */
  readonly crispTexels: boolean;
  /** Multiplied by the light map. */
  readonly lit: boolean;
  /** Lit by a torch at the eye as well. */
  readonly torch: boolean;
}

export const SURFACE_LAYOUT: VertexLayout = {
  /** x and y on screen, from -1 to 1, and the depth. */
  aPlace: 3,
  /** The point of the picture, and the way into the fog from 0 to 1. */
  aPicture: 3,
  /** The tint, and the picture's layer. */
  aPaint: 4,
  /** The point of the light map. */
  aLight: 2,
};

const SURFACE_VERTEX = `
in vec3 aPlace;
in vec3 aPicture;
in vec4 aPaint;
uniform float uBrightness;
out vec3 vPicture;
flat out vec4 vPaint;
in vec2 aLight;
#ifdef lit
out vec2 vLight;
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
#ifdef lit
  vLight = aLight;
#endif
#ifdef torch
  vFromTorch = gl_Position.xyw * uTorchScale;
#endif
}`;

const SURFACE_FRAGMENT = `
uniform mediump sampler2DArray uPictures;
uniform vec3 uFog;
in vec3 vPicture;
flat in vec4 vPaint;
out vec4 color;
#ifdef lit
uniform mediump sampler2D uLight;
in vec2 vLight;
#endif
#ifdef torch
uniform vec3 uTorch;
in vec3 vFromTorch;
#endif

vec4 picture() {
#if defined(classic) && defined(overlay)
  if (vPaint.a >= 0.0) return vec4(0.3);
  float radius = length(vPicture.xy - 0.5);
  return vec4(clamp((0.5 - radius) / fwidth(radius), 0.0, 1.0));
#elif defined(classic)
  return vec4(1.0);
#elif defined(crispTexels)
  float size = float(textureSize(uPictures, 0).x);
  vec2 texel = vPicture.xy * size;
  vec2 seam = floor(texel + 0.5);
  texel = seam + clamp((texel - seam) / clamp(fwidth(texel), 0.4, 1.0), -0.5, 0.5);
  return textureGrad(uPictures, vec3(texel / size, vPaint.a), dFdx(vPicture.xy), dFdy(vPicture.xy));
#else
  return texture(uPictures, vec3(vPicture.xy, vPaint.a));
#endif
}

void main() {
  vec4 paint = picture();
#ifdef lit
  vec3 light = texture(uLight, vLight).rgb;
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

export function surfaceProgram(features: ShaderFeatures): GlProgram {
  const switches = Object.entries(features).filter(([, on]) => on);
  return program(
    SURFACE_VERTEX,
    SURFACE_FRAGMENT,
    switches.map(([name]) => name),
  );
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
