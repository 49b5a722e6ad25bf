import { SIDES, STEP_X, STEP_Y, turnSide, type Side } from '../math/sides';
import { toCells } from '../math/units';
import { floorOf, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import type { Material } from '../world/material';
import type { World } from '../world/world';
import type { Camera } from './camera';

/** A cell as it seems to lie from the player: beyond a portal, next door. */
export interface UnfoldedCell {
  /** From the player's cell, by the compass. */
  readonly east: number;
  readonly south: number;
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  /** The quarter turns from the compass to the map's own directions. */
  readonly twist: number;
  /** Its floor's height above the player's, in cells. */
  readonly height: number;
  /** By compass side, what is there if it is a wall. */
  readonly walls: (Material | null)[];
}

/** Spreads out from the camera through `cross()`. Where two cells would overlap, the nearer wins. */
export function unfoldAround(
  world: World,
  slots: Int32Array,
  { cellX, cellY, span, twist }: Camera,
  radius: number,
): UnfoldedCell[] {
  const size = radius * 2 + 1;
  const taken = new Uint8Array(size * size);
  const crossing = new Crossing();
  const cells: UnfoldedCell[] = [];
  const add = (cell: Omit<UnfoldedCell, 'walls'>): void => {
    const index = (cell.south + radius) * size + cell.east + radius;
    if (Math.max(Math.abs(cell.east), Math.abs(cell.south)) > radius || taken[index]) return;
    taken[index] = 1;
    cells.push({ ...cell, walls: [] });
  };

  add({ east: 0, south: 0, x: cellX, y: cellY, span, twist, height: 0 });
  for (const cell of cells) {
    for (const bearing of SIDES) {
      const side: Side = turnSide(bearing, cell.twist);
      const face = lowestOpening(cross(world, slots, cell.x, cell.y, cell.span, side, crossing));
      cell.walls.push(face || crossing.count === 0 ? null : crossing.faces[0].material);
      if (!face?.span) continue;
      const climb = floorOf(face.span, slots) - face.rise - floorOf(cell.span, slots);
      add({
        east: cell.east + STEP_X[bearing],
        south: cell.south + STEP_Y[bearing],
        x: face.x,
        y: face.y,
        span: face.span,
        twist: (cell.twist + face.turns) & 3,
        height: cell.height + toCells(climb),
      });
    }
  }
  return cells;
}

function lowestOpening({ faces, count }: Crossing): Face | undefined {
  return faces.slice(0, count).find((face) => face.span && !face.mirror);
}
