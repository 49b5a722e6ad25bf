import type { Side } from '../math/sides';
import type { Ambience } from './built-in-materials';
import type { Material } from './material';
import type { Thing } from './thing';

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
  /** The background sound for whoever stands here. */
  readonly ambience: Ambience;
  /** One entry for each side, or null if no side has a portal. */
  readonly portals: readonly (Portal | null)[] | null;
  readonly panel: Panel | null;
  /** The slot of `State.slots` that says how far the floor is raised, or NO_SLOT. */
  readonly liftSlot: number;
  /** The height of a solid object in the middle of the cell, or 0. */
  readonly blockHeight: number;
  /** The things that stand here. */
  readonly things: readonly Thing[];
  /** The things that can be seen here: those that stand here, and wide ones that reach in. */
  readonly sights: readonly Sight[];
}

export const NO_SLOT = -1;

/** One way of a two-way portal. */
export interface Portal {
  readonly x: number;
  readonly y: number;
  readonly spanIndex: number;
  /** Quarter turns clockwise given to whatever passes. */
  readonly turns: number;
  /** Added to the height of whatever passes. */
  readonly rise: number;
  /** The top of the opening, on the near side. Its bottom is the floor. */
  readonly top: number;
}

/** A door, pane or grate across the middle of a cell. */
export interface Panel {
  /** EAST if it stops movement east and west; SOUTH if north and south. */
  readonly facing: Side;
  readonly material: Material;
  /** The word for it in a text view if it can be seen through, such as "glass"; else null. */
  readonly seeThrough: string | null;
  /** The slot that holds the width of the gap between its two leaves, or NO_SLOT. */
  readonly gapSlot: number;
}

export interface Sight {
  readonly thing: Thing;
  /** Where the thing's floor centre lies from this cell's centre, in whole cells. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Added to the thing's height, when it reaches in through a portal. */
  readonly rise: number;
}

export function floorOf(span: Span, slots: Int32Array): number {
  return span.liftSlot === NO_SLOT ? span.floor : span.floor + slots[span.liftSlot];
}

export function gapOf(panel: Panel, slots: Int32Array): number {
  return panel.gapSlot === NO_SLOT ? 0 : slots[panel.gapSlot];
}

/** The air span that holds a height, or null if it is solid there. */
export function spanAt(column: Column, z: number): Span | null {
  for (const span of column.spans) {
    if (z < span.ceiling) return z >= span.floor ? span : null;
  }
  return null;
}

export function hasSky({ spans }: Column): boolean {
  return spans.at(-1)?.sky ?? false;
}
