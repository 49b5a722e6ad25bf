import { SIDES, STEP_X, STEP_Y } from '../math/sides';
import { toCells } from '../math/units';
import { floorOf } from '../world/column';
import { Passage } from '../world/passage';
import type { World } from '../world/world';
import type { Camera } from '../cast/camera';
import { wayOut } from './plan-cell';
import type { PlanCell } from './plan-shapes';
import type { Seen } from './seen';

/** A cell as it seems to lie from the player's, by the compass: beyond a portal, next door. */
interface UnfoldedCell extends PlanCell {
  /** Its floor's height above the player's, in cells. */
  readonly height: number;
  /** From the player's cell, with its directions as on the compass. */
  readonly passage: Passage;
}

/** Spreads out from the camera over what was seen. Where two cells would overlap, the nearer wins. */
export function unfoldAround(
  world: World,
  slots: Int32Array,
  seen: Pick<Seen, 'has'>,
  { cellX, cellY, span, twist }: Camera,
  radius: number,
): UnfoldedCell[] {
  const size = radius * 2 + 1;
  const taken = new Uint8Array(size * size);
  const own = { east: 0, south: 0, x: cellX, y: cellY, span, twist, height: 0 };
  const cells: UnfoldedCell[] = [{ ...own, passage: Passage.to(0, 0, twist) }];
  taken[radius * size + radius] = 1;
  for (const cell of cells) {
    for (const side of SIDES) {
      const east = cell.east + STEP_X[side];
      const south = cell.south + STEP_Y[side];
      const index = (south + radius) * size + east + radius;
      if (Math.max(Math.abs(east), Math.abs(south)) > radius || taken[index]) continue;
      const face = wayOut(world, slots, cell, side);
      if (!face?.span || !seen.has(face.x, face.y, face.span)) continue;
      taken[index] = 1;
      const passage = cell.passage.followedBy(face.passage);
      const climb = floorOf(face.span, slots) - face.passage.rise - floorOf(cell.span, slots);
      cells.push({
        east,
        south,
        x: face.x,
        y: face.y,
        span: face.span,
        twist: passage.turns,
        passage,
        height: cell.height + toCells(climb),
      });
    }
  }
  return cells;
}
