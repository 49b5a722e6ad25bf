import { ATLAS_ROWS, SQUARES_ACROSS } from '../../../engine/light/atlas';
import type { Lookup } from './lookups';

/** A square has the four texels round a point (see packSquare). Two of them fit in each product. */
export const BLEND_SQUARE = `
vec3 blendSquare(uvec4 square, vec2 within) {
  ivec3 corners = ivec3(square.rgb);
  ivec2 share = ivec2(within * 128.0);
  ivec3 rows = (corners & 0xff00ff) * (128 - share.x) + (corners >> 8 & 0xff00ff) * share.x;
  return vec3((rows & 0xffff) * (128 - share.y) + (rows >> 16) * share.y) * (1.0 / (255.0 * 128.0 * 128.0));
}`;

export const LIGHT_LOOKUP: Lookup = {
  vertex: `
out vec2 vLight;
flat out float vLightRow;

void prepareLight() {
  vLight = aLight.xy;
  vLightRow = (aLight.z + 0.5) / ${ATLAS_ROWS}.0;
}`,
  fragment: `${BLEND_SQUARE}
uniform highp usampler2D uLight;
in vec2 vLight;
flat in float vLightRow;

vec3 lightMap() {
  const float ACROSS = ${SQUARES_ACROSS}.0;
  vec2 point = clamp(vLight, 0.0, ACROSS - 0.001);
  vec2 square = floor(point);
  float place = (square.x + 0.5) * (1.0 / (ACROSS * ACROSS)) + square.y * (1.0 / ACROSS);
  return blendSquare(texture(uLight, vec2(place, vLightRow)), point - square);
}`,
};
