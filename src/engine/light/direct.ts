import { unshadedLight } from './falloff';
import type { LightSample } from './sample';
import { FLAME_POINTS, WHOLE, type Shadows } from './shadows';
import type { Contribution, SpareContributions } from './tile';
import { CHARTS, TILE_SIDE, TILE_TEXELS, type Facing } from './tiling';

/** Shadows are first found at every fourth texel, then in between only where those differ. */
const COARSEST_STEP = 4;
/** By step: neighbours that differ by less than this are simply averaged. */
const TOLERANCE = Int32Array.of(0, 0.3 * WHOLE, 0.05 * WHOLE);
/** A light is left out of a tile of charts if it reaches none of the texels that are this many apart. */
const CHART_STRIDE = 7;
/** In shadow lines: what a look at the coarsest texels costs, and going over all of them. */
const GLANCE_WORK = 6;
const TEXELS_WORK = 60;
const UNKNOWN = -1;
/** From a texel to the eight round it. */
const AROUND = [1, TILE_SIDE - 1, TILE_SIDE, TILE_SIDE + 1].flatMap((step) => [step, -step]);
const MARGIN = TILE_SIDE + 1;
/** The soft edge of a shadow cannot be seen in less light than this, so one line is enough there. */
const FAINT = 0.04;

/** Works out what one light gives each texel of a tile, with its shadows. */
export class DirectLight {
  /** For each texel: how much of the flame it sees, out of WHOLE. */
  private readonly shares = new Int32Array(TILE_TEXELS);
  /** For charts: the same for one point of the flame. There is a spare row at each end. */
  private readonly glimpses = new Int32Array(TILE_TEXELS + 2 * MARGIN);
  private contribution!: Contribution;
  private facing: Facing = CHARTS;
  /** No sample lies in a later row. */
  private rows = 0;
  /** The amount of this light that is faint. */
  private faint = FAINT;

  constructor(
    private readonly samples: readonly LightSample[],
    private readonly shadows: Shadows,
    private readonly spares: SpareContributions,
  ) {}

  /** The samples must be those of the contribution's tile. Each step is a row or a column. */
  *bake(contribution: Contribution, facing: Facing, rows: number): Generator<void> {
    this.rows = rows;
    this.contribution = contribution;
    this.facing = facing;
    this.faint = FAINT / Math.max(...contribution.light.color);
    contribution.watch.count = 0;
    // Most of the lamps that are near a tile are behind a wall.
    const reaches = this.reaches();
    yield;
    if (reaches) {
      this.shares.fill(UNKNOWN);
      this.glimpses.fill(UNKNOWN);
      for (let column = 0; column < TILE_SIDE && facing !== CHARTS; column += COARSEST_STEP) {
        yield this.measureCoarsely(column);
      }
      const amounts = (contribution.amounts ??= this.spares.takeAmounts());
      this.shineOnAll(amounts);
      if (facing === CHARTS) {
        for (let row = 0; row < rows; row++) yield this.glance(row, amounts);
        for (let row = 0; row < rows; row++) yield this.confirm(row, amounts);
      } else {
        for (let step = COARSEST_STEP >> 1; step > 0; step >>= 1)
          for (let row = 0; row < rows; row += step) yield this.refine(step, row, amounts);
      }
      this.shade(amounts);
    }
    contribution.reaches = reaches;
    contribution.isBaked = true;
  }

  /** Tries one line from each of some texels, to each outer point of the flame in turn. */
  private reaches(): boolean {
    const { samples, facing } = this;
    const { light, watch } = this.contribution;
    const [step, stride] = facing === CHARTS ? [1, CHART_STRIDE] : [COARSEST_STEP, 1];
    let [faced, tried] = [0, 0];
    this.shadows.lines += facing === CHARTS ? TEXELS_WORK / 2 : GLANCE_WORK;
    for (let column = 0; column < TILE_SIDE; column += step) {
      for (let row = 0; row < this.rows; row++) {
        const sample = samples[row * TILE_SIDE + column];
        if (!(facing === CHARTS ? sample.span : this.isCoarse(column, row))) continue;
        if (unshadedLight(sample, facing, light) === 0 || faced++ % stride !== 0) continue;
        if (this.shadows.share(sample, light, 1 + (tried++ & 3), watch) > 0) return true;
      }
    }
    return false;
  }

  /** Whether a texel is in one of the coarsest rows, or on the edge of a riser between them. */
  private isCoarse(column: number, row: number): boolean {
    const { samples } = this;
    const texel = row * TILE_SIDE + column;
    return !!samples[texel].span && (row % COARSEST_STEP === 0 || !samples[texel + TILE_SIDE].span);
  }

