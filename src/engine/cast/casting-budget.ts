import { Lens } from './camera';

/** A frame's casting, in ray packets. The busiest campaign view stays within it at 4K. */
export const PACKETS_A_FRAME = 10_000;
const COARSEST = 16;

/** Keeps the hardest maps responsive: while casting is over its budget, columns are made wider. */
export class CastingBudget {
  private width: number;
  private fine: Lens | null = null;
  private coarse: Lens | null = null;

  /** `narrowest` is in pixels. Below 1, each pixel gets several rays. */
  constructor(private readonly narrowest = 1) {
    this.width = narrowest;
  }

  /** The lens to cast this frame with. */
  apply(lens: Lens): Lens {
    if (this.width >= 1 && this.width <= lens.columnWidth) return lens;
    if (this.fine !== lens || this.coarse?.columnWidth !== this.width) {
      this.fine = lens;
      this.coarse = new Lens(lens.width, lens.height, lens.fov, this.width);
    }
    return this.coarse;
  }

  /** Columns narrow again only when twice the work would leave room to spare, so they do not flicker. */
  noteCost(packets: number): void {
    for (let left = packets; left > PACKETS_A_FRAME && this.width < COARSEST; left /= 2)
      this.width *= 2;
    if (packets * 3 < PACKETS_A_FRAME && this.width > this.narrowest) this.width /= 2;
  }
}
