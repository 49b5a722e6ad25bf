import {
  FINE,
  CHARTS,
  TILE_SIDE,
  TILE_TEXELS,
  type Contribution,
  type SpareContributions,
  type Facing,
} from './tile';
import { unshadedLight } from './falloff';
import type { Light } from './light';
import { FLAME_POINTS, WHOLE, type Shadows } from './shadows';
import type { LightSample } from './sample';

/** Shadows are first found at every fourth texel, then in between only where those differ. */
const COARSEST_STEP = 4;
/** By step: neighbours that differ by less than this are simply averaged. */
const TOLERANCE = Int32Array.of(0, 0.3 * WHOLE, 0.05 * WHOLE);
/** A light that reaches none of so many texels, spread over a tile of charts, is left out of it. */
const CHART_PROBES = 48;
const UNKNOWN = -1;

const shares = new Int32Array(TILE_TEXELS);

/** Works out what one light gives each texel of a tile that has been laid out. */
export function bake(
  contribution: Contribution,
  detail: number,
  facing: Facing,
  samples: readonly LightSample[],
  shadows: Shadows,
  spares: SpareContributions,
): void {
  const { light } = contribution;
  contribution.detail = detail;
  contribution.watch.count = 0;
  shares.fill(UNKNOWN);
  if (facing === CHARTS) return bakeCharts(contribution, samples, shadows, spares);
  // Most of the lamps that are near a tile are behind a wall.
  contribution.reaches = probe(facing, samples, contribution, shadows);
  if (!contribution.reaches) return;

  const amounts = (contribution.amounts ??= spares.takeAmounts());
  shineOnAll(amounts, facing, samples, light);
  for (let step = COARSEST_STEP >> 1; step >= 1; step >>= 1) {
    refine(step, amounts, samples, contribution, shadows);
  }
  shade(amounts);
}

/** Neighbouring texels may belong to different facets, so each is measured. */
function bakeCharts(
  contribution: Contribution,
  samples: readonly LightSample[],
  shadows: Shadows,
  spares: SpareContributions,
): void {
  const { light, watch } = contribution;
  const faced = samples.filter((sample) => sample.span && unshadedLight(sample, CHARTS, light) > 0);
  const stride = Math.ceil(faced.length / CHART_PROBES);
  contribution.reaches = faced.some(
    (sample, i) => i % stride === 0 && shadows.share(sample, light, 0, watch) > 0,
  );
  if (!contribution.reaches) return;

  const amounts = (contribution.amounts ??= spares.takeAmounts());
  shineOnAll(amounts, CHARTS, samples, light);
  for (let texel = 0; texel < TILE_TEXELS; texel++) {
    if (amounts[texel] > 0)
      amounts[texel] *= measure(samples[texel], contribution, shadows) / WHOLE;
  }
}

function shineOnAll(
  amounts: Float32Array,
  facing: Facing,
  samples: readonly LightSample[],
  light: Light,
): void {
  amounts.fill(0);
  for (let texel = 0; texel < TILE_TEXELS; texel++) {
    const sample = samples[texel];
    if (sample.span) amounts[texel] = unshadedLight(sample, facing, light);
  }
}

/** Finds the shares of the texels that lie a step from those already known. */
function refine(
  step: number,
  amounts: Float32Array,
  samples: readonly LightSample[],
  contribution: Contribution,
  shadows: Shadows,
): void {
  const tolerance = contribution.detail === FINE ? TOLERANCE[step] : WHOLE;
  for (let row = 0; row < TILE_SIDE; row += step) {
    for (let column = 0; column < TILE_SIDE; column += step) {
      const texel = row * TILE_SIDE + column;
      if (shares[texel] !== UNKNOWN || amounts[texel] === 0) continue;
      const allowed = samples[texel].isAmongShapes ? 0 : tolerance;
      if (!averageNeighbours(texel, column & step, (row & step) * TILE_SIDE, allowed)) {
        shares[texel] = measure(samples[texel], contribution, shadows);
      }
    }
  }
}

function shade(amounts: Float32Array): void {
  for (let texel = 0; texel < TILE_TEXELS; texel++) {
    amounts[texel] *= Math.max(0, shares[texel]) / WHOLE;
  }
}

/** Measures the coarsest texels, and those on the edge of a riser that lies between them. */
function probe(
  facing: Facing,
  samples: readonly LightSample[],
  contribution: Contribution,
  shadows: Shadows,
): boolean {
  let reaches = false;
  for (let column = 0; column < TILE_SIDE; column += COARSEST_STEP) {
    for (let row = 0; row < TILE_SIDE; row++) {
      const texel = row * TILE_SIDE + column;
      if (!samples[texel].span) continue;
      if (row % COARSEST_STEP !== 0 && samples[texel + TILE_SIDE].span) continue;
      if (unshadedLight(samples[texel], facing, contribution.light) === 0) continue;
      shares[texel] = measure(samples[texel], contribution, shadows);
      reaches ||= shares[texel] > 0;
    }
  }
  return reaches;
}

/** Fills a texel from the two or four known ones around it. False if they disagree or are missing. */
function averageNeighbours(
  texel: number,
  across: number,
  down: number,
  tolerance: number,
): boolean {
  let least = WHOLE;
  let most = 0;
  let sum = 0;
  let known = 0;
  for (let corner = 0; corner < 4; corner++) {
    const share =
      shares[texel + (corner & 1 ? across : 0 - across) + (corner & 2 ? down : 0 - down)];
    if (share === UNKNOWN) continue;
    least = Math.min(least, share);
    most = Math.max(most, share);
    sum += share;
    known++;
  }
  if (known === 0 || most - least > tolerance) return false;
  shares[texel] = (sum / known) | 0;
  return true;
}

/** A sample's share of a light, held down to what there is beyond any thin wall beside it. */
function measure(sample: LightSample, contribution: Contribution, shadows: Shadows): number {
  const own = shareOfFlame(sample, contribution, shadows);
  let least = own;
  for (let i = 0; i < sample.farSides.length && least > 0; i++) {
    const { place, weight } = sample.farSides[i];
    least = Math.min(least, own + (shareOfFlame(place, contribution, shadows) - own) * weight);
  }
  return least | 0;
}

/** The flame's outermost points are tried first. If they agree, the sample is not in a soft edge. */
function shareOfFlame(
  sample: LightSample,
  { light, detail, watch }: Contribution,
  shadows: Shadows,
): number {
  if (detail !== FINE) return shadows.share(sample, light, 0, watch);
  const first = shadows.share(sample, light, 1, watch);
  let sum = first;
  for (let point = 2; point < FLAME_POINTS; point++) {
    if (point === 5 && sum === first * 4) return first;
    sum += shadows.share(sample, light, point, watch);
  }
  return (sum / (FLAME_POINTS - 1)) | 0;
}
