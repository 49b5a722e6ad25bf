import { BRIGHTEST, GLOW_LIGHT } from '../../../../engine/light/lighting';
import { FINE_LIGHT_LOOKUP } from '../fine-light-lookup';
import { LIGHT_LOOKUP } from '../light-lookup';
import { MIRRORED } from '../../../../engine/paint/polygon-writer';
import type { SurfaceVariant } from '../surface-shader';
import { RELIEF } from './relief';
import { WATER } from './water';

const VERTEX = `
// How far a ray goes right and up at the screen's edges, and how far up at its middle.
uniform vec3 uLens;
out vec3 vFromEye;
out vec2 vOnScreen;
#ifdef fine
uniform mediump sampler2D uKinds;
flat out vec2 vKind;
#endif

void prepareVariant() {
  vOnScreen = gl_Position.xy;
  vFromEye = vec3(aPlace.x * uLens.x, -1.0, aPlace.y * uLens.y + uLens.z) * aPlace.z;
#ifdef fine
  if (aPlace.w > ${MIRRORED / 2}) vFromEye.x = -vFromEye.x;
  vFromEye.xy = mat2(cos(aPlace.w), sin(aPlace.w), -sin(aPlace.w), cos(aPlace.w)) * vFromEye.xy;
  vKind = texelFetch(uKinds, ivec2(aPaint.a, 0), 0).rg;
#endif
}`;

const COMMON = `${WATER}
in vec3 vFromEye;
in vec2 vOnScreen;

vec3 torchlight() {
#ifdef torch
  return vTorch / (1.0 + dot(vFromTorch, vFromTorch));
#else
  return vec3(0.0);
#endif
}

// Schlick's curve, made gentler: a floor reflects more, the lower it is looked along.
float fresnel(float facing, float straightOn) {
  float glancing = 1.0 - clamp(facing, 0.0, 1.0);
  return mix(straightOn, 1.0, glancing * glancing * glancing);
}

#ifdef reflects
uniform mediump sampler2D uReflection;
// The way that the eye faces, along a floor's s and t.
uniform vec2 uForward;

// Where the reflected view shows what this pixel reflects. That view is upside down.
vec2 reflectedPlace(vec2 slope) {
  vec2 tilt = vec2(-0.3 * dot(slope, vec2(-uForward.y, uForward.x)), dot(slope, uForward));
  return 0.5 + vec2(0.5, -0.5) * vOnScreen * gl_FragCoord.w + tilt * (gl_FragCoord.w / (1.0 + 1.6 * gl_FragCoord.w));
}

// The reflected view is clear where no floor reflects, and there the floor keeps its own colour.
vec3 withReflection(vec3 own, vec4 bent, float share, bool isWater) {
  vec4 reflected = bent;
  // By the water's edge, a wave may have bent the look off the water.
  if (bent.a < 0.125) reflected += textureLod(uReflection, reflectedPlace(vec2(0.0)), 0.0);
  vec3 seen = reflected.rgb / max(reflected.a, 0.01);
  seen *= seen;
  // Lamps are far brighter than a screen can show, so they still shine in a weak reflection.
  seen *= 1.0 + 2.5 * seen * seen * (1.0 - share);
  // Water lends it some of its colour, and a pale floor stays pale.
  if (isWater) seen *= mix(vec3(0.62, 0.88, 1.0), vec3(1.0), seen.r);
  share *= min(8.0 * reflected.a, 1.0);
  return sqrt(own * own * (1.0 - (isWater ? 0.9 : 0.65) * share) + seen * share);
}
#endif`;

/** The medium tier's water: a few waves, and one look at the reflection. */
const PLAIN_WATER = `${COMMON}
void main() {
  vec3 light = lightMap() + torchlight();
  vec2 slope = waterSlope(vPicture.xy * CELLS, vFromEye.z, 0.004 * -vFromEye.y);
  vec3 shown = toneCurve(picture(vPicture.xy + slope * (0.6 / CELLS)).rgb * vPaint.rgb * light * caustics(slope));
  float facing = -vFromEye.z * inversesqrt(dot(vFromEye, vFromEye)) + dot(slope, uForward);
  vec4 reflected = texture(uReflection, reflectedPlace(slope));
  shown = mix(uFog, shown, clearnessAt(vPicture.z));
  color = vec4(withReflection(shown, reflected, fresnel(facing, 0.1), true), 1.0);
}`;

