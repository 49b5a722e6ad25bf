import { SIDES, STEP_X, STEP_Y, type Side } from '../math/sides';
import type { Area } from './area';
import type { Material } from './material';
import type { Passage } from './passage';
import type { Prism } from './prism';
import { slideAside, type Solid } from './solid';
import type { Look } from './look';

/**
 * Everything above and below one cell. Heights are in units (see math/units).
 *
 *   ####  solid
 *   ....  span 1: the walk on a bridge
 *   ####  solid: the bridge
 *   ....  span 0: the hall below
 *   ####  solid
 *
 * Cells that are alike share one column. A cell with a portal or a thing has its own.
 */
export interface Column {
  /** The index in `World.columns`. */
  readonly id: number;
  /** The air, from the bottom up. */
  readonly spans: readonly Span[];
  /** Air and solid together, from -Infinity up to Infinity, with no gaps. */
  readonly layers: readonly Layer[];
}

export interface Layer {
  readonly bottom: number;
  readonly top: number;
  /** The air here, or null where it is solid. */
  readonly span: Span | null;
  /** What shows on its sides. For air, what shows on the sides of its floor when that is raised. */
  readonly material: Material;
  /** The number that it was written as, 0 for the usual wall, or OWN_WALL if its material was given. */
  readonly wallNumber: number;
  readonly mirror: boolean;
}

export interface Span {
  /** The index in `Column.spans`. */
  readonly index: number;
  /** Where the floor rests. Ask `floorOf` for where it is now. */
  readonly floor: number;
  readonly ceiling: number;
  /** The storey whose floor this is, and that storey's z, from which wall pictures are laid. */
  readonly storey: number;
  readonly base: number;
  readonly floorMaterial: Material;
  readonly ceilingMaterial: Material;
  /** The ceiling still stops bodies, but sight goes on to the sky. Only a column's top span. */
  readonly sky: boolean;
  readonly area: Area;
  /** The background sound for whoever stands here. */
  readonly ambience: string;
  /** One entry for each side, or null if no side has a portal. */
  readonly portals: readonly (Portal | null)[] | null;
  /** What stands in the air, at rest. Ask `solidsOf` for where they are now. */
  readonly solids: readonly Solid[];
  /** Those of them that stop bodies. Most of the solids of furniture stop only light. */
  readonly obstacles: readonly Solid[];
  /** What is drawn of the shapes and furniture among them. */
  readonly prisms: readonly Prism[];
  /** The slots of `State.slots` that open the doors among them, or turn a mirror. */
  readonly slideSlots: readonly number[];
  /** The one of those that opens a door across the whole cell, or NO_SLOT. */
  readonly gapSlot: number;
  /** The slot of `State.slots` that says how far the floor is raised, or NO_SLOT. */
  readonly liftSlot: number;
  /** The things that stand here. */
  readonly things: readonly Thing[];
  /** The things that can be seen here: those that stand here, and wide ones that reach in. */
  readonly appearances: readonly Appearance[];
}

export const OWN_WALL = -1;
export const NO_SLOT = -1;

/** One way of a two-way portal. */
export interface Portal {
  readonly x: number;
  readonly y: number;
  readonly spanIndex: number;
  readonly passage: Passage;
  /** The top of the opening, on the near side. Its bottom is the floor. */
  readonly top: number;
}

/** A thing whose picture shows in some span. */
export interface Appearance {
  readonly thing: Thing;
  /** From the thing's own cell to that of the span. */
  readonly passage: Passage;
}

/** What shows on a layer's sides to someone who stands in a span. */
export function materialFrom({ area, sky }: Span, { material, wallNumber }: Layer): Material {
  const own = wallNumber >= 0 && wallNumber < area.walls.length && area.walls[wallNumber];
  if (!own) return material;
  return (sky && area.style?.outdoorWalls.get(own)) || own;
}

export function floorOf(span: Span, slots: Int32Array): number {
  return span.liftSlot === NO_SLOT ? span.floor : span.floor + slots[span.liftSlot];
}

/** The last answer for each span whose solids have moved. Light asks thousands of times a frame. */
const slid = new WeakMap<Span, SlidSolids>();

interface SlidSolids {
  /** What each of the span's `slideSlots` held. */
  readonly gaps: number[];
  readonly solids: Solid[];
  readonly obstacles: Solid[];
}

export function solidsOf(span: Span, slots: Int32Array): readonly Solid[] {
  return span.slideSlots.length === 0 ? span.solids : slidSolids(span, slots).solids;
}

