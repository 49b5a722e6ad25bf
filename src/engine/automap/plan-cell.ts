import { isEastWest, SIDES, turnSide, type Side } from '../math/sides';
import { CELL, toCells, toUnits } from '../math/units';
import { HIDDEN } from '../model/kind';
import type { State } from '../model/state';
import { lockHue } from '../things/lock-hue';
import { kindOf } from '../things/registry';
import { solidsIn } from '../world/boxes';
import { floorOf, hangsAslant, isOffCentre, placeInAir } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { acrossBarrier, barrierIn, gapOf } from '../world/halves';
import type { Look } from '../world/look';
import type { World } from '../world/world';
import {
  isPlaceSeen,
  onPlan,
  seenShapes,
  seenStretches,
  type PlanCell,
  type PlanPoint,
  type ShapeSort,
  type Stretch,
} from './plan-shapes';
import type { Seen } from './seen';

/** An opening this far above the floor belongs to the storey above. Down here it is a wall. */
const OVERHEAD = toUnits(0.9);
/** Boxes and reflectors are drawn this much of their size, so that neighbours stay apart. */
const INSET = 0.84;
const BOX_COLOR = 0xd09a50;
const MIRROR_COLOR = 0xa9cfdd;

/** Sides are the plan's, and colours 0xRRGGBB. */
export interface PlanPen {
  wall(cell: PlanCell, side: Side, color: number, stretch: Stretch): void;
  /** The floor goes up or down here. */
  step(cell: PlanCell, side: Side, stretch: Stretch): void;
  /** A door, glass or bars. `gap` is from 0 for shut to 1 for open. */
  barrier(cell: PlanCell, runsEastWest: boolean, gap: number, color: number): void;
  /** The part of a shape that is in one cell. */
  shape(outline: readonly PlanPoint[], sort: ShapeSort, color: number): void;
  /** `side` is the wall that it hangs on, if it does. */
  marker(at: PlanPoint, look: Look, side: Side | null): void;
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
    for (const stretch of seenStretches(seen, cell, side)) {
      if (face?.span) {
        const isStep = floorOf(face.span, slots) - face.passage.rise !== floorOf(span, slots);
        if (isStep) pen.step(cell, side, stretch);
      } else if (crossing.count > 0) {
        pen.wall(cell, side, crossing.faces[0].material.color, stretch);
      }
    }
  }
  for (const { outline, sort, color } of seenShapes(world, slots, seen, cell))
    pen.shape(outline, sort, color);
  for (const { corners, isBox, mirror } of solidsIn(world, slots, x, y, span)) {
    if (!isBox && !mirror) continue;
    const outline = corners.map(([east, south]) =>
      onPlan(cell, toCells(east) * INSET, toCells(south) * INSET),
    );
    pen.shape(outline, isBox ? 'low' : 'door', isBox ? BOX_COLOR : MIRROR_COLOR);
  }
  const across = acrossBarrier(span);
  if (across !== null) {
    const runsEastWest = !isEastWest(turnSide(across, -twist));
    const color = lockHue(span) ?? barrierIn(span)?.material?.color ?? 0;
    pen.barrier(cell, runsEastWest, gapOf(span, slots) / CELL, color);
  }
  for (const thing of span.things) {
    const current = kindOf(thing).currentLook?.(thing, state) ?? 0;
    if (
      current === HIDDEN ||
      thing.looks.length === 0 ||
      !isPlaceSeen(seen, cell, ...placeInAir(thing))
    )
      continue;
    const side = thing.side === null ? null : turnSide(thing.side, -twist);
    // What hangs on a wall that the player has not faced is still to be found.
    if (thing.side === null || isOffCentre(thing) || seen.hasSide(x, y, span, thing.side)) {
      // A slanted wall has no side for a marker to lie along.
      const isAslant = hangsAslant(thing);
      const { offset, toWall } = thing;
      const out = isAslant ? 0.3 : 0;
      const at = onPlan(cell, offset.x + toWall.x * out, offset.y + toWall.y * out);
      pen.marker(at, thing.looks[current], isAslant ? null : side);
    }
  }
}
