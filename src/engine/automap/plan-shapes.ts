/** What a plan shows of a cell that shapes stand in. Nothing shows in a compartment that was not seen. */
import { opposite, SIDES, STEP_X, STEP_Y, turnedX, turnedY, type Side } from '../math/sides';
import { clamp, HALF_CELL, toCells } from '../math/units';
import { CROUCHED_HEIGHT, STANDING_EYE } from '../model/rules';
import { lockHue } from '../things/lock-hue';
import { spanAt, type Span } from '../world/column';
import { LATTICE, UNDIVIDED } from '../world/compartments';
import { clipOutline, type Outline } from '../world/outline';
import { distanceTo, travelled, type Solid } from '../world/solid';
import { columnAt, type World } from '../world/world';
import { compartmentsOf, type Seen } from './seen';

/** Where something lies on a plan, in cells. */
export interface PlanPoint {
  readonly east: number;
  readonly south: number;
}

/** A seen span, laid on a plan. */
export interface PlanCell extends PlanPoint {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  /** The quarter turns from the plan's directions to the map's own. */
  readonly twist: number;
}

/** Part of a cell's side, from -0.5 to 0.5 going clockwise. */
export type Stretch = readonly [from: number, to: number];

/** In cells from a cell's centre. */
type Box = readonly [west: number, north: number, east: number, south: number];

/** Furniture, stairs and whatever else can be seen over are `low`. */
export type ShapeSort = 'wall' | 'door' | 'low';

interface PlanShape {
  readonly outline: readonly PlanPoint[];
  readonly sort: ShapeSort;
  readonly color: number;
}

const WHOLE_SIDE: readonly Stretch[] = [[-0.5, 0.5]];
const SPACING = 1 / (LATTICE - 1);
const OFFSETS = Array.from({ length: LATTICE }, (_, i) => i * SPACING - 0.5);
/** The share of each leaf of an open door that is still drawn, so that its colour shows. */
const JAMB = 0.25;
const LOW_COLOR = 0xa8814f;

/** A point of a cell, given in the map's directions from its centre. */
export function onPlan({ east, south, twist }: PlanCell, x: number, y: number): PlanPoint {
  return { east: east + turnedX(x, y, -twist), south: south + turnedY(x, y, -twist) };
}

export function isPlaceSeen(
  seen: Seen,
  { x, y, span }: PlanCell,
  east: number,
  south: number,
): boolean {
  return seen.hasCompartment(x, y, span, compartmentsOf(span).at(east, south));
}

/** The parts of one of the plan's sides of a cell that border on what was seen. */
export function seenStretches(seen: Seen, cell: PlanCell, side: Side): readonly Stretch[] {
  if (compartmentsOf(cell.span) === UNDIVIDED) return WHOLE_SIDE;
  const [x, y] = [STEP_X[side], STEP_Y[side]];
  return runs((along) => isPointSeen(seen, cell, x / 2 - y * along, y / 2 + x * along));
}

/** The floor that was seen, in the plan's directions. */
export function seenFloor(seen: Seen, cell: PlanCell): Box[] {
  if (compartmentsOf(cell.span) === UNDIVIDED) return [[-0.5, -0.5, 0.5, 0.5]];
  return OFFSETS.flatMap((south) => {
    const [top, bottom] = around(south);
    const inRow = runs((east) => isPointSeen(seen, cell, east, south));
    return inRow.map(([from, to]): Box => [from, top, to, bottom]);
  });
}