const FINE = `${COMMON}${RELIEF}
// Whether the picture is water, and whether it is weathered.
flat in vec2 vKind;

#ifdef reflects
// A duller floor draws its reflection out into upright streaks.
vec4 blurredReflection(Surface surface, vec2 slope) {
  float blur = 0.055 * (1.0 - surface.gloss) * (1.0 - surface.gloss) + 0.0005;
  float level = log2(0.6 * blur * float(textureSize(uReflection, 0).y));
  vec2 place = reflectedPlace(slope);
  vec4 sum = vec4(0.0);
  for (float i = -2.0; i <= 2.0; i++) {
    sum += (3.0 - abs(i)) / 9.0 * textureLod(uReflection, place + vec2(0.0, i * blur), level);
  }
  return sum;
}
#endif

void main() {
  vec2 place = vPicture.xy * CELLS;
  Surface surface = flatSurface(vFromEye, place);
  raiseRelief(surface);
  surface.slope += grain(surface) * vKind.y;
#ifdef water
  bool isWater = vKind.x > 0.5;
#else
  const bool isWater = false;
#endif
  if (isWater) {
    surface.slope = waterSlope(place, vFromEye.z, 2.0 * surface.pixel);
    surface.point = place + 0.6 * surface.slope;
    surface.height = surface.prominence = 0.0;
    surface.gloss = 1.0;
  }
  vec3 normal = normalOf(surface);
  vec4 pictured = picture(surface.point / CELLS);
  vec3 paint = pictured.rgb * vPaint.rgb;
  if (isWater) paint *= caustics(surface.slope);
  paint *= mix(vec3(1.0), weathering(place), vKind.y);

  // Light is added up in amounts, which are the squares of what is shown.
  vec3 way = lightWay();
  vec3 toLamp = way / max(length(way), 0.001);
  // A lamp straight in front shows no relief, so some light is always taken to come from all round.
  float direct = min(1.15 * length(way), 0.85);
  float reaching = direct * max(unshaded(surface, toLamp), vKind.x);
  float gain = reaching * caught(surface, normal, toLamp) + (1.0 - direct) * caughtFromAllRound(surface, normal);
  vec3 baked = lightMap();
  vec3 light = baked * sqrt(max(gain, 0.0));
  vec3 gleam = baked * baked * (reaching * highlight(surface, normal, toLamp) + sheen(surface, normal));
#ifdef torch
  // It is held below the eye, or it would show no relief.
  vec3 toTorch = normalize(vec3(0.0, 0.0, -0.25) - vFromEye);
  light += torchlight() * sqrt(caught(surface, normal, toTorch));
  gleam += torchlight() * torchlight() * (0.5 * highlight(surface, normal, toTorch));
#endif
#ifdef reflects
  // The reflection shows the lamps themselves.
  gleam *= 0.3;
#endif
  vec3 matt = paint * light * openness(surface);
  vec3 glow = vec3(0.0);
#ifdef glows
  glow = paint * (${GLOW_LIGHT} * (1.0 - pictured.a));
#endif
  vec3 shown = toneCurve(sqrt(matt * matt + glow * glow + ${(BRIGHTEST ** 2).toFixed(1)} * gleam));
  shown = mix(uFog, shown, clearnessAt(vPicture.z));

#ifdef reflects
  float polish = isWater ? 1.0 : 0.7 * smoothstep(0.35, 0.85, surface.gloss);
  vec4 reflected = blurredReflection(surface, surface.slope * (isWater ? 1.0 : 0.15));
  shown = withReflection(shown, reflected, polish * fresnel(dot(normal, surface.toEye), isWater ? 0.1 : 0.04), isWater);
#endif
  color = vec4(shown, 1.0);
}`;

/** The high tier's surfaces, with relief, gloss and glow; or else the medium tier's water. */
export function materialVariant(
  switches: Readonly<Record<'fine' | 'relief' | 'water' | 'reflects', boolean>>,
): SurfaceVariant {
  return {
    light: switches.fine ? FINE_LIGHT_LOOKUP : LIGHT_LOOKUP,
    vertex: VERTEX,
    fragment: switches.fine ? FINE : PLAIN_WATER,
    switches,
  };
}
