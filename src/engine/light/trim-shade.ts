import type { Detail } from '../cast/details';
import { STEP_X, STEP_Y } from '../math/sides';
import type { Tile } from './tile';
import { CEILING, FLOOR, TEXELS_PER_CELL } from './tiling';

/** In cells: trim that stands out by under FLATTEST casts no shade, and by BOLDEST the deepest. */
const FLATTEST = 0.02;
const BOLDEST = 0.07;
const DEEPEST_SHADE = 0.6;
/** In cells: how far the shade reaches. On a wall it hangs below the trim, as most light comes from above. */
const REACH = 0.26;
const REACH_UPWARDS = 0.1;

/** The rectangle that some trim covers on its plane, and how far it stands out. */
interface Relief {
  readonly left: number;
  readonly right: number;
  readonly low: number;
  readonly high: number;
  readonly out: number;
}

/** The soft shade that a cell's trim casts on the wall, floor or ceiling that it lies against. */
export class TrimShade {
  /** A measure of the work done: the number of rectangles looked at. */
  looked = 0;
  private readonly reliefs: Relief[] = [];
  private stretchUpwards = 1;

  read(detail: Detail | null, { facing, plane }: Tile): void {
    this.reliefs.length = 0;
    if (!detail) return;
    const isLevel = facing === FLOOR || facing === CEILING;
    const name = isLevel ? (facing === FLOOR ? 'floor' : 'ceiling') : facing;
    const [uAxis, vAxis, outAxis] = isLevel ? [0, 1, 2] : [facing & 1, 2, 1 - (facing & 1)];
    const outwards = isLevel ? (facing === FLOOR ? 1 : -1) : -(STEP_X[facing] + STEP_Y[facing]);
    const centre = [detail.x, detail.y, 0];
    this.stretchUpwards = isLevel ? 1 : REACH / REACH_UPWARDS;
    this.looked += 4 * detail.facets.length;
    for (const { litAs, vertices } of detail.facets) {
      if (litAs?.facing !== name || Math.round(litAs.offset * TEXELS_PER_CELL) !== plane) continue;
      let [left, right, low, high, out] = [Infinity, -Infinity, Infinity, -Infinity, 0];
      for (const vertex of vertices) {
        const u = vertex[uAxis] - centre[uAxis];
        const v = vertex[vAxis] - centre[vAxis];
        left = Math.min(left, u);
        right = Math.max(right, u);
        low = Math.min(low, v);
        high = Math.max(high, v);
        out = Math.max(out, (vertex[outAxis] - litAs.offset) * outwards);
      }
      if (out > FLATTEST) this.reliefs.push({ left, right, low, high, out });
    }
    this.reliefs.sort((a, b) => b.out - a.out);
  }

  /**
   * The share of the light that is left at a point of the plane, measured from the cell's centre.
   * Trim takes the light of the plane behind it, so it is shaded only by what stands out further.
   */
  lightAt(u: number, v: number): number {
    const { reliefs } = this;
    if (reliefs.length === 0) return 1;
    this.looked += 2 * reliefs.length;
    let own = 0;
    // Those that stand out furthest come first. None after the one that covers the point can shade it.
    let count = 0;
    for (; count < reliefs.length; count++) {
      const { left, right, low, high, out } = reliefs[count];
      if (v < low || v > high || u < left || u > right) continue;
      own = out;
      break;
    }
    let shade = 0;
    for (let i = 0; i < count; i++) {
      const { left, right, low, high, out } = reliefs[i];
      if (v <= low - REACH || v >= high + REACH) continue;
      const across = Math.max(0, left - u, u - right);
      const down = Math.max(0, low - v, (v - high) * this.stretchUpwards);
      const nearness = 1 - Math.sqrt(across * across + down * down) / REACH;
      if (nearness > 0) shade = Math.max(shade, nearness * Math.min(1, (out - own) / BOLDEST));
    }
    return 1 - DEEPEST_SHADE * shade;
  }
}
