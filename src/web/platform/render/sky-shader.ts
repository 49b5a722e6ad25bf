import type { GlProgram } from 'pixi.js';
import { BLEND_SQUARE } from './light-lookup';
import { program, type VertexLayout } from './polygon-mesh';
import type { RenderMode } from './quality';

export const SKY_LAYOUT: VertexLayout = {
  aPlace: 2,
  /** How far the ray goes clockwise and up for each cell of depth; the heading, in turns; the fog. */
  aRay: 4,
};

const SKY_VERTEX = `
in vec2 aPlace;
in vec4 aRay;
out vec2 vRay;
flat out vec2 vView;

void main() {
  gl_Position = vec4(aPlace, 0.0, 1.0);
  vRay = aRay.xy;
  vView = vec2(aRay.z, (1.0 - aRay.w) * (1.0 - aRay.w));
}`;

const SKY_FRAGMENT = `
precision highp int;
uniform highp usampler2D uPanorama;
uniform vec3 uFog;
in vec2 vRay;
flat in vec2 vView;
out vec4 color;
${BLEND_SQUARE}

// Across in whole turns, and down from the zenith to the horizon at 1. The land goes on below that.
vec3 panoramaAt(vec2 place) {
  const vec2 TEXELS = vec2(WIDTH, HEIGHT);
  vec2 point = place * vec2(WIDTH, WIDTH / 4) - 0.5;
  vec2 square = floor(point);
  return blendSquare(texture(uPanorama, (square + 0.5) * (1.0 / TEXELS)), point - square);
}

// In quarter turns, to within a hundredth of a degree. Without a GPU, atan() itself is slow.
vec2 angleOf(vec2 opposite, vec2 adjacent, vec2 hypotenuse) {
  // The tangent of half the angle is never more than 1, so a short series will do.
  vec2 t = opposite / (adjacent + hypotenuse);
  vec2 squared = t * t;
  return t * (1.27224 + squared * (-0.40895 + squared * (0.18624 - squared * 0.04964)));
}

void main() {
  float level = sqrt(1.0 + vRay.x * vRay.x);
  float slope = vRay.y / level;
#if defined(missing)
  vec3 sky = uFog;
#elif defined(classic)
  vec3 sky = panoramaAt(vec2(0.0, 0.1));
#else
  vec2 angles = angleOf(vRay, vec2(1.0, level), vec2(level, sqrt(1.0 + dot(vRay, vRay))));
  vec3 sky = panoramaAt(vec2(vView.x + 0.25 * angles.x, 1.0 - angles.y));
#endif
  float clearness = min(0.6 + abs(slope) * 8.0, 1.0) * vView.y;
  color = vec4(mix(uFog, sky, clearness), 1.0);
}`;

/** While the panorama is missing, the sky is all fog. */
export function skyProgram(look: RenderMode['look'], panorama: HTMLImageElement | null): GlProgram {
  const size = [`WIDTH ${panorama?.width ?? 1}`, `HEIGHT ${panorama?.height ?? 1}`];
  return program(SKY_VERTEX, SKY_FRAGMENT, [panorama ? look : 'missing', ...size]);
}
