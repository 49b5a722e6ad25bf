import { isEastWest, SIDES, turnSide, type Side } from '../math/sides';
import { CELL, toUnits } from '../math/units';
import { HIDDEN } from '../model/kind';
import type { State } from '../model/state';
import { lockHue } from '../things/lock-hue';
import { kindOf } from '../things/registry';
import { floorOf, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { acrossBarrier, barrierIn, gapOf } from '../world/regions';
import type { Look } from '../world/thing';
import type { World } from '../world/world';
import type { Seen } from './seen';

/** An opening this far above the floor belongs to the storey above. Down here it is a wall. */
const OVERHEAD = toUnits(0.9);

/** A seen span, laid on a plan. */
export interface PlanCell {
  /** Where it lies on the plan, in cells. */
  readonly east: number;
  readonly south: number;
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  /** The quarter turns from the plan's directions to the map's own. */
  readonly twist: number;
}

/** Sides are the plan's, and colours 0xRRGGBB. */
export interface PlanPen {
  wall(cell: PlanCell, side: Side, color: number): void;
  /** The floor goes up or down here. */
  step(cell: PlanCell, side: Side): void;
  /** A door, glass or bars. `gap` is from 0 for shut to 1 for open. */
  barrier(cell: PlanCell, runsEastWest: boolean, gap: number, color: number): void;
  /** `side` is the wall that it hangs on, if it does. */
  marker(cell: PlanCell, look: Look, side: Side | null): void;
}

const crossing = new Crossing();

/** The opening that a plan shows on a side, or null for a wall. It is good until the next call. */
export function wayOut(world: World, slots: Int32Array, cell: PlanCell, side: Side): Face | null {
  cross(world, slots, cell.x, cell.y, cell.span, turnSide(side, cell.twist), crossing);
  for (let i = 0; i < crossing.count; i++) {
    const face = crossing.faces[i];
    if (face.bottom - floorOf(cell.span, slots) >= OVERHEAD) break;
    if (face.span && !face.mirror) return face;
  }
  return null;
}

/** Tells a pen what was seen of a cell. A portal is open floor, and a shut secret wall a wall. */
export function traceCell(
  world: World,
  state: State,
  seen: Seen,
  cell: PlanCell,
  pen: PlanPen,
): void {
  const { x, y, span, twist } = cell;
  const { slots } = state;
  for (const side of SIDES) {
    if (!seen.hasSide(x, y, span, turnSide(side, twist))) continue;
    const face = wayOut(world, slots, cell, side);
    if (face?.span) {
      if (floorOf(face.span, slots) - face.passage.rise !== floorOf(span, slots))
        pen.step(cell, side);
    } else if (crossing.count > 0) {
      pen.wall(cell, side, crossing.faces[0].material.color);
    }
  }
  const across = acrossBarrier(span);
  if (across !== null) {
    const runsEastWest = !isEastWest(turnSide(across, -twist));
    const color = lockHue(span) ?? barrierIn(span)?.material?.color ?? 0;
    pen.barrier(cell, runsEastWest, gapOf(span, slots) / CELL, color);
  }
  for (const thing of span.things) {
    const current = kindOf(thing).currentLook?.(thing, state) ?? 0;
    if (current === HIDDEN || thing.looks.length === 0) continue;
    const side = thing.side === null ? null : turnSide(thing.side, -twist);
    // What hangs on a wall that the player has not faced is still to be found.
    if (thing.side === null || seen.hasSide(x, y, span, thing.side)) {
      pen.marker(cell, thing.looks[current], side);
    }
  }
}