  private measureCoarsely(column: number): void {
    for (let row = 0; row < this.rows; row++) {
      const texel = row * TILE_SIDE + column;
      if (!this.isCoarse(column, row)) continue;
      const amount = unshadedLight(this.samples[texel], this.facing, this.contribution.light);
      if (amount > 0) this.shares[texel] = this.measure(this.samples[texel], amount < this.faint);
    }
  }

  private shineOnAll(amounts: Float32Array): void {
    const { samples, facing } = this;
    const { light } = this.contribution;
    this.shadows.lines += TEXELS_WORK;
    amounts.fill(0, this.rows * TILE_SIDE);
    for (let texel = 0; texel < this.rows * TILE_SIDE; texel++) {
      amounts[texel] = samples[texel].span ? unshadedLight(samples[texel], facing, light) : 0;
    }
  }

  /**
   * Casts one shadow line from each texel of a row. None can be skipped, as neighbours in a tile of
   * charts may belong to different facets. Any 2 by 2 block tries all four outer points of the flame.
   */
  private glance(row: number, amounts: Float32Array): void {
    const { light, watch } = this.contribution;
    for (let column = 0, texel = row * TILE_SIDE; column < TILE_SIDE; column++, texel++) {
      if (amounts[texel] === 0) continue;
      const point = amounts[texel] < this.faint ? 0 : 1 + (column & 1) + 2 * (row & 1);
      this.glimpses[MARGIN + texel] = this.shadows.share(this.samples[texel], light, point, watch);
    }
  }

  /** Keeps the result of `glance` where a texel's neighbours agree, and measures the rest in full. */
  private confirm(row: number, amounts: Float32Array): void {
    const { samples, glimpses, shares } = this;
    for (let texel = row * TILE_SIDE; texel < (row + 1) * TILE_SIDE; texel++) {
      const own = glimpses[MARGIN + texel];
      if (own === UNKNOWN) continue;
      let [agreeing, differing] = [0, 0];
      for (const step of AROUND) {
        const other = glimpses[MARGIN + texel + step];
        if (other === own) agreeing++;
        else if (other !== UNKNOWN) differing++;
      }
      const isFaint = amounts[texel] < this.faint;
      const isSure = isFaint || (agreeing > 0 && differing === 0);
      const isEnough = isSure && samples[texel].farSides.length === 0;
      shares[texel] = isEnough ? own : this.measure(samples[texel], isFaint);
    }
  }

  /** Finds the shares of a row's texels that lie a step from those already known. */
  private refine(step: number, row: number, amounts: Float32Array): void {
    const { samples, shares } = this;
    for (let column = 0; column < TILE_SIDE; column += step) {
      const texel = row * TILE_SIDE + column;
      if (shares[texel] !== UNKNOWN || amounts[texel] === 0) continue;
      const allowed = samples[texel].isAmongShapes ? 0 : TOLERANCE[step];
      if (!this.averageNeighbours(texel, column & step, (row & step) * TILE_SIDE, allowed)) {
        shares[texel] = this.measure(samples[texel], amounts[texel] < this.faint);
      }
    }
  }

  private shade(amounts: Float32Array): void {
    for (let texel = 0; texel < this.rows * TILE_SIDE; texel++) {
      amounts[texel] *= Math.max(0, this.shares[texel]) / WHOLE;
    }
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
    if (known === 0 || most - least > tolerance) return false;
    shares[texel] = (sum / known) | 0;
    return true;
  }

  /** A sample's share of the light, held down to what there is beyond any thin wall beside it. */
  private measure(sample: LightSample, isFaint: boolean): number {
    const own = this.shareOfFlame(sample, isFaint);
    let least = own;
    for (let i = 0; i < sample.farSides.length && least > 0; i++) {
      const { place, weight } = sample.farSides[i];
      least = Math.min(least, own + (this.shareOfFlame(place, isFaint) - own) * weight);
    }
    return least | 0;
  }

  /** The flame's outermost points are tried first. If they agree, the sample is not in a soft edge. */
  private shareOfFlame(sample: LightSample, isFaint: boolean): number {
    const { shadows } = this;
    const { light, watch } = this.contribution;
    if (isFaint) return shadows.share(sample, light, 0, watch);
    const first = shadows.share(sample, light, 1, watch);
    let sum = first;
    for (let point = 2; point < FLAME_POINTS; point++) {
      if (point === 5 && sum === first * 4) return first;
      sum += shadows.share(sample, light, point, watch);
    }
    return (sum / (FLAME_POINTS - 1)) | 0;
  }
}
