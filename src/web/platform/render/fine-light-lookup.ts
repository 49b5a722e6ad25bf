import { ATLAS_ROWS, SQUARES_ACROSS, TILE_SIDE, TILE_TEXELS } from '../../../engine/light/tiling';
import type { Lookup } from './lookups';

/**
 * How the high tier reads baked light. `lightMap()` gives 1 for BRIGHTEST. `lightWay()` points to the
 * light, in the map's axes, and its length is the share of the light that comes from there.
 * `toneCurve()` leaves darks and middle tones as they are, and bends what is brighter towards white.
 */
export const FINE_LIGHT_LOOKUP: Lookup = {
  vertex: `
uniform vec2 uWavers;
centroid out vec2 vLight;
flat out vec3 vLightRow;

void prepareLight() {
  vLight = aLight.xy;
  vLightRow = vec3(aLight.z, uWavers);
}`,
  fragment: `
uniform highp usampler2D uLight;
uniform mediump sampler2D uLightWays;
centroid in vec2 vLight;
flat in vec3 vLightRow;

vec2 lightPoint() { return clamp(vLight, 0.0, ${SQUARES_ACROSS}.0 - 0.001); }

vec4 cornersOf(int four, int mask) { return vec4(ivec4(four, four >> 8, four >> 16, four >> 24) & mask); }

vec3 lightMap() {
  vec2 point = lightPoint();
  ivec4 square = ivec4(texelFetch(uLight, ivec2(int(point.x) + int(point.y) * ${SQUARES_ACROSS}, vLightRow.x + 0.5), 0));
  vec2 far = fract(point);
  vec4 weights = vec4(1.0 - far.x, far.x, 1.0 - far.x, far.x) * vec4(1.0 - far.yy, far.yy);
  vec3 light = weights * mat3x4(cornersOf(square.r, 255), cornersOf(square.g, 255), cornersOf(square.b, 255));
  vec2 wavers = weights * mat2x4(cornersOf(square.a, 15), cornersOf(square.a >> 4, 15));
  return light * ((1.0 + dot(wavers, vLightRow.yz)) / 255.0);
}

vec3 lightWay() {
  const vec2 TEXEL = 1.0 / vec2(${TILE_TEXELS}, ${ATLAS_ROWS});
  vec2 point = lightPoint();
  vec2 above = vec2(point.x + floor(point.y) * ${TILE_SIDE}.0, vLightRow.x) + 0.5;
  vec2 below = above + vec2(${TILE_SIDE}, 0);
  vec4 way = mix(texture(uLightWays, above * TEXEL), texture(uLightWays, below * TEXEL), fract(point.y));
  return way.xyz * (255.0 / 127.0) - 128.0 / 127.0;
}

vec3 toneCurve(vec3 shown) {
  const float KNEE = 0.55;
  vec3 over = max(shown - KNEE, 0.0);
  return shown - over + (1.0 - KNEE) * (1.0 - exp(over * (-1.0 / (1.0 - KNEE))));
}`,
};
