import { EAST, NORTH, SIDES, SOUTH, STEP_X, STEP_Y, WEST } from '../math/sides';
import { CELL, HALF_CELL } from '../math/units';
import type { Material } from './material';
import { clipOutline, type Corner, type Outline, type Slide } from './outline';
import type { Passage } from './passage';

export const NO_THING = -1;
/** In units: more than the error of arithmetic. */
const ROUNDING = 1e-6;

/** What a solid holds back. Light and sound are shares, from 0 for none to 1 for all. */
interface Stops {
  readonly bodies: boolean;
  readonly hands: boolean;
  readonly sight: boolean;
  readonly light: number;
  readonly sound: number;
}

/** An upright convex prism inside one cell. Lengths are in units. */
export interface Solid {
  /** Its outline, clockwise. Two corners make a sheet with no thickness, and one a round post. */
  readonly corners: Outline;
  readonly edges: readonly Edge[];
  /** Whether any edge lies across the grid. */
  readonly isSlanted: boolean;
  /** How far it reaches towards each side of the cell. */
  readonly bounds: readonly [north: number, east: number, south: number, west: number];
  /** Of a post. Otherwise 0. */
  readonly radius: number;
  /** Above the floor. The top of a door, glass or bars across a whole cell is Infinity. */
  readonly bottom: number;
  readonly top: number;
  readonly stops: Stops;
  /** Only for a sheet along the grid or a mirror, which the casters draw themselves. A shape is drawn by prisms. */
  readonly material: Material | null;
  /** What a text view calls its sides, such as "wall" or "glass". */
  readonly name: string;
  /** It is part of a shape or of furniture. The others lie squarely across or in the middle of a cell. */
  readonly isShape: boolean;
  /** The index of the thing that `use` works when a hand meets it, or NO_THING. */
  readonly thing: number;
  readonly slide: Slide | null;
  /** How far it has moved from its place of rest. Its picture moves with it. */
  readonly moved: number;
  /** For a sheet that is a mirror: what it does to whatever it reflects. */
  readonly mirror: Passage | null;
  /** It is a piece of a box, and may be gone at any moment. */
  readonly isBox: boolean;
  /** It is there only while a slot holds this value. */
  readonly when: { readonly slot: number; readonly value: number } | null;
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

type SolidOptions = Partial<Omit<Solid, 'corners' | 'edges' | 'isSlanted' | 'bounds' | 'stops'>> & {
  readonly stops: Partial<Stops>;
};

export function makeSolid(corners: Outline, options: SolidOptions): Solid {
  const { radius = 0, bottom = 0, top = Infinity, material = null, name = 'wall' } = options;
  const { slide = null, moved = 0, isShape = false, thing = NO_THING } = options;
  const { mirror = null, when = null, isBox = false } = options;
  const { bodies = false, hands = false, sight = false, light = 0, sound = 0 } = options.stops;
  const stops = { bodies, hands, sight, light, sound };
  const edges = corners.length > 1 ? corners.map((_, i) => edge(corners, i)) : [];
  return {
    corners,
    edges,
    isSlanted: edges.some(({ normalX, normalY }) => normalX * normalY !== 0),
    bounds: [
      reachOf(corners, 0, -1) + radius,
      reachOf(corners, 1, 0) + radius,
      reachOf(corners, 0, 1) + radius,
      reachOf(corners, -1, 0) + radius,
    ],
    radius,
    bottom,
    top,
    stops,
    material,
    name,
    isShape,
    thing,
    slide,
    moved,
    mirror,
    when,
    isBox,
  };
}

/** How far the furthest corner lies along a direction. */
export function reachOf(corners: Outline, east: number, south: number): number {
  let most = -Infinity;
  for (const corner of corners) most = Math.max(most, corner[0] * east + corner[1] * south);
  return most;
}

function edge(corners: Outline, index: number): Edge {
  const [from, to] = [corners[index], corners[(index + 1) % corners.length]];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.sqrt(dx * dx + dy * dy);
  const [normalX, normalY] = [dy / length, -dx / length];
  // Rounding may have turned a very short side, and it must not cut the other corners off.
  const offset = reachOf(corners, normalX, normalY) / CELL;
  return {
    normalX,
    normalY,
    offset,
    from: isOnBorder(from) ? -Infinity : from[1] * normalX - from[0] * normalY,
    to: isOnBorder(to) ? Infinity : to[1] * normalX - to[0] * normalY,
  };
}

/** An edge's end is left open on the cell's border, so that rounding makes no crack there. */
function isOnBorder(corner: Corner): boolean {
  return Math.abs(corner[0]) >= HALF_CELL || Math.abs(corner[1]) >= HALF_CELL;
}

/** In units: how far a leaf has drawn back. */
export function travelled({ slot, travel }: Slide, slots: Int32Array): number {
  return (travel * slots[slot]) / CELL;
}

/** What is left of a solid that may have slid aside or turned away: itself, part of itself, or nothing. */
export function slideAside(solid: Solid, slots: Int32Array): Solid | null {
  const { slide, when } = solid;
  if (when && slots[when.slot] !== when.value) return null;
  if (!slide || slots[slide.slot] === 0) return solid;
  const { direction, edge, slot } = slide;
  const distance = travelled(slide, slots);
  const corners = slots[slot] < CELL ? clipOutline(solid.corners, direction, edge + distance) : [];
  const moved = distance * (direction[0] + direction[1]);
  return corners.length < 2 ? null : makeSolid(corners, { ...solid, moved });
}

/** Whether a square about (x, y) overlaps a solid's outline. Touching is not overlapping. */
export function overlaps(solid: Solid, x: number, y: number, halfWidth: number): boolean {
  // Two convex shapes are apart exactly when a side of one of them separates them.
  const { bounds, edges } = solid;
  if (x - halfWidth >= bounds[EAST] || -x - halfWidth >= bounds[WEST]) return false;
  if (y - halfWidth >= bounds[SOUTH] || -y - halfWidth >= bounds[NORTH]) return false;
  for (let i = 0; i < edges.length; i++) {
    const { normalX, normalY, offset } = edges[i];
    const reach = halfWidth * (Math.abs(normalX) + Math.abs(normalY));
    if ((x * normalX + y * normalY - reach) / CELL >= offset) return false;
  }
  return true;
}

/** Where a moving square runs into a solid. */
export interface Contact {
  /** The way that the solid pushes back. */
  readonly normalX: number;
  readonly normalY: number;
  /** The units between them that way before the move, and the share of the move that closes that gap. */
  readonly gap: number;
  readonly time: number;
}

/** For a square about (x, y) that moves by (dx, dy). Null if it misses, or overlaps the solid already. */
export function contactWith(
  { edges, bounds }: Solid,
  at: Corner,
  move: Corner,
  halfWidth: number,
): Contact | null {
  const x = at[0];
  const y = at[1];
  const dx = move[0];
  const dy = move[1];
  // They overlap from when the last side that keeps them apart is passed, until another side parts them.
  let last: Contact | null = null;
  let end = 1;
  for (let i = 0; i < SIDES.length + edges.length; i++) {
    const edge = i < SIDES.length ? null : edges[i - SIDES.length];
    const normalX = edge ? edge.normalX : STEP_X[i];
    const normalY = edge ? edge.normalY : STEP_Y[i];
    const closing = -(dx * normalX + dy * normalY);
    const body = halfWidth * (Math.abs(normalX) + Math.abs(normalY));
    const gap = x * normalX + y * normalY - body - (edge ? edge.offset * CELL : bounds[i]);
    const time = gap / closing;
    const isApart = gap > -ROUNDING;
    if (closing <= 0 && isApart) return null;
    if (closing < 0) end = Math.min(end, time);
    else if (isApart && (!last || time > last.time)) last = { normalX, normalY, gap, time };
  }
  return last && last.time < end ? last : null;
}

/** In cells: how far a point, which is measured from the cell's centre, is outside a solid's outline. */
export function distanceTo({ corners, edges }: Solid, x: number, y: number): number {
  let nearest = Infinity;
  for (let i = 0; i < edges.length; i++) {
    const { normalX, normalY, offset } = edges[i];
    const outside = x * normalX + y * normalY - offset;
    if (outside <= 0) continue;
    const from = corners[i];
    const to = corners[(i + 1) % corners.length];
    const along = y * normalX - x * normalY;
    const before = (from[1] * normalX - from[0] * normalY) / CELL - along;
    const past = Math.max(0, before, along - (to[1] * normalX - to[0] * normalY) / CELL);
    nearest = Math.min(nearest, outside * outside + past * past);
  }
  return nearest === Infinity ? 0 : Math.sqrt(nearest);
}
