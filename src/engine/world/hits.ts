/** Where a line meets the solids of one cell. */
import { EAST, NORTH, SOUTH, WEST } from '../math/sides';
import { CELL, clamp } from '../math/units';
import { Bounds, BoundsTree } from './bounds-tree';
import type { Edge, Solid } from './solid';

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
  /** Null for a post, a top or a bottom. */
  readonly edge: Edge | null;
  /** Where the line goes in, and where it comes out again or leaves the cell. */
  readonly t: number;
  readonly out: number;
}

/** Picks the solids that matter to a caller. Define each once, as `treeOf` caches by the function. */
export type SolidFilter = (solid: Solid) => boolean;

export const stopsSight: SolidFilter = ({ stops }) => stops.sight;
export const stopsHands: SolidFilter = ({ stops }) => stops.hands;

/** Up to this many solids, trying each is quicker than searching a tree. */
const FEW = 3;
/** In units: bounds are widened by this much, so that rounding loses no hit. */
const MARGIN = 100;
const trees = new WeakMap<readonly Solid[], { matters: SolidFilter; tree: BoundsTree<Solid> }[]>();
const swept = new Bounds();

/** Those of a cell's solids that matter, ready to be searched. Heights are from the floor. */
export function treeOf(solids: readonly Solid[], matters: SolidFilter): BoundsTree<Solid> {
  let known = trees.get(solids);
  if (!known) trees.set(solids, (known = []));
  for (let i = 0; i < known.length; i++) if (known[i].matters === matters) return known[i].tree;
  const tree = new BoundsTree(solids.filter(matters), boundsOf);
  known.push({ matters, tree });
  return tree;
}

/** In cells. What stands on the floor goes on down into it. */
function boundsOf({ bounds, bottom, top, isShape }: Solid, into: Bounds): Bounds {
  return into.between(
    -(bounds[WEST] + MARGIN) / CELL,
    -(bounds[NORTH] + MARGIN) / CELL,
    isShape && bottom > 0 ? (bottom - MARGIN) / CELL : -Infinity,
    (bounds[EAST] + MARGIN) / CELL,
    (bounds[SOUTH] + MARGIN) / CELL,
    (top + MARGIN) / CELL,
  );
}

/** The bounds of a line as far as `until`, for searching such a tree. Good until the next call. */
export function boundsAlong(line: Segment, floor: number, until = line.exit): Bounds {
  const { startX, startY, deltaX, deltaY, deltaZ, entry } = line;
  const startZ = line.startZ - floor / CELL;
  return swept.between(
    startX + deltaX * entry,
    startY + deltaY * entry,
    startZ + deltaZ * entry,
    startX + deltaX * until,
    startY + deltaY * until,
    startZ + deltaZ * until,
  );
}

/**
 * Where a line first meets one of the solids that matter to the caller, past `after`. They stand on
 * a floor whose height is in units.
 */
export function firstHit(
  line: Segment,
  solids: readonly Solid[],
  floor: number,
  matters: SolidFilter,
  after = -Infinity,
): Hit | null {
  let first: Hit | null = null;
  if (solids.length <= FEW) {
    for (let i = 0; i < solids.length; i++) {
      if (matters(solids[i])) first = soonerHit(first, line, solids[i], floor, after);
    }
    return first;
  }
  const tree = treeOf(solids, matters);
  const bounds = boundsAlong(line, floor);
  for (let i = tree.find(bounds); i >= 0; i = tree.find(bounds, i)) {
    first = soonerHit(first, line, tree.items[i], floor, after);
  }
  return first;
}

/** Where a line meets one solid past `after`, if that comes before `first`. Otherwise `first`. */
export function soonerHit(
  first: Hit | null,
  line: Segment,
  solid: Solid,
  floor: number,
  after: number,
): Hit | null {
  const hit = hitSolid(line, solid, floor, after);
  return hit && hit.t > after && (!first || hit.t < first.t) ? hit : first;
}

export function hitSolid(
  line: Segment,
  solid: Solid,
  floor: number,
  after = -Infinity,
): Hit | null {
  return solid.isShape ? hitShape(line, solid, floor) : hitUpright(line, solid, floor, after);
}

/** Where a line first meets a side of a solid that is no shape, or a post, below its top. */
function hitUpright(line: Segment, solid: Solid, floor: number, after: number): Hit | null {
  const { edges } = solid;
  let first: Hit | null = null;
  // A post has no edges, and is tried once.
  for (let i = 0; i === 0 || i < edges.length; i++) {
    const edge = i < edges.length ? edges[i] : null;
    const t = edge ? meetEdge(line, edge) : meetPost(line, solid);
    if (t === Infinity || t <= after || (first && t >= first.t)) continue;
    if (line.startZ + line.deltaZ * t < (floor + solid.top) / CELL)
      first = { solid, edge, t, out: t };
  }
  return first;
}

/** Where a line goes into a solid that has thickness, by a side, its top or its bottom. */
export function hitShape(line: Segment, solid: Solid, floor: number): Hit | null {
  const bottom = solid.bottom > 0 ? (floor + solid.bottom) / CELL : -Infinity;
  const top = (floor + solid.top) / CELL;
  const { startX, startY, startZ, deltaX, deltaY, deltaZ } = line;
  let { entry, exit } = line;
  if (deltaZ === 0) {
    if (startZ < bottom || startZ >= top) return null;
  } else {
    entry = Math.max(entry, ((deltaZ > 0 ? bottom : top) - startZ) / deltaZ);
    exit = Math.min(exit, ((deltaZ > 0 ? top : bottom) - startZ) / deltaZ);
  }
  let entered: Edge | null = null;
  const { edges } = solid;
  for (let i = 0; i < edges.length; i++) {
    if (entry > exit) return null;
    const edge = edges[i];
    const outside = startX * edge.normalX + startY * edge.normalY - edge.offset;
    const leaving = deltaX * edge.normalX + deltaY * edge.normalY;
    if (leaving > 0) exit = Math.min(exit, -outside / leaving);
    else if (leaving === 0 && outside > 0) return null;
    else if (leaving < 0 && -outside / leaving > entry) {
      entry = -outside / leaving;
      entered = edge;
    }
  }
  return entry <= exit ? { solid, edge: entered, t: entry, out: exit } : null;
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
