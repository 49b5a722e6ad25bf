import type { GlProgram } from 'pixi.js';
import type { VertexLayout } from './polygon-mesh';
import { program } from './program';
import type { Style } from './quality';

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
uniform mediump sampler2D uPanorama;
uniform vec3 uFog;
in vec2 vRay;
flat in vec2 vView;
out vec4 color;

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
  vec3 sky = texture(uPanorama, vec2(0.0, 0.1)).rgb;
#else
  vec2 angles = angleOf(vRay, vec2(1.0, level), vec2(level, sqrt(1.0 + dot(vRay, vRay))));
  vec3 sky = texture(uPanorama, vec2(vView.x + 0.25 * angles.x, min(1.0 - angles.y, 0.995))).rgb;
#endif
  float clearness = clamp(slope * 14.0, 0.0, 1.0) * vView.y;
  color = vec4(mix(uFog, sky, clearness), 1.0);
}`;

/** While the panorama is missing, the sky is all fog. */
export function skyProgram(look: Style['look'] | 'missing'): GlProgram {
  return program(SKY_VERTEX, SKY_FRAGMENT, [look]);
}
