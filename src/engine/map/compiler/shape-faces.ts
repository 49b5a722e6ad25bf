/** Finds the faces of shapes that a thing can hang on. Lengths are in cells, from its cell's centre. */
import { SIDES, STEP_X, STEP_Y, type Side } from '../../math/sides';
import { clamp, hypot, toCells, toUnits } from '../../math/units';
import { towards, type Direction, type Thing } from '../../world/column';
import { heightAt, type Prism } from '../../world/prism';
import { firstHit, type Hit } from '../../world/hits';
import { overlaps, type Solid } from '../../world/solid';

/** A place for the middle of a thing that hangs. */
export interface HangingPlace {
  readonly side: Side;
  readonly toWall: Direction;
  readonly x: number;
  readonly y: number;
}

export interface ShapeFaces {
  /** Those that follow the grid, each straight to one side of the thing. */
  readonly square: HangingPlace[];
  /** The nearest that is round or slanted, if there is one. */
  readonly slanted: HangingPlace[];
  /** The sides on which such a face hides the cell's own wall. */
  readonly hidden: Side[];
}

interface SlantedFace extends HangingPlace {
  /** It is the outside of a curve, which one can walk round. */
  readonly bulges: boolean;
}

/** A picture hangs this far before a shape's wall, so that the wall never hides it. */
const HANGING_GAP = 0.004;
/** A square wall is still found from a place this far inside it. */
const INSIDE_WALL = 0.1;
/** A flat face that is narrower than this is the end of a wall, or a jamb. */
const NARROWEST = 0.25;
/** A face at 45 degrees counts as lying to both of the sides that it is between. */
const LEAST_COSINE = 0.7;
/** Of faces that are about as near, as round a column, the one most square to its side is taken. */
const SQUARENESS = 0.05;
/** A thing's middle stays this near to its cell's centre, along each axis. */
const WITHIN_CELL = 0.49;
/** Of the nearest places, so many are tried for one that is not inside another shape. */
const MOST_TRIES = 16;

/** The faces in a thing's own cell, at the height `eye` in units. `sides` are those that it may hang on. */
export function shapeFaces(thing: Thing, eye: number, sides: readonly Side[]): ShapeFaces {
  const hits = SIDES.map((side) => firstWall(thing, eye, side));
  const square = sides.flatMap((side) => squareFace(thing, side, hits[side]) ?? []);
  const slanted = nearestSlanted(thing, eye - thing.span.floor, sides);
  const hidden = slanted && !slanted.bulges ? SIDES.filter((side) => hits[side]) : [];
  return { square, slanted: slanted ? [slanted] : [], hidden };
}

function isWall({ isShape, stops, slide }: Solid): boolean {
  return isShape && stops.sight && !slide;
}

function firstWall({ span, offset }: Thing, eye: number, side: Side): Hit | null {
  const line = {
    startX: offset.x,
    startY: offset.y,
    startZ: toCells(eye),
    deltaX: STEP_X[side],
    deltaY: STEP_Y[side],
    deltaZ: 0,
    entry: -INSIDE_WALL,
    exit: 1,
  };
  return firstHit(line, span.solids, span.floor, isWall);
}

function squareFace({ offset }: Thing, side: Side, hit: Hit | null): HangingPlace | null {
  const edge = hit?.edge;
  if (!edge || edge.normalX * edge.normalY !== 0 || Math.abs(edge.offset) >= 0.5) return null;
  const out = -edge.offset - HANGING_GAP;
  const toWall = towards(side);
  const [x, y] = [toWall.x ? toWall.x * out : offset.x, toWall.y ? toWall.y * out : offset.y];
  return { side, toWall, x, y };
}

/** `height` is in units above the floor. */
function nearestSlanted(
  thing: Thing,
  height: number,
  sides: readonly Side[],
): SlantedFace | undefined {
  const { span, offset } = thing;
  const [level, walls] = [toCells(height), span.solids.filter(isWall)];
  const away = ({ x, y, side, toWall }: HangingPlace): number =>
    hypot(x - offset.x, y - offset.y) - SQUARENESS * cosineTo(side, toWall);
  const isCovered = ({ x, y, toWall }: HangingPlace): boolean => {
    const [atX, atY] = [x - toWall.x * HANGING_GAP, y - toWall.y * HANGING_GAP].map(toUnits);
    return walls.some(
      (wall) => wall.bottom <= height && height < wall.top && overlaps(wall, atX, atY, 1),
    );
  };
  const prisms = span.prisms.filter(
    ({ isWall, bottom, top }) =>
      isWall && heightAt(bottom, 0, 0) <= level && level < heightAt(top, 0, 0),
  );
  const shared = sharedCorners(prisms);
  return prisms
    .flatMap((prism) =>
      prism.outline.flatMap((_, i) => faceOn(thing, prism, i, sides, shared) ?? []),
    )
    .sort((a, b) => away(a) - away(b) || a.side - b.side)
    .slice(0, MOST_TRIES)
    .find((face) => !isCovered(face));
}

