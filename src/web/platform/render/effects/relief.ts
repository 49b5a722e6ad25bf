import { PATTERN } from '../../../../engine/cast/compass';

/** In cells: from the lowest of a relief to the highest. */
const RELIEF_DEPTH = 0.036;

/**
 * How a material answers light on the high tier. Directions are in the map's axes, and like the
 * pictures' bytes, amounts of light are square roots.
 */
export const RELIEF = `
struct Surface {
  // Of the flat polygon: the way it faces, and the ways in which its picture's s and t grow.
  vec3 face;
  mat2x3 axes;
  vec3 toEye;
  // The point of the picture that is seen, and a pixel's width there, in cells.
  vec2 point;
  float pixel;
  // The mipmap that all reads of the relief share. It is a little sharper than a filter would choose.
  float level;
  // How the relief rises along s and t, and how high it is, with 0 for the face.
  vec2 slope;
  float height;
  // How far it stands above the relief round about.
  float prominence;
  float gloss;
};

// A polygon is flat, so the next pixels tell how it lies.
Surface flatSurface(vec3 fromEye, vec2 point) {
  vec3 right = dFdx(fromEye), up = dFdy(fromEye);
  vec2 pointRight = dFdx(point), pointUp = dFdy(point);
  vec3 face = normalize(cross(right, up));
  mat2x3 axes = mat2x3(cross(up, face), cross(face, right)) * transpose(mat2(pointRight, pointUp));
  // A picture that is stretched to nothing along an axis has no direction there.
  axes = mat2x3(axes[0] / (length(axes[0]) + 1e-18), axes[1] / (length(axes[1]) + 1e-18));
  float across = length(pointRight), down = length(pointUp);
  float level = log2(max(across, down) * (SIZE / CELLS) + 1e-6) - 0.7;
  return Surface(faceforward(face, fromEye, face), axes, -normalize(fromEye), point, sqrt(across * down), level, vec2(0.0), 0.0, 0.0, 0.0);
}

#ifdef relief
uniform mediump sampler2DArray uRelief;

// The height and the gloss, at some way from the point that is seen.
vec2 reliefAt(Surface surface, vec2 away, float level) {
  vec4 bytes = textureLod(uRelief, vec3((surface.point + away) / CELLS, vPaint.a), level);
  return vec2((bytes.r - 128.0 / 255.0) * ${RELIEF_DEPTH}, bytes.g);
}
#else
vec2 reliefAt(Surface surface, vec2 away, float level) { return vec2(0.0); }
#endif

vec2 reliefAt(Surface surface, vec2 away) { return reliefAt(surface, away, surface.level); }

float heightRoundAbout(Surface surface) {
  return reliefAt(surface, vec2(0.0), log2(max(0.05, 2.0 * surface.pixel) * SIZE / CELLS)).x;
}

void raiseRelief(inout Surface surface) {
  // Parallax: what stands out is seen a little further from the eye's foot than where it lies.
  float facing = dot(surface.toEye, surface.face);
  surface.point += surface.toEye * surface.axes * (reliefAt(surface, vec2(0.0)).x * facing / (0.3 + facing * facing));
  float apart = max(1.3 * CELLS / SIZE, 0.7 * surface.pixel);
  // Three points round the one that is seen give both the slope and the mean.
  vec2 above = reliefAt(surface, vec2(0.0, -0.5 * apart));
  vec2 left = reliefAt(surface, vec2(-0.5, 0.5) * apart);
  vec2 right = reliefAt(surface, vec2(0.5, 0.5) * apart);
  vec2 mean = 0.5 * above + 0.25 * (left + right);
  surface.slope = vec2(right.x - left.x, 0.5 * (left.x + right.x) - above.x) / apart;
  surface.height = mean.x;
  surface.prominence = mean.x - heightRoundAbout(surface);
  surface.gloss = mean.y;
}

vec3 normalOf(Surface surface) { return normalize(surface.face - surface.axes * surface.slope); }

// How much of a light the relief next to a point lets by.
float unshaded(Surface surface, vec3 toLight) {
  const float REACH = 0.016;
  float above = reliefAt(surface, toLight * surface.axes * REACH).x - surface.height;
  return 1.0 - 0.75 * smoothstep(0.0, 0.006, above - 0.6 * REACH * dot(toLight, surface.face));
}

// Baked light is what a flat polygon would get. This is how many times as much a slope gets.
float caught(Surface surface, vec3 normal, vec3 toLight) {
  float flatShare = max(dot(surface.face, toLight), 0.0);
  return (max(dot(normal, toLight), 0.0) + 0.12) / (flatShare + 0.12);
}

// Light from all round. It leans to the picture's top left, so that relief shows where no lamp does.
float caughtFromAllRound(Surface surface, vec3 normal) {
  float lean = 1.0 + dot(normal * surface.axes, vec2(-0.2, -0.6));
  return lean * lean;
}

// Less of any light finds its way into a hollow.
float openness(Surface surface) { return clamp(1.0 + 26.0 * surface.prominence, 0.7, 1.1); }

// What a glossy surface reflects of a room that is bright above and dark below, for each unit of light.
float sheen(Surface surface, vec3 normal) {
  float overhead = smoothstep(-0.05, 0.7, reflect(-surface.toEye, normal).z);
  return surface.gloss * surface.gloss * fresnel(dot(normal, surface.toEye), 0.08) * (0.04 + 0.5 * overhead);
}

// A Blinn-Phong highlight, for each unit of light.
float highlight(Surface surface, vec3 normal, vec3 toLight) {
  vec3 halfway = normalize(toLight + surface.toEye);
  float sharpness = exp2(2.5 + 6.0 * surface.gloss);
  float glancing = clamp(1.0 - dot(halfway, toLight), 0.0, 1.0);
  glancing *= (glancing * glancing) * (glancing * glancing);
  float strength = surface.gloss * (0.07 + 0.5 * glancing) * (sharpness + 8.0) / 8.0;
  return strength * pow(max(dot(normal, halfway), 0.001), sharpness);
}

// Two numbers from 0 to 255.
vec2 randomAt(ivec2 corner, int period) {
  uvec2 wrapped = uvec2(corner & (period - 1));
  uint bits = (wrapped.x + uint(period) * (wrapped.y + 1u)) * 0x9e3779b1u;
  bits = (bits ^ bits >> 15) * 0x85ebca6bu;
  return vec2(ivec2(bits >> 24, bits >> 16 & 255u));
}

vec2 noise(vec2 point, int period) {
  point *= float(period) / ${PATTERN}.0;
  vec2 whole = floor(point), far = point - whole;
  ivec2 corner = ivec2(whole);
  far *= far * (3.0 - 2.0 * far);
  vec2 upper = mix(randomAt(corner, period), randomAt(corner + ivec2(1, 0), period), far.x);
  vec2 lower = mix(randomAt(corner + ivec2(0, 1), period), randomAt(corner + 1, period), far.x);
  return mix(upper, lower, far.y) * (1.0 / 127.5) - 1.0;
}

// Slopes finer than a picture's texels, which keep a matt surface crisp from close by.
vec2 grain(Surface surface) {
  float showing = max(1.0 - 260.0 * surface.pixel, 0.0) * max(1.0 - 1.8 * surface.gloss, 0.0);
  return 0.17 * showing * noise(mat2(1.0, 0.5, -0.5, 1.0) * surface.point, 4096);
}

// Broad patches, lighter or darker and warmer or cooler, which hide that a picture repeats.
vec3 weathering(vec2 point) {
  vec2 patches = 0.6 * noise(point + 0.37, 8) + 0.4 * noise(point + 0.21, 32);
  return 1.0 + 0.13 * patches.x + vec3(0.04, 0.0, -0.05) * patches.y;
}`;
