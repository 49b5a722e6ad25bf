import { centred, wrap } from '../numbers';
import { bead } from '../paint/shapes';
import { TILE, type Surface } from '../paint/surface';
import { timber, WALNUT } from './wood';

/** A walnut frame: an upright on the tile's edge, and shelves from one upright to the next. */
export interface Shelving {
  /** From one shelf to the next. */
  readonly pitch: number;
  /** Where things stand, measured down from the shelf above. */
  readonly top: number;
  /** Half of the upright's width. */
  readonly upright: number;
  readonly uprightWood: Wood;
  readonly shelfWood: Wood;
}

type Wood = readonly [seed: number, tone: number];

/** Null in the bays between the boards. */
export function frameAt(shelving: Shelving, x: number, y: number): Surface | null {
  const { pitch, top, upright, uprightWood, shelfWood } = shelving;
  const fromUpright = centred(x, TILE);
  if (Math.abs(fromUpright) < upright) {
    const height = 4.4 + 0.3 * bead(fromUpright, upright);
    return { color: timber(WALNUT, y, fromUpright, ...uprightWood), height, gloss: 0.3 };
  }
  const down = wrap(y, pitch);
  if (down <= top) return null;
  const halfBoard = (pitch - top) / 2;
  const height = 3.8 + 0.4 * bead(down - top - halfBoard, halfBoard);
  return { color: timber(WALNUT, x, y, ...shelfWood), height, gloss: 0.3 };
}
