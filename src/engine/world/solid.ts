import { CELL, clamp, HALF_CELL } from '../math/units';
import type { Material } from './material';

/** In units, east and south of a cell's centre. */
export type Corner = readonly [x: number, y: number];

/** What a solid holds back. Light and sound are shares, from 0 for none to 1 for all. */
interface Stops {
  readonly bodies: boolean;
  readonly hands: boolean;
  readonly sight: boolean;
  readonly light: number;
  readonly sound: number;
}

/** An upright convex prism that stands on the floor, inside one cell. Lengths are in units. */
export interface Solid {
  /** Its outline, clockwise. Two corners make a sheet with no thickness, and one a round post. */
  readonly corners: readonly Corner[];
  readonly edges: readonly Edge[];
  /** Of a post. Otherwise 0. */
  readonly radius: number;
  /** Infinity if it reaches the ceiling. */
  readonly height: number;
  readonly stops: Stops;
  /** Null if it is not drawn. The sides of one that is drawn must run along the grid. */
  readonly material: Material | null;
  /** What a text view calls its sides, such as "wall" or "glass". */
  readonly name: string;
  /** How far it moves east and south for each unit in its span's `gapSlot`, if it moves. */
  readonly slide: Corner | null;
  /** How far it has moved from its place of rest. Its picture moves with it. */
  readonly moved: number;
}

/** One side of a solid. */
export interface Edge {
  /** The direction that it faces, of length 1, and how many cells that way it lies from the centre. */
  readonly normalX: number;
  readonly normalY: number;
  readonly offset: number;
  /** Where it begins and ends along its line, going clockwise round the solid. */
  readonly from: number;
  readonly to: number;
}

type SolidOptions = Partial<Omit<Solid, 'corners' | 'edges' | 'stops'>> & {
  readonly stops: Partial<Stops>;
};

export function makeSolid(corners: readonly Corner[], options: SolidOptions): Solid {
  const { radius = 0, height = Infinity, material = null, name = 'wall' } = options;
  const { slide = null, moved = 0 } = options;
  const { bodies = false, hands = false, sight = false, light = 0, sound = 0 } = options.stops;
  const stops = { bodies, hands, sight, light, sound };
  const edges =
    corners.length > 1 ? corners.map((from, i) => edge(from, corners[i + 1] ?? corners[0])) : [];
  return { corners, edges, radius, height, stops, material, name, slide, moved };
}

function edge(from: Corner, to: Corner): Edge {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.sqrt(dx * dx + dy * dy);
  const [normalX, normalY] = [dy / length, -dx / length];
  const along = ([x, y]: Corner): number => y * normalX - x * normalY;
  const offset = (from[0] * normalX + from[1] * normalY) / CELL;
  // An end on the cell's border is left open, so that rounding makes no crack there.
  const isOnBorder = (corner: Corner): boolean => Math.max(...corner.map(Math.abs)) >= HALF_CELL;
  return {
    normalX,
    normalY,
    offset,
    from: isOnBorder(from) ? -Infinity : along(from),
    to: isOnBorder(to) ? Infinity : along(to),
  };
}

/** What is left in the cell of a solid that has slid aside: itself, part of itself, or nothing. */
export function slideAside(solid: Solid, gap: number): Solid[] {
  if (!solid.slide) return [solid];
  const [dx, dy] = [solid.slide[0] * gap, solid.slide[1] * gap];
  const inCell = (value: number): number => clamp(value, -HALF_CELL, HALF_CELL);
  const corners = solid.corners.map(([x, y]): Corner => [inCell(x + dx), inCell(y + dy)]);
  const isGone = corners.every(([x, y]) => x === corners[0][0] && y === corners[0][1]);
  return isGone ? [] : [makeSolid(corners, { ...solid, moved: dx + dy })];
}

/** Whether a square about (x, y) overlaps a solid's outline. Touching is not overlapping. */
export function overlaps(solid: Solid, x: number, y: number, halfWidth: number): boolean {
  // Two convex shapes are apart exactly when a side of one of them separates them.
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const corner of solid.corners) {
    west = Math.min(west, corner[0] - solid.radius);
    east = Math.max(east, corner[0] + solid.radius);
    north = Math.min(north, corner[1] - solid.radius);
    south = Math.max(south, corner[1] + solid.radius);
  }
  if (x + halfWidth <= west || x - halfWidth >= east) return false;
  if (y + halfWidth <= north || y - halfWidth >= south) return false;
  return solid.edges.every(({ normalX, normalY, offset }) => {
    const reach = halfWidth * (Math.abs(normalX) + Math.abs(normalY));
    return (x * normalX + y * normalY - reach) / CELL < offset;
  });
}

/**
 * The part of a straight line that is inside one cell. Its points are `start + t * delta` for t
 * from `entry` to `exit`, in cells. x and y are measured from the cell's centre.
 */
export interface Segment {
  readonly startX: number;
  readonly startY: number;
  readonly startZ: number;
  readonly deltaX: number;
  readonly deltaY: number;
  readonly deltaZ: number;
  readonly entry: number;
  readonly exit: number;
}

export interface Hit {
  readonly solid: Solid;
  /** Null for a post. */
  readonly edge: Edge | null;
  readonly t: number;
}

/**
 * Where a line first meets one of the solids that matter to the caller, past `after`. They stand on
 * a floor whose height is in units.
 */
export function firstHit(
  line: Segment,
  solids: readonly Solid[],
  floor: number,
  matters: (solid: Solid) => boolean,
  after = -Infinity,
): Hit | null {
  let first: Hit | null = null;
  for (const solid of solids) {
    if (!matters(solid)) continue;
    const top = (floor + solid.height) / CELL;
    // A post has no edges, and is tried once.
    for (let i = 0; i < Math.max(1, solid.edges.length); i++) {
      const edge = solid.edges.at(i) ?? null;
      const t = edge ? meetEdge(line, edge) : meetPost(line, solid);
      const isFirst = t > after && t < (first?.t ?? Infinity);
      if (isFirst && line.startZ + line.deltaZ * t < top) first = { solid, edge, t };
    }
  }
  return first;
}

/** Infinity if the line misses. */
function meetEdge(line: Segment, { normalX, normalY, offset, from, to }: Edge): number {
  const { startX, startY, deltaX, deltaY } = line;
  const t = (offset - startX * normalX - startY * normalY) / (deltaX * normalX + deltaY * normalY);
  if (!(t >= line.entry && t <= line.exit)) return Infinity;
  const along = ((startY + deltaY * t) * normalX - (startX + deltaX * t) * normalY) * CELL;
  return along >= from && along <= to ? t : Infinity;
}

/** A post is met where the line passes nearest to its middle. */
function meetPost(line: Segment, { corners, radius }: Solid): number {
  const { deltaX, deltaY } = line;
  const x = line.startX - corners[0][0] / CELL;
  const y = line.startY - corners[0][1] / CELL;
  const nearest = -(x * deltaX + y * deltaY) / (deltaX * deltaX + deltaY * deltaY);
  const t = clamp(nearest, line.entry, line.exit);
  const [missX, missY, reach] = [x + deltaX * t, y + deltaY * t, radius / CELL];
  return missX * missX + missY * missY <= reach * reach ? t : Infinity;
}