export function obstaclesOf(span: Span, slots: Int32Array): readonly Solid[] {
  return span.slideSlots.length === 0 ? span.obstacles : slidSolids(span, slots).obstacles;
}

function slidSolids(span: Span, slots: Int32Array): SlidSolids {
  const { slideSlots } = span;
  let known = slid.get(span);
  for (let i = 0; known && i < slideSlots.length; i++) {
    if (known.gaps[i] !== slots[slideSlots[i]]) known = undefined;
  }
  if (!known) slid.set(span, (known = slideSolids(span, slots)));
  return known;
}

function slideSolids(span: Span, slots: Int32Array): SlidSolids {
  const solids = span.solids.map((one) => slideAside(one, slots)).filter((one) => one !== null);
  const obstacles = solids.filter(({ stops }) => stops.bodies);
  return { gaps: span.slideSlots.map((slot) => slots[slot]), solids, obstacles };
}

/** The air span that holds a height, or null if it is solid there. */
export function spanAt(column: Column, z: number): Span | null {
  const { spans } = column;
  for (let i = 0; i < spans.length; i++) {
    const span = spans[i];
    if (z < span.ceiling) return z >= span.floor ? span : null;
  }
  return null;
}

/** Whether a floor runs on unbroken from one span into another, and so can be drawn in one piece. */
export function hasSameFloor(span: Span, next: Span): boolean {
  const areFixed = span.liftSlot === NO_SLOT && next.liftSlot === NO_SLOT;
  return areFixed && next.floor === span.floor && next.floorMaterial === span.floorMaterial;
}

export function hasSameCeiling(span: Span, next: Span): boolean {
  if (span.sky || next.sky) return span.sky && next.sky;
  return next.ceiling === span.ceiling && next.ceilingMaterial === span.ceilingMaterial;
}

export function hasSky({ spans }: Column): boolean {
  return spans.at(-1)?.sky ?? false;
}

/** A thing as the author placed it. What changes about it lives in `State.slots`. */
export interface Thing<Fields = unknown> {
  /** The index in `World.things`, which is sorted by row, column, storey and kind. */
  readonly index: number;
  readonly kind: string;
  /** Names it in recordings and saves, whatever the file's layout: `door@8,2,0`. */
  readonly id: string;
  /** What the author calls it, if anything. Several things may share a name. */
  readonly name: string | null;
  readonly x: number;
  readonly y: number;
  readonly storey: number;
  readonly offset: Offset;
  /** The air it stands in. */
  readonly span: Span;
  /** Its own fields from the map, with the defaults filled in. */
  readonly fields: Fields;
  /** The first of its slots in `State.slots`; its kind's `state` lists them in order. */
  readonly slot: number;
  /** The wall it hangs on, or null. For a round or slanted wall, the side that is most nearly right. */
  readonly side: Side | null;
  /** The way that one looks to see it squarely on that wall. Both parts are 0 if it does not hang. */
  readonly toWall: Direction;
  /** Each way that it can appear. Its kind says which one shows now. */
  readonly looks: readonly Look[];
  /** The things that it is wired to, and those that are wired to it. */
  readonly targets: readonly Thing[];
  readonly sources: readonly Thing[];
}

/**
 * In cells: how far east, south and up a thing is from its usual place. That is on the floor in the
 * middle of its cell, or for a thing that hangs, half a cell from there along `toWall`.
 */
export interface Offset {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const NO_OFFSET: Offset = { x: 0, y: 0, z: 0 };

/** Whether a thing is anywhere but its usual place, as seen from above. */
export function isOffCentre({ offset }: Thing): boolean {
  return offset.x !== 0 || offset.y !== 0;
}

/** How far east and south a step of length 1 goes. */
export interface Direction {
  readonly x: number;
  readonly y: number;
}

const TOWARDS_SIDES = SIDES.map((side) => ({ x: STEP_X[side], y: STEP_Y[side] }));
const NOWHERE: Direction = { x: 0, y: 0 };

export function towards(side: Side | null): Direction {
  return side === null ? NOWHERE : TOWARDS_SIDES[side];
}

/** Whether a thing hangs on a wall that does not follow the grid. */
export function hangsAslant({ toWall }: Thing): boolean {
  return toWall.x * toWall.y !== 0;
}

/** In cells from its cell's centre: where a thing is, or just before the wall that it hangs on. */
export function placeInAir({ toWall, offset: { x, y } }: Thing): [x: number, y: number] {
  return [x + toWall.x * 0.48, y + toWall.y * 0.48];
}
