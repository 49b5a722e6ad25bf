import { UniformGroup } from 'pixi.js';
import { PATTERN, patternOrigin } from '../../../../engine/cast/compass';
import { TICKS_PER_SECOND } from '../../../../engine/math/units';
import { reducedMotion } from '../../settings/settings';
import { MOST_RIPPLES, RIPPLE_TICKS, type Frame } from '../frame';

/** All the waves come round again after this long, so that floats suffice however long the game. */
const CYCLE_TICKS = 60 * TICKS_PER_SECOND;

/** Each wave's crests in a pattern, east and south, and in a cycle. The first three are the medium tier's. */
const WAVES = [
  [21, 13, 17],
  [-31, 22, 23],
  [9, -58, 29],
  [-67, -41, 37],
  [103, 29, 43],
  [-38, 141, 53],
];
/** The steepest slope of one wave. */
const STEEPNESS = 0.019;

const addWave = ([east, south, beats]: number[]): string =>
  `addWave(slope, place, vec2(${east}, ${south}) / ${PATTERN}.0, ${beats}.0, pixel);`;

/**
 * `waterSlope()` gives how the water rises along a picture's s and t. `pixel` is a pixel's width
 * there, in cells: waves that are too fine for it are left out, or they would sparkle.
 */
export const WATER = `
uniform float uCycle;
uniform int uRippleCount;
// The centre, the height above the eye, and the age from 0 to 1.
uniform vec4 uRipples[${MOST_RIPPLES}];

// Close to a sine of whole turns, and far quicker without a GPU.
float swell(float turns) {
  float along = fract(turns) - 0.5;
  return along * (16.0 * abs(along) - 8.0);
}

void addWave(inout vec2 slope, vec2 place, vec2 crests, float beats, float pixel) {
  float showing = clamp(1.0 - pixel * length(crests), 0.0, 1.0);
  // Each wave is bent by those before it, which hides that they are straight.
  float turns = dot(place + 2.5 * slope.yx, crests) - beats * uCycle;
  slope += normalize(crests) * (${STEEPNESS} * showing * swell(turns));
}

vec2 waterSlope(vec2 place, float aboveEye, float pixel) {
  vec2 slope = vec2(0.0);
  ${WAVES.slice(0, 3).map(addWave).join('\n')}
#ifdef fine
  ${WAVES.slice(3).map(addWave).join('\n')}
#endif
  for (int i = 0; i < uRippleCount; i++) {
    vec4 ripple = uRipples[i];
    vec2 away = place - ripple.xy;
    float radius = length(away) + 0.001;
    // From -1 at the back of the band of rings to 1 at its front.
    float inBand = (radius - 2.3 * ripple.w) / (0.12 + 0.5 * ripple.w);
    float height = max(1.0 - inBand * inBand, 0.0) * (1.0 - ripple.w) * min(16.0 * ripple.w, 1.0);
    if (abs(aboveEye - ripple.z) > 0.02) height = 0.0;
    slope += away * (0.2 * height * height / radius * swell(2.0 * inBand - 4.0 * ripple.w));
  }
  return slope;
}

// Waves gather light into moving threads on the bed.
float caustics(vec2 slope) {
  vec2 threads = max(1.0 - 36.0 * abs(slope), 0.0);
  return 0.74 + 0.2 * dot(threads, threads);
}`;

/** Tells the shader how the water stands at a tick. With reduced motion it stands still. */
export class WaterUniforms {
  private readonly ripples = new Float32Array(4 * MOST_RIPPLES);
  readonly group = new UniformGroup({
    uCycle: { value: 0, type: 'f32' },
    uRippleCount: { value: 0, type: 'i32' },
    uRipples: { value: this.ripples, type: 'vec4<f32>', size: MOST_RIPPLES },
  });

  update({ state, camera, ripples }: Frame): void {
    const isStill = reducedMotion.peek();
    const live = isStill ? [] : ripples.filter(({ tick }) => state.tick - tick < RIPPLE_TICKS);
    const [originX, originY] = patternOrigin(camera);
    live.forEach(({ x, y, z, tick }, i) => {
      const age = (state.tick - tick) / RIPPLE_TICKS;
      // A floor's picture begins at the corner of a cell, and not at its centre.
      this.ripples.set([x - originX + 0.5, y - originY + 0.5, z - camera.eye, age], 4 * i);
    });
    this.group.uniforms.uRippleCount = live.length;
    this.group.uniforms.uCycle = isStill ? 0 : (state.tick % CYCLE_TICKS) / CYCLE_TICKS;
  }
}