/** The corners at which one prism meets another, as where a ring closes. */
function sharedCorners(prisms: readonly Prism[]): Set<string> {
  const [seen, shared] = [new Set<string>(), new Set<string>()];
  for (const corner of prisms.flatMap(({ outline }) => outline.map(String))) {
    (seen.has(corner) ? shared : seen).add(corner);
  }
  return shared;
}

/** The place that is nearest to a thing on the side of a prism that begins at one corner. */
function faceOn(
  { offset, looks }: Thing,
  { outline, hiddenSides, centre }: Prism,
  corner: number,
  sides: readonly Side[],
  shared: ReadonlySet<string>,
): SlantedFace | null {
  const isJoint = (i: number): boolean => hiddenSides.includes(i % outline.length);
  const [fromX, fromY] = outline[corner].map(toCells);
  const [toX, toY] = outline[(corner + 1) % outline.length].map(toCells);
  if (isJoint(corner) || fromX === toX || fromY === toY) return null;
  const length = hypot(toX - fromX, toY - fromY);
  const [alongX, alongY] = [(toX - fromX) / length, (toY - fromY) / length];
  const halfWidth = looks.reduce((widest, { size }) => Math.max(widest, size / 2), 0);

  // It keeps clear of an end where the wall stops, as far as its own cell lets it.
  const [westEast, northSouth] = [withinCell(fromX, alongX), withinCell(fromY, alongY)];
  const first = Math.max(0, westEast[0], northSouth[0]);
  const last = Math.min(length, westEast[1], northSouth[1]);
  if (first > last) return null;
  const margin = (end: number, sideBeyond: number): number => {
    const goesOn = isJoint(sideBeyond) || shared.has(String(outline[end % outline.length]));
    return centre && goesOn ? 0 : Math.min(halfWidth, length / 2);
  };
  const nearest = (offset.x - fromX) * alongX + (offset.y - fromY) * alongY;
  const least = margin(corner, corner + outline.length - 1);
  const clear = clamp(nearest, least, length - margin(corner + 1, corner + 1));
  const along = clamp(clear, first, last);
  const [x, y] = [fromX + alongX * along, fromY + alongY * along];

  const flat = { x: -alongY, y: alongX };
  const curve = centre && onCurve(centre.map(toCells), [fromX, fromY], [x, y], flat, halfWidth);
  if (!curve && length < NARROWEST) return null;
  const { toWall = flat, standoff = 0, bulges = false } = curve ?? {};
  const side = sides.find((one) => cosineTo(one, toWall) > LEAST_COSINE);
  if (side === undefined) return null;
  const gap = standoff + HANGING_GAP;
  return { side, toWall, x: x - toWall.x * gap, y: y - toWall.y * gap, bulges };
}

/** How far along a line one of its coordinates comes into the cell, and leaves it. */
function withinCell(start: number, rate: number): number[] {
  return [-WITHIN_CELL, WITHIN_CELL].map((limit) => (limit - start) / rate).sort((a, b) => a - b);
}

/**
 * A flat thing touches the outside of a curve with its middle, and the inside with its two ends.
 * Null for the end of a round wall, which is flat.
 */
function onCurve(
  [centreX, centreY]: readonly number[],
  [cornerX, cornerY]: readonly number[],
  [x, y]: readonly number[],
  flat: Direction,
  halfWidth: number,
): { toWall: Direction; standoff: number; bulges: boolean } | null {
  const out = hypot(x - centreX, y - centreY);
  const cosine = ((x - centreX) * flat.x + (y - centreY) * flat.y) / out;
  if (!(Math.abs(cosine) > 0.5)) return null;
  const way = Math.sign(cosine) / out;
  const toWall = { x: (x - centreX) * way, y: (y - centreY) * way };
  if (cosine < 0) {
    return { toWall, standoff: hypot(cornerX - centreX, cornerY - centreY) - out, bulges: true };
  }
  // The straight pieces of the curve come this near to its centre.
  const radius = out * cosine;
  const half = Math.min(halfWidth, radius / 2);
  return { toWall, standoff: out - Math.sqrt(radius * radius - half * half), bulges: false };
}

function cosineTo(side: Side, { x, y }: Direction): number {
  return x * STEP_X[side] + y * STEP_Y[side];
}
