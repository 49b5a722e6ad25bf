import { STEP_X, STEP_Y, type Side } from '../math/sides';
import type { Span } from './column';

/** A thing as the author placed it. What changes about it lives in `State.slots`. */
export interface Thing<Fields = unknown> {
  /** The index in `World.things`, which is sorted by row, column, storey and kind. */
  readonly index: number;
  readonly kind: string;
  /** Names it in recordings and saves, whatever the file's layout: `door@8,2,0`. */
  readonly id: string;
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
  /** The wall it hangs on, or null. */
  readonly side: Side | null;
  /** Each way that it can appear. Its kind says which one shows now. */
  readonly looks: readonly Look[];
  /** The things that it is wired to, and those that are wired to it. */
  readonly targets: readonly Thing[];
  readonly sources: readonly Thing[];
}

/**
 * In cells: how far east, south and up a thing is from its usual place. That is on the floor in the
 * middle of its cell, or for a thing that hangs, on the middle of its cell's side.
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

/** In cells from its cell's centre: where a thing is, or just before the wall that it hangs on. */
export function placeInAir({ side, offset: { x, y } }: Thing): [x: number, y: number] {
  return side === null ? [x, y] : [x + STEP_X[side] * 0.48, y + STEP_Y[side] * 0.48];
}

/** A flat picture in the world. Lengths are in cells. */
export interface Look {
  /** A picture in `assets/sprites/`, or one of the map's own `textures`. */
  readonly picture: string;
  /** Multiplies the picture, as 0xRRGGBB. */
  readonly tint: number;
  /** Stands for it where there is no picture. */
  readonly color: number;
  /** `upright` always faces the eye; `wall` lies on the thing's side; `floor` lies flat. */
  readonly pose: 'upright' | 'wall' | 'floor';
  /** Pictures are square. */
  readonly size: number;
  /** The height of its centre above the floor. */
  readonly height: number;
  /** `height` is measured down from the ceiling instead. */
  readonly fromCeiling?: boolean;
  /** It gives its own light, so the room's does not dim it. */
  readonly glows: boolean;
  /** A bloom that is added over it. It is upright, and at most one cell wide. */
  readonly halo?: Look;
}

/** A copy with every field, in one order. The view is slower when its looks differ in shape. */
export function uniformLook(look: Look): Look {
  const { picture, tint, color, pose, size, height, fromCeiling = false, glows } = look;
  const halo = look.halo && uniformLook(look.halo);
  return { picture, tint, color, pose, size, height, fromCeiling, glows, halo };
}