/** The shapes and furniture that stand on or beside the floor that was seen, with the lowest first. */
export function seenShapes(
  world: World,
  slots: Int32Array,
  seen: Seen,
  cell: PlanCell,
): PlanShape[] {
  const { x, y, span } = cell;
  if (span.prisms.length === 0) return [];
  const compartments = compartmentsOf(span);
  const isSeenAt = (east: number, south: number): boolean =>
    seen.hasCompartment(x, y, span, compartments.nearest(east, south));
  const isSeenFrom = (side: Side): boolean => {
    const [nextX, nextY] = [x + STEP_X[side], y + STEP_Y[side]];
    const next = spanAt(columnAt(world, nextX, nextY), span.floor + STANDING_EYE);
    return next !== null && seen.hasSide(nextX, nextY, next, opposite(side));
  };
  const isSeen = (solid: Solid): boolean => {
    if (compartments === UNDIVIDED) return true;
    if (!compartments.walls.includes(solid)) return isPlaceSeen(seen, cell, ...middleOf(solid));
    // A wall that lies on the cell's border may have been seen from the next cell alone.
    if (SIDES.some((side) => liesAlong(solid, side) && isSeenFrom(side))) return true;
    return OFFSETS.some((south) =>
      OFFSETS.some(
        (east) => isSeenAt(east, south) && distanceTo(solid, east, south) < 1.5 * SPACING,
      ),
    );
  };
  return span.solids
    .filter(
      ({ isShape, stops, bottom }) =>
        isShape && (stops.bodies || stops.sight) && bottom < CROUCHED_HEIGHT,
    )
    .filter(isSeen)
    .sort((a, b) => a.top - b.top)
    .map((solid) => {
      const door = solid.slide && world.things[solid.thing];
      const sort = door ? 'door' : compartments.walls.includes(solid) ? 'wall' : 'low';
      return {
        outline: outlineOf(solid, slots).map(([east, south]) =>
          onPlan(cell, toCells(east), toCells(south)),
        ),
        sort,
        color: (door && lockHue(door.span)) ?? colorOf(span, solid, sort),
      };
    });
}

/** Whether a solid has a side on a cell's border that is longer than the cut end of a thin wall. */
function liesAlong({ corners }: Solid, side: Side): boolean {
  const onBorder = corners.filter(([x, y]) => x * STEP_X[side] + y * STEP_Y[side] === HALF_CELL);
  const along = onBorder.map(([x, y]) => x + y);
  return toCells(Math.max(...along) - Math.min(...along)) > SPACING;
}

/** In cells. */
function middleOf({ corners }: Solid): [x: number, y: number] {
  const mean = (axis: number): number =>
    corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
  return [toCells(mean(0)), toCells(mean(1))];
}

function outlineOf({ corners, slide }: Solid, slots: Int32Array): Outline {
  if (!slide) return corners;
  const drawnBack = Math.min(travelled(slide, slots), slide.travel * (1 - JAMB));
  return clipOutline(corners, slide.direction, slide.edge + drawnBack);
}

/** Whatever is low has one colour, as the pieces of furniture in two cells would not agree on theirs. */
function colorOf({ prisms }: Span, { slide }: Solid, sort: ShapeSort): number {
  const own = prisms.find((prism) => (slide ? prism.slide === slide : prism.isWall));
  return sort === 'low' || !own ? LOW_COLOR : own.material.color;
}

/** For a lattice point, given in the plan's directions. */
function isPointSeen(
  seen: Seen,
  { x, y, span, twist }: PlanCell,
  east: number,
  south: number,
): boolean {
  const compartment = compartmentsOf(span).nearest(
    turnedX(east, south, twist),
    turnedY(east, south, twist),
  );
  return seen.hasCompartment(x, y, span, compartment);
}

/** The stretch of a cell that is nearer to one lattice point than to the next. */
function around(offset: number): Stretch {
  return [clamp(offset - SPACING / 2, -0.5, 0.5), clamp(offset + SPACING / 2, -0.5, 0.5)];
}

/** The unbroken stretches of a line of lattice points for which something holds. */
function runs(holds: (offset: number) => boolean): Stretch[] {
  const found: [number, number][] = [];
  for (const [from, to] of OFFSETS.filter(holds).map(around)) {
    const last = found.at(-1);
    if (last?.[1] === from) last[1] = to;
    else found.push([from, to]);
  }
  return found;
}
