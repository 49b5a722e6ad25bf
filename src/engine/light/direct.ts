import { clamp } from '../math/units';
import { unshadedLight } from './falloff';
import type { LightSample } from './sample';
import { FLAME_POINTS, OUTER_POINTS, WHOLE, type Shadows } from './shadows';
import type { Contribution, SpareContributions } from './tile';
import { CHARTS, TILE_SIDE, TILE_TEXELS, type Facing } from './tiling';

/** Shadows are first found at every fourth texel, then in between only where those differ. */
export const COARSEST_STEP = 4;
/** By step: neighbours that differ by less than this are simply averaged. */
const TOLERANCE = Int32Array.of(0, 0.3 * WHOLE, 0.05 * WHOLE);
/** A light is left out of a tile of charts if it reaches none of the texels that are up to this many apart. */
const CHART_STRIDE = 7;
/** In shadow lines: what a look at the coarsest texels costs, and going over all of them. */
const GLANCE_WORK = 6;
const TEXELS_WORK = 60;
/** So many texels are worked on in one step. */
const BATCH = 32;
const UNKNOWN = -1;
/** The soft edge of a shadow cannot be seen in less light than FAINT, nor its steps in less than DIM. */
const [FAINT, DIM] = [0.04, 0.2];

/** Works out what one light gives each texel of a tile, with its shadows. */
export class DirectLight {
  /** For each texel: how much of the flame it sees, out of WHOLE. */
  private readonly shares = new Int32Array(TILE_TEXELS);
  /** The same for one point of the flame. */
  private readonly glimpses = new Int32Array(TILE_TEXELS);
  /** The texels that have a sample. */
  private readonly used: number[] = [];
  /** Those from which shadows are first looked for, and how far apart they are. */
  private readonly first: number[] = [];
  private spacing = 1;
  private contribution!: Contribution;
  private facing: Facing = CHARTS;
  /** No sample lies in a later row. */
  private rows = 0;
  /** Of the light's strongest colour. */
  private strength = 0.5;

  constructor(
    private readonly samples: readonly LightSample[],
    private readonly shadows: Shadows,
    private readonly spares: SpareContributions,
  ) {}

  /** Takes up a tile whose samples have just been found. */
  begin(facing: Facing, rows: number): void {
    const { samples, used, first } = this;
    this.facing = facing;
    this.rows = rows;
    first.length = used.length = 0;
    for (let texel = 0; texel < rows * TILE_SIDE; texel++)
      if (samples[texel].span) used.push(texel);
    // Neighbours in a tile of charts may belong to different facets, so none of them can be skipped.
    const step = (this.spacing = facing === CHARTS ? 1 : COARSEST_STEP);
    for (const texel of used) {
      if ((texel % TILE_SIDE) % step !== 0) continue;
      // The edge of a riser may lie between the coarsest rows.
      if (((texel / TILE_SIDE) | 0) % step === 0 || !samples[texel + TILE_SIDE].span)
        first.push(texel);
    }
  }

  /** Bakes one of that tile's lights, in steps of a few shadow lines. */
  *bake(contribution: Contribution): Generator<void> {
    const { first, rows } = this;
    this.contribution = contribution;
    contribution.watch.count = 0;
    // Most of the lamps that are near a tile are behind a wall.
    const reaches = this.reaches();
    yield;
    if (reaches) {
      this.strength = Math.max(...contribution.light.color);
      this.shares.fill(UNKNOWN);
      this.glimpses.fill(UNKNOWN);
      const amounts = (contribution.amounts ??= this.spares.takeAmounts());
      this.shineOnAll(amounts);
      for (let at = 0; at < first.length; at += BATCH) yield this.glance(at, amounts);
      for (let at = 0; at < first.length; at += BATCH) yield this.confirm(at, amounts);
      for (let step = this.spacing >> 1; step > 0; step >>= 1)
        for (let row = 0; row < rows; row += step) {
          const { lines } = this.shadows;
          this.refine(step, row, amounts);
          if (this.shadows.lines > lines) yield;
        }
      this.shade(amounts);
    }
    contribution.reaches = reaches;
    contribution.isBaked = true;
  }

  /** Tries one line from each of some texels, to each outer point of the flame in turn. */
  private reaches(): boolean {
    const { samples, facing, first } = this;
    const { light, watch } = this.contribution;
    const stride = facing === CHARTS ? clamp(first.length >> 4, 1, CHART_STRIDE) : 1;
    this.shadows.lines += facing === CHARTS ? TEXELS_WORK / 2 : GLANCE_WORK;
    for (let i = 0, faced = 0, tried = 0; i < first.length; i++) {
      const sample = samples[first[i]];
      if (unshadedLight(sample, facing, light) === 0 || faced++ % stride !== 0) continue;
      if (this.shadows.share(sample, light, 1 + (tried++ & 3), watch) > 0) return true;
    }
    return false;
  }

