import { ATLAS_ROWS, SQUARES_ACROSS } from '../../../engine/light/tiling';
import type { Lookup } from './lookups';

/** A square has the four texels round a point (see packSquare). Two of them fit in each product. */
export const BLEND_SQUARE = `
const float BLENDED = 1.0 / (255.0 * 128.0);

vec3 scaledSquare(uvec4 square, vec2 within, float scale) {
  ivec3 corners = ivec3(square.rgb);
  int share = int(within.x * 128.0);
  ivec3 rows = (corners & 0xff00ff) * (128 - share) + (corners >> 8 & 0xff00ff) * share;
  float lower = within.y * scale;
  // The lower row is in the high bits, beside which the upper one is too small to matter.
  return vec3(rows & 0xffff) * (scale - lower) + vec3(rows) * (lower * (1.0 / 65536.0));
}

vec3 blendSquare(uvec4 square, vec2 within) { return scaledSquare(square, within, BLENDED); }`;

/**
 * How the medium tier reads baked light. `lightMap()` gives 1 for BRIGHTEST, and a whole square wavers
 * as its first corner does. `toneCurve()` is three straight lines, which reach white at BRIGHTEST.
 * With two, the sharp bend would turn warm light green.
 */
export const LIGHT_LOOKUP: Lookup = {
  vertex: `
uniform vec2 uWavers;
out vec2 vLight;
flat out vec3 vLightRow;

void prepareLight() {
  vLight = aLight.xy;
  vLightRow = vec3((aLight.z + 0.5) / ${ATLAS_ROWS}.0, uWavers * vec2(1.0, 1.0 / 16.0) / (255.0 * 128.0));
}`,
  fragment: `${BLEND_SQUARE}
uniform highp usampler2D uLight;
in vec2 vLight;
flat in vec3 vLightRow;

vec3 lightMap() {
  const float ACROSS = ${SQUARES_ACROSS}.0;
  vec2 point = clamp(vLight, 0.0, ACROSS - 0.001);
  vec2 corner = floor(point);
  float place = (corner.x + 0.5) * (1.0 / (ACROSS * ACROSS)) + corner.y * (1.0 / ACROSS);
  uvec4 square = texture(uLight, vec2(place, vLightRow.x));
  float scale = BLENDED;
#ifdef flames
  scale += dot(vec2(ivec2(square.a) & ivec2(0xf, 0xf0)), vLightRow.yz);
#endif
  return scaledSquare(square, point - corner, scale);
}

vec3 toneCurve(vec3 shown) {
#ifdef bright
  shown = min(shown, min(0.27 + 0.57 * shown, 0.7 + 0.15 * shown));
#endif
  return shown;
}`,
};
