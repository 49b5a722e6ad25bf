import type { Light } from './light';
import { TILE_TEXELS } from './tile';
import { SlotWatch } from './watch';

export const UNBAKED = 0;
export const ROUGH = 1;
export const FINE = 2;

/** What one light gives one tile. It is kept apart, so that switching a lamp is only a sum. */
export class Contribution {
  light!: Light;
  detail = UNBAKED;
  lit = false;
  /** If not, `amounts` is missing or left over. */
  reaches = false;
  amounts: Float32Array | null = null;
  readonly watch = new SlotWatch();
  /** That of the tile's next light, which is further away. */
  next: Contribution | null = null;
}

/**
 * Tiles share these, as most of the lamps that are tried on one turn out not to reach it. Only those
 * that do are given `amounts`, which is nearly all of the memory.
 */
export class SpareContributions {
  private bare: Contribution | null = null;
  private withAmounts: Contribution | null = null;

  take(light: Light, next: Contribution | null): Contribution {
    const contribution = this.bare ?? new Contribution();
    this.bare = contribution.next;
    contribution.light = light;
    contribution.next = next;
    contribution.detail = UNBAKED;
    contribution.lit = contribution.reaches = false;
    contribution.watch.count = 0;
    return contribution;
  }

  /** They still hold whatever they held before. */
  takeAmounts(): Float32Array {
    const giver = this.withAmounts;
    if (!giver?.amounts) return new Float32Array(TILE_TEXELS);
    const { amounts } = giver;
    giver.amounts = null;
    this.withAmounts = this.putBack(giver);
    return amounts;
  }

  /** Gives what came after it. */
  putBack(contribution: Contribution): Contribution | null {
    const { next, amounts } = contribution;
    contribution.next = amounts ? this.withAmounts : this.bare;
    if (amounts) this.withAmounts = contribution;
    else this.bare = contribution;
    return next;
  }
}