  private shineOnAll(amounts: Float32Array): void {
    const { samples, facing } = this;
    const { light } = this.contribution;
    this.shadows.lines += TEXELS_WORK;
    amounts.fill(0);
    for (const texel of this.used) amounts[texel] = unshadedLight(samples[texel], facing, light);
  }

  /** Casts one line from each of a batch of the first texels. Any 2 by 2 of them try all four outer points of the flame. */
  private glance(from: number, amounts: Float32Array): void {
    const { first, spacing } = this;
    const { light, watch } = this.contribution;
    for (let i = from; i < from + BATCH && i < first.length; i++) {
      const texel = first[i];
      if (amounts[texel] === 0) continue;
      const [column, row] = [texel % TILE_SIDE, (texel / TILE_SIDE) | 0];
      const outer = 1 + (column & spacing ? 1 : 0) + (row & spacing ? 2 : 0);
      const point = amounts[texel] * this.strength < FAINT ? 0 : outer;
      this.glimpses[texel] = this.shadows.share(this.samples[texel], light, point, watch);
    }
  }

  /** For such a batch: keeps each glimpse that its neighbours agree with, and measures the rest in full. */
  private confirm(from: number, amounts: Float32Array): void {
    const { samples, glimpses, shares, first } = this;
    for (let i = from; i < from + BATCH && i < first.length; i++) {
      const texel = first[i];
      if (glimpses[texel] === UNKNOWN) continue;
      const isSure = amounts[texel] * this.strength < FAINT || this.neighboursAgree(texel);
      const isEnough = isSure && samples[texel].farSides.length === 0;
      shares[texel] = isEnough ? glimpses[texel] : this.measure(texel, amounts);
    }
  }

  /** Whether a texel has enough glimpses round it, on its own surface, and they are all like its own. */
  private neighboursAgree(texel: number): boolean {
    const { samples, glimpses, spacing } = this;
    const { chart } = samples[texel];
    const column = texel % TILE_SIDE;
    let agreeing = 0;
    for (let down = -spacing; down <= spacing; down += spacing) {
      for (let across = -spacing; across <= spacing; across += spacing) {
        const other = texel + across + down * TILE_SIDE;
        if (column + across < 0 || column + across >= TILE_SIDE) continue;
        if (other < 0 || other >= TILE_TEXELS) continue;
        if (glimpses[other] === UNKNOWN || samples[other].chart !== chart) continue;
        if (glimpses[other] !== glimpses[texel]) return false;
        agreeing++;
      }
    }
    // A narrow chart has only one row of texels.
    return agreeing >= (chart ? 2 : OUTER_POINTS);
  }

  /** Finds the shares of a row's texels that lie a step from those already known. */
  private refine(step: number, row: number, amounts: Float32Array): void {
    const { shares } = this;
    for (let column = 0; column < TILE_SIDE; column += step) {
      const texel = row * TILE_SIDE + column;
      if (shares[texel] !== UNKNOWN || amounts[texel] === 0) continue;
      if (
        !this.averageNeighbours(texel, column & step, (row & step) * TILE_SIDE, TOLERANCE[step])
      ) {
        shares[texel] = this.measure(texel, amounts);
      }
    }
  }

  private shade(amounts: Float32Array): void {
    for (const texel of this.used) amounts[texel] *= Math.max(0, this.shares[texel]) / WHOLE;
  }

  /** Fills a texel from the two or four known ones around it. False if they disagree or are missing. */
  private averageNeighbours(
    texel: number,
    across: number,
    down: number,
    tolerance: number,
  ): boolean {
    const { shares } = this;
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
    // Beside a shape, a texel that is wholly in shadow may have a wall between it and the next.
    const allowed = least === 0 && this.samples[texel].isAmongShapes ? 0 : tolerance;
    if (known === 0 || most - least > allowed) return false;
    shares[texel] = (sum / known) | 0;
    return true;
  }

  /** A sample's share of the light, held down to what there is beyond any thin wall beside it. */
  private measure(texel: number, amounts: Float32Array): number {
    const sample = this.samples[texel];
    const amount = amounts[texel] * this.strength;
    const points = amount < FAINT ? 1 : amount < DIM ? OUTER_POINTS : FLAME_POINTS - 1;
    const own = this.shareOfFlame(sample, points);
    let least = own;
    for (let i = 0; i < sample.farSides.length && least > 0; i++) {
      const { place, weight } = sample.farSides[i];
      least = Math.min(least, own + (this.shareOfFlame(place, points) - own) * weight);
    }
    return least | 0;
  }

  /** The flame's outermost points are tried first. If they agree, the sample is not in a soft edge. */
  private shareOfFlame(sample: LightSample, points: number): number {
    const { shadows } = this;
    const { light, watch } = this.contribution;
    if (points === 1) return shadows.share(sample, light, 0, watch);
    const first = shadows.share(sample, light, 1, watch);
    let sum = first;
    for (let point = 2; point <= points; point++) {
      if (point === OUTER_POINTS + 1 && sum === first * OUTER_POINTS) return first;
      sum += shadows.share(sample, light, point, watch);
    }
    return (sum / points) | 0;
  }
}
