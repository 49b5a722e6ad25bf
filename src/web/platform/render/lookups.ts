/*
 * How the surface shader reads pictures. A point runs from 0 to 1 across a layer, which covers CELLS cells
 * each way. A lookup has a part for each vertex and a part for each
 * pixel. Without a GPU, fetching a whole number is far quicker than any filter, so only the high tier's
 * pictures use the GPU's own filters. The rest are taken apart and blended here.
 */
export interface Lookup {
  readonly vertex: string;
  readonly fragment: string;
}

/** The classic look has flat colours. Its overlays are panes, or round dots if their layer is -1. */
const CLASSIC: Lookup = {
  vertex: `void preparePicture() {}`,
  fragment: `
vec4 picture(vec2 point) {
#ifdef overlay
  if (vPaint.a >= 0.0) return vec4(0.3);
  float radius = length(point - 0.5);
  return vec4(clamp((0.5 - radius) / fwidth(radius), 0.0, 1.0));
#else
  return vec4(1.0);
#endif
}`,
};

/** Each colour is left where it lies in its number, and the tint is scaled to match. */
const SCALE_TINT = `vPaint.rgb /= vec3(0xff, 0xff00, 0xff0000);`;
const TEXEL = `
uniform highp usampler2DArray uPictures;

vec4 texel(vec2 point) {
  int bytes = int(texture(uPictures, vec3(point, vPaint.a)).r);
  return vec4(ivec3(bytes) & ivec3(0xff, 0xff00, 0xff0000), float(bytes >> 24 & 0xff) * (1.0 / 255.0));
}`;

const LOW: Lookup = {
  vertex: `void preparePicture() { ${SCALE_TINT} }`,
  fragment: `${TEXEL}
vec4 picture(vec2 point) { return texel(point); }`,
};

/**
 * From a point of a picture to one of the copy (see PictureFrame) whose texels are about a pixel apart.
 * A hair is left at each side, so that rounding does not read the next copy.
 */
const IN_COPY = `
vec2 inCopy(float across, float down, float pixelsATexel) {
  const float HAIR = 1.0 / 8192.0;
  // A float's exponent alone is a power of two.
  float scale = intBitsToFloat(floatBitsToInt(clamp(pixelsATexel, 1.0 / SIZE, 1.0)) & 0x7f800000);
  return vec2(0.5 + HAIR + across * (0.5 - 2.0 * HAIR), down) * scale;
}`;

/** An overlay is small and never repeats across, so one copy does for it. A surface picks one for each pixel. */
const MEDIUM: Lookup = {
  vertex: `
#ifdef overlay
${IN_COPY}
void preparePicture() {
  ${SCALE_TINT}
  vPicture.xy = inCopy(clamp(aPicture.x, 0.0, 1.0), aPicture.y, aPlace.w / SIZE);
}
#else
flat out float vSpread;
void preparePicture() { ${SCALE_TINT} vSpread = aPlace.w * (CELLS / SIZE); }
#endif`,
  fragment: `${TEXEL}
#ifdef overlay
vec4 picture(vec2 point) { return texel(point); }
#else
${IN_COPY}
flat in float vSpread;
vec4 picture(vec2 point) {
  return texel(inCopy(fract(point.x), point.y, vSpread * gl_FragCoord.w * gl_FragCoord.w));
}
#endif`,
};

const HIGH: Lookup = {
  vertex: `void preparePicture() {}`,
  fragment: `
uniform mediump sampler2DArray uPictures;

vec4 picture(vec2 point) { return texture(uPictures, vec3(point, vPaint.a)); }`,
};

export const PICTURE_LOOKUPS = { classic: CLASSIC, low: LOW, medium: MEDIUM, high: HIGH };
