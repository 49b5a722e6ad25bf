import type { GlProgram } from 'pixi.js';
import type { VertexLayout } from './polygon-mesh';
import { program } from './program';
import type { Style } from './quality';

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
